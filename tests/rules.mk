# `make test` builds what the chosen tests need, and hands them to tests/run.sh.
# A suite is called GROUP/NAME, and SUITE gives either half or both. CH gives a
# chapter's number or name, and keeps the tests that it defines.

CHOSEN_CHAPTERS := $(if $(CH),$(wildcard $(foreach c,$(CH),$(patsubst %,chapters/%.nw,\
    $c $c-* 0$c-* ??-$c appendices/$c))),$(CHAPTERS))

# $(call chosen,GROUP,NAMES)
chosen = $(foreach n,$2,$(if $(SUITE),$(if $(filter $1 $n $1/$n,$(SUITE)),$n),$n))
# $(call of_chapter,ROOTS)
of_chapter = $(foreach r,$1,$(if $(filter $(CHOSEN_CHAPTERS),$(CHAPTER_OF.$r)),$r))

UNIT_TESTS := $(strip $(call chosen,unit,\
    $(call names,$(call of_chapter,$(call programs_in,tests/unit)))))
UNIT_PROGRAMS := $(foreach k,plain lapack,$(UNIT_TESTS:%=build/checked/$k/tests/%))
CHECKED_EXPERIMENTS := $(addprefix build/checked/run/,$(call chosen,experiments,\
    $(call names,$(call of_chapter,$(call programs_in,experiments)))))
CHECKED_EXERCISES := $(addprefix build/exercises/,$(call chosen,exercises,\
    $(patsubst exercises/%/check.c,%,$(call of_chapter,$(filter exercises/%/check.c,$(ROOTS))))))

SCRIPT_GROUPS := $(if $(CH),,$(sort $(patsubst tests/%/,%,$(dir $(wildcard tests/*/*.test.sh)))))
scripts_in = $(patsubst %,tests/$1/%.test.sh,\
    $(call chosen,$1,$(basename $(call names,$(sort $(wildcard tests/$1/*.test.sh))))))
TEST_SCRIPTS := $(strip $(foreach g,$(SCRIPT_GROUPS),$(call scripts_in,$g)))

# The longest start first, so that no core is left idle at the end.
LONGEST := editor edition-chromium edition-firefox exercise page-exercises firefox install guide \
    assignments platforms gradebook browser memory sandbox
FIRST := $(foreach n,$(LONGEST),$(filter %/$n.test.sh,$(TEST_SCRIPTS)))
TESTS := $(strip $(FIRST) $(filter-out $(FIRST),$(TEST_SCRIPTS)) \
    $(CHECKED_EXERCISES) $(CHECKED_EXPERIMENTS) $(UNIT_PROGRAMS))

ALL_UNIT_TESTS := $(call names,$(call programs_in,tests/unit))
define unit_tests_on
$(ALL_UNIT_TESTS:%=build/checked/$1/tests/%): build/checked/$1/tests/%: \
    build/checked/tests/unit/%.o \
    $(call objects,checked,$(call roots,tests/unit/support)) \
    build/checked/support.a build/checked/$1/liblinreg.a
	$$(call link,checked,$1,-lcmocka $$(CHECKED_LINK))
endef
$(foreach k,plain lapack,$(eval $(call unit_tests_on,$k)))

# It replaces the GNU C library's allocator, and so cannot have the sanitizers'.
STARVE := $(if $(shell getconf GNU_LIBC_VERSION 2>/dev/null),\
    build/release/plain/starve build/release/lapack/starve)
build/release/%/starve: tests/unit/heap/starve.c \
    $(call objects,release,$(filter-out command/main.c,$(call roots,command))) \
    build/release/%/liblinreg.a
	$(call link,release,$*,$(C_RULES) -Itangled/include -Itangled $< $(lastword $^))

# What each group of scripts wants built, and installed.
BUILT.book := all
BUILT.browser := html build/checked/plain/live $(EXERCISE_KIT)
BUILT.build := programs $(MAN_PAGE)
BUILT.command := build/bin/linreg build/checked/plain/linreg build/checked/lapack/linreg \
    build/checked/plain/tests/table $(STARVE)
BUILT.course := html $(COURSE_PROGRAMS) $(EXERCISE_KIT)
BUILT.lectures := build/release/questions build/checked/questions $(BOOK) $(FIGURES_PDF)
TOOLS.book := pdftotext
TOOLS.browser := chromium selenium firefox unzip zip
TOOLS.build := groff
TOOLS.command := localedef jq gnuplot pdftotext xmllint
TOOLS.course := jq pdftotext bwrap bsdtar zip unzip seccomp
TOOLS.lectures := pdftotext xmllint zip unzip
wanted = $(foreach g,$(SCRIPT_GROUPS),$(if $(filter tests/$g/%,$(TEST_SCRIPTS)),$($1.$g)))

.PHONY: test
test: $(UNIT_PROGRAMS) $(CHECKED_EXPERIMENTS) $(if $(CHECKED_EXERCISES),$(EXERCISE_KIT)) \
    $(call wanted,BUILT)
	$(if $(TESTS),,$(error no tests match$(if $(CH), CH=$(CH))$(if $(SUITE), SUITE=$(SUITE))))
	$(call need,$(call wanted,TOOLS))
	$(Q)$(EXERCISE_TOOLS) IN_BROWSER=$(call quote,$(value EX)) sh tests/run.sh $(TESTS)
