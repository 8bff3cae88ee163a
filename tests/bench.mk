# `make bench` times the library and its peers. ONLY="ridge tall" chooses the
# works, and RECORD=yes rewrites data/record, from which the book takes its times.

PYTHON ?= python3

define bench_programs
build/release/$1/bench-%: build/release/experiments/bench/%.o \
    $(call objects,release,$(SUPPORT)) build/release/$1/liblinreg.a
	$$(call link,release,$1)
endef
$(foreach k,plain lapack,$(eval $(call bench_programs,$k)))
.SECONDARY: $(call objects,release,$(call roots,experiments/bench))

.PHONY: bench
bench: build/release/lapack/linreg build/release/lapack/bench-entrant \
    build/release/lapack/bench-kernels build/release/plain/bench-kernels
	$(call need,glmnet fread leaps boot time python)
	$(Q)CC=$(call quote,$(CC)) $(PYTHON) -B tests/bench/bench.py \
	    $(if $(filter yes,$(RECORD)),--record) $(ONLY)
