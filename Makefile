# The front door. `make help` lists the targets; each folder holds its own rules.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-builtin-rules --no-print-directory

SCRIPTS := book/scripts

ifneq ($(filter setup setup-exercises,$(MAKECMDGOALS)),)
include $(SCRIPTS)/setup.mk
else ifneq ($(filter clean,$(MAKECMDGOALS)),)
include $(SCRIPTS)/clean.mk
else ifneq ($(MAKECMDGOALS),help)
include $(SCRIPTS)/common.mk
include chapters/rules/tangle.mk
include chapters/rules/compile.mk
include chapters/rules/programs.mk
include chapters/rules/install.mk

.PHONY: all
all: programs

# The source archive has no chapters, and builds only the programs.
ifneq ($(CHAPTERS),)
include chapters/rules/experiments.mk
include chapters/rules/exercises.mk
include chapters/rules/course.mk
include chapters/rules/live.mk
include figures/rules.mk
include book/rules.mk
include chapters/rules/dist.mk
include tests/rules.mk
include tests/fuzz.mk
include tests/bench.mk
include tests/lint.mk
all: html pdf
endif
endif

.PHONY: help
help:
	@cat $(SCRIPTS)/help.txt
