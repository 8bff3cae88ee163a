# Objects to libraries and the command. Each flavour is linked with each set of
# kernels, in build/FLAVOUR/KERNELS; KERNELS picks the pair that users get.

KERNELS ?= lapack
ifeq ($(filter plain lapack,$(KERNELS)),)
$(error KERNELS must be plain or lapack, not '$(KERNELS)')
endif

# CORE needs only libm. The amalgamation includes it, for those who do not use Make.
IO := $(call roots,lib/io)
CORE := $(filter-out lib/kernels/% $(IO) lib/amalgamation.c,$(call roots,lib))
# $(call library_sources,KERNELS)
library_sources = $(CORE) $(IO) $(call roots,lib/kernels/$1)
SOURCE_LIST := $(call setting,sources,$(ROOTS))

SYSTEM := $(shell uname)
# Elsewhere, iconv is in the C library.
ICONV.Darwin := -liconv
LIBS.plain = -lcsv -ljansson -lutf8proc $(ICONV.$(SYSTEM)) $(LDLIBS) -pthread -lm
LIBS.lapack = $(LAPACK_LIBS) $(LIBS.plain)
LINK.release = $(CC) $(CFLAGS) $(LDFLAGS)
LINK.checked = $(CC) $(CFLAGS) $(SANITIZE) $(LDFLAGS)

# $(call link,FLAVOUR,KERNELS[,MORE LIBRARIES]) is the recipe for a program.
define link
$(call say,LINK)
$(Q)$(LINK.$1) $(filter %.o,$^) $(filter %.a,$^) $3 $(LIBS.$2) -o $@
endef

define library_and_command
build/$1/$2/liblinreg.a: $(call objects,$1,$(call library_sources,$2)) $(SOURCE_LIST)
	$$(call say,AR)
	$(Q)rm -f $$@ && $(AR) rcs $$@ $$(filter %.o,$$^)

build/$1/$2/linreg: $(call objects,$1,$(call roots,command)) build/$1/$2/liblinreg.a
	$$(call link,$1,$2)
endef
$(foreach f,release checked,$(foreach k,plain lapack,\
    $(eval $(call library_and_command,$f,$k))))

CHOICE := $(call setting,kernels,$(KERNELS))
SONAME := liblinreg.so.0

.PHONY: programs
programs: build/bin/linreg build/lib/liblinreg.a build/lib/liblinreg.so

VERSION = $(shell sed -n 's/.*define LR_VERSION "\(.*\)"/\1/p' tangled/include/linreg/linreg.h)

build/bin/linreg: build/release/$(KERNELS)/linreg $(CHOICE)
build/lib/liblinreg.a: build/release/$(KERNELS)/liblinreg.a $(CHOICE)
build/bin/linreg build/lib/liblinreg.a:
	$(call say,COPY)
	$(Q)rm -f $@ && cp build/release/$(KERNELS)/$(@F) $@

build/lib/$(SONAME): $(call objects,release,$(call library_sources,$(KERNELS))) \
    $(CHOICE) $(SOURCE_LIST)
	$(call link,release,$(KERNELS),-shared $(SHARED_FLAGS.$(SYSTEM)))
SHARED_FLAGS.Darwin = -Wl,-install_name,@rpath/$(SONAME) '-Wl,-exported_symbol,_lr_*'
SHARED_FLAGS.Linux = -Wl,-soname,$(SONAME) -Wl,--version-script=chapters/tools/compile/exports.map

build/lib/liblinreg.so: build/lib/$(SONAME)
	$(Q)ln -sf $(SONAME) $@
