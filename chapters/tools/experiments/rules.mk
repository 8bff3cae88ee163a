# Experiments to results. Each root below fills build/results/NAME:
#   experiments/NAME.c         a program, on the plain kernels
#   experiments/large/NAME.c   a program, on LAPACK with one thread
#   experiments/NAME.sh        a transcript: commands as a reader types them

names = $(basename $(notdir $1))
SMALL := $(call names,$(call programs_in,experiments))
LARGE := $(call names,$(call programs_in,experiments/large))
TRANSCRIPTS := $(call names,$(filter experiments/%.sh,$(ROOTS)))
EXPERIMENTS := $(SMALL) $(LARGE) $(TRANSCRIPTS)
SUPPORT := $(call roots,experiments/support)
DATA := $(wildcard data/*.csv data/*.txt data/*/*)

# $(call results,NAMES)
results = $(patsubst %,build/results/%/output.txt,$1)

# An archive, so that each program is linked with only what it calls.
build/release/support.a build/checked/support.a: $(SOURCE_LIST)
	$(call say,AR)
	$(Q)rm -f $@ && $(AR) rcs $@ $(filter %.o,$^)
$(foreach f,release checked,$(eval build/$f/support.a: $(call objects,$f,$(SUPPORT))))

$(SMALL:%=build/release/run/%): build/release/run/%: build/release/experiments/%.o \
    build/release/support.a build/release/plain/liblinreg.a
	$(call link,release,plain)

$(LARGE:%=build/release/run/%): build/release/run/%: build/release/experiments/large/%.o \
    build/release/support.a build/release/lapack/liblinreg.a
	$(call link,release,lapack)

$(SMALL:%=build/checked/run/%): build/checked/run/%: build/checked/experiments/%.o \
    build/checked/support.a build/checked/plain/liblinreg.a
	$(call link,checked,plain,$(CHECKED_LINK))

$(call results,$(SMALL) $(LARGE)): build/results/%/output.txt: build/release/run/% \
    $(DATA) chapters/tools/experiments/run.sh
	@printf '  %-8s %s\n' RUN $*
	$(Q)sh chapters/tools/experiments/run.sh $(@D) $<

$(call results,$(TRANSCRIPTS)): build/results/%/output.txt: tangled/experiments/%.sh \
    build/release/plain/linreg $(addprefix tangled/,$(call roots,examples)) \
    $(DATA) chapters/tools/experiments/run.sh
	@printf '  %-8s %s\n' RUN $*
	$(Q)sh chapters/tools/experiments/run.sh $(@D) $< build/release/plain/linreg
