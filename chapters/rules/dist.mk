# The source archive: the tangled C, and just enough to build and install it.

DIST_FILES = Makefile data/README.md data/diabetes.csv $(wildcard data/nist/*) \
    $(addprefix book/guides/,building.md command.md library.md) \
    $(addprefix chapters/rules/,tangle.mk compile.mk programs.mk install.mk exports.map) \
    $(addprefix $(SCRIPTS)/,common.mk clean.mk compile.sh need.sh packages.txt man.awk) \
    $(addprefix tangled/,$(filter include/% lib/% command/% examples/%,$(ROOTS)))
DIST = linreg-$(VERSION)

.PHONY: dist
dist:
	@printf '  %-8s %s\n' DIST build/$(DIST).tar.gz
	$(Q)rm -rf build/dist && mkdir -p build/dist/$(DIST)
	$(Q)tar -cf build/dist/files.tar $(DIST_FILES) && tar -xf build/dist/files.tar -C build/dist/$(DIST)
	$(Q)cp book/templates/archive.md build/dist/$(DIST)/README.md
	$(Q)cp book/templates/archive.md build/dist/$(DIST)/$(SCRIPTS)/help.txt
	$(Q)sh $(SCRIPTS)/pack.sh build/dist $(DIST) build/$(DIST).tar.gz
