# gnuplot scripts to SVG, wide and narrow, and SVG to PDF for print.

FIGURES := $(filter-out style,$(call names,$(sort $(wildcard figures/*.gp))))
FIGURES_SVG := $(foreach name,$(FIGURES),build/figures/$(name).svg build/figures/$(name).narrow.svg)
FIGURES_PDF := $(FIGURES:%=build/figures/%.pdf)

.PHONY: figures
figures: $(FIGURES_SVG)

build/figures/%.svg build/figures/%.narrow.svg: figures/%.gp figures/style.gp figures/theme.xml \
    $(wildcard figures/*.inc) figures/draw.sh
	$(check_utf8)
	$(call need,gnuplot)
	$(call say,PLOT)
	$(Q)sh figures/draw.sh $< build/figures/$*.narrow.svg
	$(Q)sh figures/draw.sh $< build/figures/$*.svg

build/figures/%.pdf: build/figures/%.svg
	$(call need,rsvg)
	$(Q)SOURCE_DATE_EPOCH=0 rsvg-convert --format=pdf --output=$@ $<

# A figure depends on each experiment that it names in data("NAME.key"), or in
# data(sprintf("NAME.key_%d", k)).
# FIGURE_INPUTS holds the pairs, as FIGURE:NAME.
FIGURE_INPUTS := $(shell grep -Eo 'data.(sprintf.)?"[a-z0-9-]*' /dev/null $(FIGURES:%=figures/%.gp) | \
    sed 's|figures/\(.*\)\.gp:data.*"|\1:|')
depend = $(eval $(addprefix build/figures/$(word 1,$1),.svg .narrow.svg): \
    $(if $(filter $(word 2,$1),$(EXPERIMENTS)),$(call results,$(word 2,$1)),FORCE))
$(foreach pair,$(sort $(FIGURE_INPUTS)),$(call depend,$(subst :, ,$(pair))))
