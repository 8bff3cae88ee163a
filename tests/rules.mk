# `make test` builds the checked programs, then hands tests/run.sh a list of
# things to run. CH=02 keeps those that are defined in chapters/02-*.nw.

# $(call of_chapter,ROOTS)
of_chapter = $(foreach r,$1,$(if $(filter chapters/$(if $(CH),$(CH)-)%,$(CHAPTER_OF.$r)),$r))

UNIT_TESTS := $(call names,$(call of_chapter,$(call programs_in,tests/unit)))
UNIT_PROGRAMS := $(foreach k,plain lapack,$(UNIT_TESTS:%=build/checked/$k/tests/%))
CHECKED_EXPERIMENTS := $(addprefix build/checked/run/,\
    $(call names,$(call of_chapter,$(call programs_in,experiments))))
CHECKED_EXERCISES := $(patsubst %/check.c,build/%,\
    $(call of_chapter,$(filter exercises/%/check.c,$(ROOTS))))
SUITES := $(if $(CH),,$(sort $(wildcard tests/*/*.test.sh)))
TESTS := $(UNIT_PROGRAMS) $(CHECKED_EXPERIMENTS) $(CHECKED_EXERCISES) $(SUITES)

define unit_tests_on
$(UNIT_TESTS:%=build/checked/$1/tests/%): build/checked/$1/tests/%: \
    build/checked/tests/unit/%.o \
    $(call objects,checked,$(call roots,tests/unit/support) $(SUPPORT)) \
    build/checked/$1/liblinreg.a
	$$(call link,checked,$1,-lcmocka)
endef
$(foreach k,plain lapack,$(eval $(call unit_tests_on,$k)))

# It replaces the GNU C library's allocator, and so cannot have the sanitizers'.
STARVE := $(if $(shell getconf GNU_LIBC_VERSION 2>/dev/null),\
    build/release/plain/starve build/release/lapack/starve)
build/release/%/starve: tests/unit/heap/starve.c \
    $(call objects,release,$(filter-out command/main.c,$(call roots,command))) \
    build/release/%/liblinreg.a
	$(call link,release,$*,$(C_RULES) -Itangled/include -Itangled $< $(lastword $^))

.PHONY: test
test: $(UNIT_PROGRAMS) $(CHECKED_EXPERIMENTS) $(EXERCISE_OBJECTS) \
    $(if $(SUITES),all build/release/course/gradebook-tool build/checked/plain/live \
        build/checked/plain/linreg build/checked/lapack/linreg $(STARVE))
	$(if $(strip $(TESTS)),,$(error no tests in chapters/$(CH)-*.nw))
	$(if $(SUITES),$(call need,jq pdftotext groff xmllint bwrap zip unzip chromium selenium))
	$(Q)$(EXERCISE_TOOLS) sh tests/run.sh $(TESTS)
