# Chapters to C. The tangler writes build/roots.mk, and Make, which remakes an
# included file before anything else, starts again knowing every root.

CHAPTERS := $(sort $(wildcard chapters/*.nw))
# The widest line of code or output that fits the printed page.
CODE_WIDTH := 80

.PHONY: tangle
tangle:

TANGLE := $(if $(CHAPTERS),yes,no)
ifeq ($(TANGLE),no)
ROOTS := $(patsubst tangled/%,%,$(sort $(shell find tangled -type f)))
else
ROOTS :=
TANGLED :=
include build/roots.mk

DELETED := $(if $(MAKE_RESTARTS),,$(filter-out $(wildcard $(TANGLED)),$(TANGLED)))

build/roots.mk: $(CHAPTERS) $(call setting,chapters,$(CHAPTERS)) \
    $(wildcard $(TANGLED)) $(if $(DELETED),FORCE) \
    $(addprefix chapters/tools/tangle/,tangle.sh check-chunks.awk stage-roots.awk)
	$(call need,noweb)
	@printf '  %-8s %s\n' TANGLE 'chapters/*.nw'
	$(Q)sh chapters/tools/tangle/tangle.sh $@ $(CODE_WIDTH) $(CHAPTERS)
endif

# $(call roots,FOLDER) lists the sources in FOLDER and below it;
# $(call programs_in,FOLDER) only those directly in it.
roots = $(filter $1/%.c $1/%.cpp,$(ROOTS))
programs_in = $(foreach r,$(call roots,$1),$(if $(filter $1/,$(dir $r)),$r))
