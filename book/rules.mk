# Chapters, guides and results are read and checked, and then set as each edition.

KATEX ?= /usr/share/javascript/katex
LUNR ?= /usr/share/javascript/lunr
export KATEX LUNR

WEAVER := $(sort $(wildcard book/weave/*.lua book/weave/*/*.lua))
# With more room to allocate in, pandoc spends half as long on collecting garbage.
WEAVE := LUA_PATH='book/weave/?.lua;;' pandoc +RTS -A64m -RTS --metadata-file book/metadata.yaml
BOOK := build/book/index.lua
PAGE_FILES := $(wildcard book/templates/*.css book/templates/*.js book/templates/*.svg)

.PHONY: html pdf pdf-chapter
html: book/html/index.html
pdf: book/linear-regression.pdf

$(BOOK): $(MANIFEST) $(WEAVER) $(call results,$(EXPERIMENTS)) \
    book/metadata.yaml book/references.bib book/templates/citations.csl \
    $(call setting,book,$(EXPERIMENTS) $(FIGURES))
	$(check_utf8)
	$(call need,pandoc noweb)
	$(call say,WEAVE)
	$(Q)mkdir -p $(@D)/chapters
	$(Q)EXPERIMENTS='$(EXPERIMENTS)' FIGURES='$(FIGURES)' \
	    LIVE_FIGURES='$(LIVE_FIGURES)' WEAVER='$(WEAVER)' CODE_WIDTH=$(CODE_WIDTH) \
	    $(WEAVE) /dev/null --from book/weave/read.lua --to json --output /dev/null

# What the build has made is linked into the edition, which is quicker than copying it.
book/html/index.html: $(BOOK) $(FIGURES_SVG) book/templates/page.html $(PAGE_FILES) \
    $(wildcard book/front.md) $(LIVE_SCRIPT) $(EDITOR_PARTS) $(call setting,live,$(LIVE))
	$(check_utf8)
	$(call need,pandoc katex lunr)
	@printf '  %-8s %s\n' HTML $(@D)
	$(Q)rm -rf build/book/html
	$(Q)mkdir -p build/book/pages build/book/html/figures build/book/html/katex/fonts
	$(Q)LIVE=$(LIVE) HAS_EDITOR=$(if $(EDITOR_FILES),yes,no) \
	    $(WEAVE) /dev/null --from markdown --lua-filter book/weave/html.lua \
	    --to json --output /dev/null >build/book/pages/list
	$(Q)ln $$(cat build/book/pages/list) build/book/html
	$(Q)cp -L $(PAGE_FILES) $(LIVE_SCRIPT) $(LUNR)/lunr.min.js build/book/html
	$(Q)$(call install_editor,build/book/html/editor)
	$(Q)ln $(FIGURES_SVG) build/book/html/figures
	$(Q)cp -L $(KATEX)/katex.min.js $(KATEX)/katex.min.css build/book/html/katex
	$(Q)cp -L $(KATEX)/fonts/*.woff2 build/book/html/katex/fonts
	$(Q)ln -s ../linear-regression.pdf build/book/html
	$(Q)rm -rf $(@D) && mv build/book/html $(@D) && touch $@

TEX_TOOLS := latexmk pdflatex palatino lmodern tcolorbox
WEAVE_TEX := $(WEAVE) /dev/null --from markdown --lua-filter book/weave/latex.lua \
    --template book/templates/book.tex

build/book/book.tex: $(BOOK) book/templates/book.tex
	$(call need,pandoc)
	$(Q)$(WEAVE_TEX) --output $@

book/linear-regression.pdf: build/book/book.tex $(FIGURES_PDF) $(wildcard book/templates/*.sty) \
    book/typeset.sh
	$(call need,$(TEX_TOOLS))
	$(call say,PDF)
	$(Q)sh book/typeset.sh $<
	$(Q)cp $(<:.tex=.pdf) $@

# One chapter with its answers. Page numbers in other chapters print as ??.
pdf-chapter: $(BOOK) $(FIGURES_PDF)
	$(if $(CH),,$(error say which chapter, as in: make pdf-chapter CH=3))
	$(call need,pandoc $(TEX_TOOLS))
	$(Q)$(WEAVE_TEX) --metadata only=$(call quote,$(CH)) --output build/book/chapter.tex
	$(Q)sh book/typeset.sh build/book/chapter.tex
	@printf '  %-8s %s\n' PDF build/book/chapter.pdf

$(MAN_PAGE): book/guides/command.md book/weave/man.lua tangled/include/linreg/linreg.h
	$(check_utf8)
	$(call need,pandoc)
	$(call say,MAN)
	$(Q)pandoc $< --from gfm-emoji-autolink_bare_uris --to man --standalone --lua-filter book/weave/man.lua \
	    -V title=LINREG -V section=1 -V footer='linreg $(VERSION)' -V header='User commands' -o $@
