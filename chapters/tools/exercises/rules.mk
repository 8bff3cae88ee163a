# The reader's commands. An answer is checked against the library's lower layers
# on the plain kernels, which need nothing but libm.

EXERCISE_OBJECTS := $(call objects,checked,\
    $(call programs_in,course) $(CORE) $(call roots,lib/kernels/plain))

# What exercises/check.sh wants in its environment. The tests use it too.
EXERCISE_TOOLS = LINK='$(EXERCISE_OBJECTS) -lm' \
    COMPILE=$(call quote,$(CC) -std=c11 -ffp-contract=off -Wall \
        -Werror=implicit-function-declaration -Werror=return-type $(CHECKED_FLAGS))

# A check's report takes its titles from the manifest.
test: $(MANIFEST)

unexport EX
.PHONY: exercises exercise hint solution watch reset
exercise watch: $(EXERCISE_OBJECTS)
exercises exercise hint solution watch reset: $(MANIFEST)
	$(Q)$(EXERCISE_TOOLS) EX=$(call quote,$(value EX)) sh chapters/tools/exercises/reader.sh $@
