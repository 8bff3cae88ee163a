# The front door. `make help` lists the targets; each folder holds its own rules.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-builtin-rules --no-print-directory

# The two long jobs use every core, unless the command line has a -j of its own.
ifeq ($(MAKELEVEL),0)
ifneq ($(filter all test,$(or $(MAKECMDGOALS),all)),)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif
endif

ifneq ($(filter setup setup-exercises,$(MAKECMDGOALS)),)
include chapters/tools/setup/rules.mk
else ifneq ($(filter clean,$(MAKECMDGOALS)),)
include chapters/tools/make/clean.mk
else ifneq ($(MAKECMDGOALS),help)
include chapters/tools/make/common.mk
include chapters/tools/tangle/rules.mk
include chapters/tools/compile/objects.mk
include chapters/tools/compile/programs.mk
include chapters/tools/release/install.mk

.PHONY: all
all: programs

# The source archive has no chapters, and builds only the programs.
ifneq ($(CHAPTERS),)
include chapters/tools/manifest/rules.mk
include chapters/tools/experiments/rules.mk
include chapters/tools/exercises/rules.mk
include chapters/tools/course/rules.mk
include chapters/tools/compile/live.mk
include chapters/tools/editor/rules.mk
include figures/rules.mk
include book/rules.mk
include chapters/tools/quiz/rules.mk
include chapters/tools/slides/rules.mk
include chapters/tools/release/dist.mk
include tests/rules.mk
include chapters/tools/mutants/rules.mk
include tests/fuzz.mk
include tests/bench.mk
include tests/lint.mk
# The PDF takes longest, so it starts first, and the editor is packed meanwhile.
all: pdf html $(MAN_PAGE)
build/editor/clang.js $(KITS): | $(BOOK)
endif
endif

.PHONY: help
help:
	@cat chapters/tools/make/help.txt
