# The teacher's commands. Their settings reach the scripts as text, unexpanded.

ASSIGNMENTS := $(sort $(wildcard chapters/assignments/*.nw))
COURSE_SETTINGS := A FROM OUT ROSTER SUBMISSIONS MARKS ONLY SECRET
unexport $(COURSE_SETTINGS)
# Only the command line counts: these are common names in an environment.
course_setting = $1=$(call quote,$(if $(filter command,$(origin $1)),$(value $1)))

GRADEBOOK := $(call roots,course/gradebook)
$(call objects,release,$(GRADEBOOK)): | build/found/io
build/release/course/gradebook-tool: $(call objects,release,$(GRADEBOOK)) \
    build/release/plain/liblinreg.a
	$(call link,release,plain)

.PHONY: assignments new-assignment handout key grade gradescope
handout key grade gradescope: build/release/course/gradebook-tool
handout: $(MANIFEST)
assignments new-assignment handout key grade gradescope:
	$(Q)$(foreach s,$(COURSE_SETTINGS),$(call course_setting,$s)) CC=$(call quote,$(CC)) \
	    sh chapters/tools/course/$@.sh
