# The live figures: the library and live/ as WebAssembly, wrapped in a script so that
# a page can load it from a file. LIVE=no leaves them out of the book.

LIVE ?= yes
ifeq ($(filter yes no,$(LIVE)),)
$(error LIVE must be yes or no, not '$(LIVE)')
endif

LIVE_FIGURES := $(call names,$(call roots,live/figures))
LIVE_SOURCES := $(filter-out live/native/%,$(call roots,live))
DRAWN_FIGURES := $(if $(filter yes,$(LIVE)),$(LIVE_FIGURES))
LIVE_SCRIPT := build/wasm/live-sizes.css $(if $(DRAWN_FIGURES),build/wasm/live-code.js)
# Debian 12 and 13 have the libraries only under the target's former name. Clang is tried once.
WASI = wasm32-wasi$(shell clang --target=wasm32-wasip1 -mexec-model=reactor -x c /dev/null \
    -o /dev/null 2>/dev/null && echo p1)
WASM = $(eval WASM := clang --target=$(WASI) -Os)$(WASM)
WASM_OBJECTS := $(call objects,wasm,$(LIVE_SOURCES) $(CORE) $(call roots,lib/kernels/plain))

build/found/wasm: TOOLS := wasm-ld wasi
build/wasm/%.o: tangled/%.c | build/found/wasm
	$(call say,WASM)
	$(Q)$(WASM) $(C_RULES) -Itangled/include -Itangled -MMD -MP -c $< -o $@
-include $(wildcard $(patsubst %.c,build/wasm/%.d,$(filter %.c,$(ROOTS))))

build/wasm/live.wasm: $(WASM_OBJECTS) $(SOURCE_LIST)
	$(call say,LINK)
	$(Q)$(WASM) -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=1048576 \
	    -Wl,--export=live_request,--export=live_draw,--export=live_numbers $(WASM_OBJECTS) -o $@

build/wasm/live-code.js: build/wasm/live.wasm
	$(Q){ printf 'window.liveCode = "' && base64 <$< | tr -d '\n' && echo '";'; } >$@

# The same figures as an ordinary program, which measures them for the page's layout.
build/release/plain/live: $(call objects,release,$(LIVE_SOURCES) live/native/main.c) \
    build/release/plain/liblinreg.a
	$(call link,release,plain)

build/wasm/live-sizes.css: chapters/tools/compile/live-sizes.awk \
    $(if $(DRAWN_FIGURES),build/release/plain/live) $(call setting,drawn,$(DRAWN_FIGURES))
	$(Q)mkdir -p $(@D) && : >$@.scenes
	$(Q)$(if $(DRAWN_FIGURES),printf '%s\n' $(DRAWN_FIGURES) | build/release/plain/live >$@.scenes)
	$(Q)awk -f $< $@.scenes >$@

# The unit tests named live-* play with the figures.
LIVE_TESTS := $(filter live-%,$(call names,$(call programs_in,tests/unit)))
$(foreach k,plain lapack,$(LIVE_TESTS:%=build/checked/$k/tests/%)): \
    $(call objects,checked,$(LIVE_SOURCES) live/native/play.c)

build/checked/plain/live: $(call objects,checked,$(LIVE_SOURCES) live/native/main.c) \
    build/checked/plain/liblinreg.a
	$(call link,checked,plain)
