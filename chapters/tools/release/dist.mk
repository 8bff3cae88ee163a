# Two archives. One has the tangled C, and just enough to build and install it. The
# other is the book as a web site, with its PDF, and its figures for slides.

DIST_FILES = Makefile data/README.md data/diabetes.csv $(wildcard data/nist/*) \
    $(addprefix book/guides/,building.md command.md library.md) \
    $(addprefix chapters/tools/,make setup/need.sh setup/packages.txt \
        tangle/rules.mk release/install.mk) \
    $(filter-out %/live.mk,$(wildcard chapters/tools/compile/*)) \
    $(addprefix tangled/,$(filter include/% lib/% command/% examples/%,$(ROOTS)))
DIST = linreg-$(VERSION)
SITE = linear-regression-$(VERSION)

.PHONY: dist dist-source dist-book
dist: dist-source dist-book

dist-book: html pdf $(FIGURES_PDF)
	@printf '  %-8s %s\n' DIST build/$(SITE).tar.gz
	$(Q)rm -rf build/site && mkdir -p build/site && cp -RL book/html build/site/$(SITE)
	$(Q)cp $(FIGURES_PDF) build/site/$(SITE)/figures
	$(Q)sh chapters/tools/release/pack.sh build/site $(SITE) build/$(SITE).tar.gz

dist-source: $(MAN_PAGE)
	@printf '  %-8s %s\n' DIST build/$(DIST).tar.gz
	$(Q)rm -rf build/dist && mkdir -p build/dist/$(DIST)
	$(Q)tar -cf build/dist/files.tar $(DIST_FILES) && tar -xf build/dist/files.tar -C build/dist/$(DIST)
	$(Q)cp $(MAN_PAGE) build/dist/$(DIST)
	$(Q)cp chapters/tools/release/archive.md build/dist/$(DIST)/README.md
	$(Q)cp chapters/tools/release/archive.md build/dist/$(DIST)/chapters/tools/make/help.txt
	$(Q)sh chapters/tools/release/pack.sh build/dist $(DIST) build/$(DIST).tar.gz
