# The reader's commands. An answer is checked against the library's lower layers
# on the plain kernels, which need nothing but libm.

TRIAL_SOURCES := $(call roots,course/trial) $(CORE) $(call roots,lib/kernels/plain)
# The answers to the steps of the reader's own library stand in for any that are skipped.
STAND_INS := $(filter exercises/my-%/solution.c,$(ROOTS))
DATA_FILES := $(sort $(wildcard data/*.csv data/nist/*))

build/trial/data-files.c: $(DATA_FILES) $(call setting,data-files,$(DATA_FILES)) \
    chapters/tools/exercises/embed.awk
	$(Q)mkdir -p $(@D) && awk -f $(lastword $^) $(DATA_FILES) </dev/null >$@

build/trial/data-files.o: build/trial/data-files.c $(FLAGS)
	$(Q)$(CC) -c $< -o $@

build/trial/watch.h: $(addprefix tangled/,$(filter include/%,$(ROOTS))) chapters/tools/exercises/watch.awk
	$(Q)mkdir -p $(@D) && awk -f $(lastword $^) $(filter %.h,$^) >$@

build/trial/libtrial.a: $(call objects,checked,$(TRIAL_SOURCES)) build/trial/data-files.o $(SOURCE_LIST)
	$(Q)rm -f $@ && $(AR) rcs $@ $(filter %.o,$^)

EXERCISE_KIT := build/trial/libtrial.a build/trial/watch.h $(call objects,checked,$(STAND_INS))

# How an answer is compiled, here and in the page. A variable that is never set holds rubbish.
ANSWER_RULES := -std=c11 -ffp-contract=off -Wall -Werror=implicit-function-declaration \
    -Werror=return-type -ftrivial-auto-var-init=pattern -fno-builtin-malloc

# What exercises/kit.sh wants in its environment. The tests use it too.
EXERCISE_TOOLS = COMPILE=$(call quote,$(CC) $(ANSWER_RULES) $(CHECKED_FLAGS)) LINK_FLAGS=$(CHECKED_LINK)

# A check's report takes its titles from the manifest.
test: $(MANIFEST)

unexport EX
.PHONY: exercises exercise hint solution watch reset first-check
exercise watch: say = @mkdir -p $(@D)
exercise watch: first-check $(EXERCISE_KIT)
exercises exercise hint solution watch reset: $(MANIFEST)
	$(Q)$(EXERCISE_TOOLS) EX=$(call quote,$(value EX)) sh chapters/tools/exercises/reader.sh $@

first-check:
	@$(if $(wildcard build/trial/libtrial.a),,echo "Compiling the book's library. Only the first check has to wait for this.")
