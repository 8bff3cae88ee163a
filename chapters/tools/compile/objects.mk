# C to objects, in two flavours:
#   build/release   from tangled/, with the user's flags
#   build/checked   from the copy with #line directives, under the sanitizers

CFLAGS ?= -O2 -g
CXXFLAGS ?= $(filter-out -std=%,$(CFLAGS))
SANITIZE ?= -fsanitize=address,undefined -fno-sanitize-recover=all

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wcast-qual -Wvla \
    -Wformat=2
# Without contraction, a*b + c is rounded twice on every processor.
C_RULES := -std=c11 -ffp-contract=off $(WARNINGS) -Wstrict-prototypes \
    -Wmissing-prototypes
CXX_RULES := -std=c++17 -fno-exceptions -fno-rtti $(WARNINGS)
# The library exports only what a public header declares.
SHARED_CODE := -fPIC -fvisibility=hidden
# A report needs only the tables of lines. SANITIZE can add -g, for a debugger.
CHECKED_FLAGS := -O1 -g1 -fno-omit-frame-pointer $(SANITIZE) \
    -Ibuild/lines/include -Ibuild/lines
# GNU ld otherwise spends half of its time on the libraries that the sanitizers' own need.
CHECKED_LINK.Linux := -Wl,--allow-shlib-undefined
CHECKED_LINK = $(CHECKED_LINK.$(shell uname))

# Unless they are given, these are asked for when used, so that the plain kernels need no BLAS.
LAPACK_TOOLS := $(if $(LAPACK_LIBS),,pkg-config openblas lapacke)
LAPACK_CHOICE := $(call setting,lapack,$(LAPACK_CFLAGS) $(LAPACK_LIBS))
LAPACK_CFLAGS ?= $(patsubst -I%,-isystem %,\
    $(shell pkg-config --cflags openblas lapacke 2>/dev/null))
LAPACK_LIBS ?= $(shell pkg-config --libs lapacke openblas 2>/dev/null)

FLAGS := $(call setting,flags,$(CC) $(CXX) $(CPPFLAGS) $(CFLAGS) $(CXXFLAGS) \
    $(LDFLAGS)$(LDLIBS) $(C_RULES) $(CXX_RULES) $(SHARED_CODE) $(CHECKED_FLAGS))

# $(call objects,FLAVOUR,SOURCES)
objects = $(patsubst %,build/$1/%.o,$(basename $2))
# $(call needing,NAME,TOOLS,SOURCES) checks for TOOLS before SOURCES compile.
needing = $(eval build/found/$1: TOOLS := $2)\
    $(eval $(call objects,release,$3) $(call objects,checked,$3): | build/found/$1)

build/found/%:
	$(call need,$(TOOLS))
	@mkdir -p $(@D) && touch $@

$(call needing,compiler,cc ar,$(filter %.c %.cpp,$(ROOTS)))
$(call needing,io,c++ fast_float libcsv jansson utf8proc,\
    $(call roots,lib/io) $(call roots,command))
$(call needing,lapack,$(LAPACK_TOOLS),$(call roots,lib/kernels/lapack))
$(call needing,cmocka,cmocka jansson,$(call roots,tests/unit))

LAPACK_OBJECTS := $(foreach f,release checked,$(call objects,$f,$(call roots,lib/kernels/lapack)))
$(LAPACK_OBJECTS): INCLUDES = $(LAPACK_CFLAGS)
$(LAPACK_OBJECTS): $(LAPACK_CHOICE)

build/release/%.o: tangled/%.c $(FLAGS)
	$(call say,CC)
	$(Q)sh chapters/tools/compile/compile.sh $*.c $@ \
	    $(CC) $(C_RULES) $(SHARED_CODE) $(INCLUDES) $(CPPFLAGS) $(CFLAGS)

build/release/%.o: tangled/%.cpp $(FLAGS)
	$(call say,CXX)
	$(Q)sh chapters/tools/compile/compile.sh $*.cpp $@ \
	    $(CXX) $(CXX_RULES) $(SHARED_CODE) $(CPPFLAGS) $(CXXFLAGS)

# These take longer to optimise than to run.
$(call objects,checked,$(foreach f,command lib/io quiz tests/unit,$(call roots,$f))): EFFORT := -Og

build/checked/%.o: build/lines/%.c $(FLAGS)
	$(call say,CC)
	$(Q)$(CC) $(C_RULES) $(INCLUDES) $(CPPFLAGS) $(CFLAGS) $(CHECKED_FLAGS) $(EFFORT) \
	    -MMD -MP -c $< -o $@

# Sanitized C++ would need its own runtime, and this is all fast_float's code.
build/checked/%.o: build/lines/%.cpp $(FLAGS)
	$(call say,CXX)
	$(Q)$(CXX) $(CXX_RULES) $(CPPFLAGS) $(CXXFLAGS) -Ibuild/lines/include \
	    -MMD -MP -c $< -o $@

OBJECTS := $(foreach f,release checked,$(call objects,$f,$(filter %.c %.cpp,$(ROOTS))))
-include $(wildcard $(OBJECTS:.o=.d))
