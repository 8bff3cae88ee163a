# Chapters to C. The tangler writes build/roots.mk, and Make, which remakes an
# included file before anything else, starts again knowing every root.

# Appendices come in the order of order.txt, and then any that it does not list.
LISTED := $(patsubst %,chapters/appendices/%.nw,$(shell cat chapters/appendices/order.txt 2>/dev/null))
CHAPTERS := $(strip $(sort $(wildcard chapters/*.nw)) $(LISTED) \
    $(filter-out $(LISTED),$(sort $(wildcard chapters/appendices/*.nw))))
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

DELETED := $(filter-out $(wildcard $(TANGLED)),$(TANGLED))

# Only once, or a prerequisite dated in the future would restart Make for ever.
ifndef MAKE_RESTARTS
build/roots.mk: $(CHAPTERS) $(call setting,chapters,$(CHAPTERS)) \
    $(wildcard $(TANGLED)) $(if $(DELETED),FORCE) \
    $(addprefix chapters/tools/tangle/,tangle.sh check-chunks.awk stage-roots.awk)
	$(check_utf8)
	$(call need,noweb)
	@printf '  %-8s %s\n' TANGLE 'chapters/*.nw'
	$(Q)sh chapters/tools/tangle/tangle.sh $@ $(CODE_WIDTH) $(CHAPTERS)
endif
endif

# $(call roots,FOLDER) lists the sources in FOLDER and below it;
# $(call programs_in,FOLDER) only those directly in it.
roots = $(filter $1/%.c $1/%.cpp,$(ROOTS))
programs_in = $(foreach r,$(call roots,$1),$(if $(filter $1/,$(dir $r)),$r))
