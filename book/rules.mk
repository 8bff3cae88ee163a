# Chapters, guides and results are read and checked, and then set as each edition.

KATEX ?= /usr/share/javascript/katex
export KATEX

WEAVER := $(sort $(wildcard book/weave/*.lua book/weave/*/*.lua))
WEAVE := LUA_PATH='book/weave/?.lua;;' pandoc --metadata-file book/metadata.yaml
BOOK := build/book/index.lua
PAGE_FILES := $(wildcard book/templates/*.css book/templates/*.js book/templates/*.svg)

.PHONY: html pdf
html: book/html/index.html
pdf: book/linear-regression.pdf

$(BOOK): $(MANIFEST) $(WEAVER) $(call results,$(EXPERIMENTS)) \
    book/metadata.yaml book/references.bib book/templates/citations.csl \
    $(wildcard book/equations.txt) $(call setting,book,$(EXPERIMENTS) $(FIGURES))
	$(check_utf8)
	$(call need,pandoc)
	$(call say,WEAVE)
	$(Q)mkdir -p $(@D)/chapters && sh chapters/tools/tangle/noweb-stage.sh markup $(CHAPTERS) >$(@D)/markup
	$(Q)EXPERIMENTS='$(EXPERIMENTS)' FIGURES='$(FIGURES)' \
	    LIVE_FIGURES='$(LIVE_FIGURES)' WEAVER='$(WEAVER)' CODE_WIDTH=$(CODE_WIDTH) \
	    $(WEAVE) $(@D)/markup --from book/weave/read.lua --to json --output /dev/null

book/html/index.html: $(BOOK) $(FIGURES_SVG) book/templates/page.html $(PAGE_FILES) \
    $(LIVE_SCRIPT) $(call setting,live,$(LIVE))
	$(check_utf8)
	$(call need,pandoc katex)
	@printf '  %-8s %s\n' HTML $(@D)
	$(Q)rm -rf build/book/html
	$(Q)mkdir -p build/book/pages build/book/html/figures build/book/html/katex/fonts
	$(Q)LIVE=$(LIVE) $(WEAVE) /dev/null --from markdown --lua-filter book/weave/html.lua \
	    --metadata folder=build/book/html --to json --output /dev/null
	$(Q)cp $(PAGE_FILES) $(LIVE_SCRIPT) build/book/html
	$(Q)cp $(FIGURES_SVG) build/book/html/figures
	$(Q)cp -L $(KATEX)/katex.min.js $(KATEX)/katex.min.css build/book/html/katex
	$(Q)cp -L $(KATEX)/fonts/*.woff2 build/book/html/katex/fonts
	$(Q)rm -rf $(@D) && mv build/book/html $(@D)

build/book/book.tex: $(BOOK) book/templates/book.tex
	$(call need,pandoc)
	$(Q)$(WEAVE) /dev/null --from markdown --lua-filter book/weave/latex.lua \
	    --template book/templates/book.tex --output $@

book/linear-regression.pdf: build/book/book.tex $(FIGURES_PDF) \
    $(wildcard book/templates/*.sty) book/pdf.sh
	$(call need,pdflatex palatino lmodern)
	$(call say,PDF)
	$(Q)TEXINPUTS=book/templates: sh book/pdf.sh $< $@
