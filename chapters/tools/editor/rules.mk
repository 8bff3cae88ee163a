# What the HTML edition needs to compile and check C in the page. A page that is opened as a
# file can load only scripts, so each product is a script that hands over one value.

CODEMIRROR ?= /usr/share/javascript/codemirror
NODE_MODULES ?= /usr/share/nodejs
export CODEMIRROR NODE_MODULES

EDITOR_TOOLS := chapters/tools/editor
KIT_NAMES := $(patsubst exercises/%/check.c,%,$(filter exercises/%/check.c,$(ROOTS)))
KITS := $(KIT_NAMES:%=build/editor/kits/%.js)
EXAMPLES := $(addprefix tangled/,$(call programs_in,examples))
EDITOR_FILES := $(if $(and $(KITS),$(filter yes,$(LIVE))),$(wildcard book/templates/editor/*) \
    $(addprefix build/editor/,catalogue.js codemirror.js codemirror.css jszip.js clang.js))

build/editor/clang.js: chapters/tools/setup/npm.sh $(addprefix $(EDITOR_TOOLS)/,clang.sh pack.sh)
	$(call say,PACK)
	$(Q)sh $(EDITOR_TOOLS)/clang.sh $(@D)

build/wasm/data-files.o: build/trial/data-files.c | build/found/wasm
	$(Q)mkdir -p $(@D) && $(WASM) -c $< -o $@

build/editor/library/index.js: $(call objects,wasm,$(TRIAL_SOURCES) $(call roots,course/page)) \
    build/wasm/data-files.o build/trial/watch.h $(SOURCE_LIST) $(EDITOR_TOOLS)/pack.sh
	$(call say,PACK)
	$(Q)rm -rf build/wasm/library && mkdir -p build/wasm/library/course
	$(Q)$(AR) rcSD build/wasm/library/libtrial.a $(filter %.o,$^)
	$(Q)cp -R tangled/include/linreg build/trial/watch.h build/wasm/library
	$(Q)cp tangled/course/*.h build/wasm/library/course
	$(Q)sh $(EDITOR_TOOLS)/pack.sh build/wasm/library $(@D)
build/editor/library/index.js: $(wildcard tangled/course/*.h)

$(foreach n,$(KIT_NAMES),$(eval build/editor/kits/$n.js: $(addprefix build/,$(filter exercises/$n/%,$(ROOTS)))))
build/editor/kits/%.js: $(EDITOR_TOOLS)/kit.sh chapters/tools/exercises/mistake.awk | build/found/jq
	$(Q)mkdir -p $(@D) && sh $(EDITOR_TOOLS)/kit.sh $* >$@
build/found/jq: TOOLS := jq

build/editor/catalogue.js: $(MANIFEST) $(KITS) $(EXAMPLES) $(EDITOR_TOOLS)/catalogue.sh \
    $(call setting,answer-rules,$(ANSWER_RULES))
	$(Q)sh $(EDITOR_TOOLS)/catalogue.sh '$(ANSWER_RULES)' $(EXAMPLES) >$@

build/editor/codemirror.js build/editor/codemirror.css: build/editor/codemirror.%: $(EDITOR_TOOLS)/rules.mk
	$(call need,codemirror)
	$(Q)mkdir -p $(@D) && cat $(addprefix $(CODEMIRROR)/,lib/codemirror.$* \
	    $(if $(filter js,$*),mode/clike/clike.js addon/edit/matchbrackets.js)) >$@

# Debian has JSZip only as modules for Node, whose streams it can do without.
build/editor/jszip.js: $(EDITOR_TOOLS)/rules.mk
	$(call need,jszip esbuild)
	$(Q)NODE_PATH=$(NODE_MODULES) esbuild $(NODE_MODULES)/jszip/lib/index.js --bundle --minify \
	    --platform=neutral --main-fields=main --format=iife --global-name=JSZip \
	    --external:readable-stream --log-level=error --outfile=$@

EDITOR_PARTS := $(EDITOR_FILES) $(if $(EDITOR_FILES),build/editor/library/index.js)

# $(call install_editor,FOLDER).
install_editor = $(if $(EDITOR_FILES),mkdir -p $1/kits $1/library $1/clang && cp $(EDITOR_FILES) $1 && \
    ln $(KITS) $1/kits && ln build/editor/library/* $1/library && ln build/editor/clang/*.js $1/clang)
