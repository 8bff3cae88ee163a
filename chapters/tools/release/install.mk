# Installs the command, its manual, the headers, both libraries and linreg.pc.

PREFIX ?= /usr/local
INTO = $(call quote,$(DESTDIR)$(PREFIX))
check_prefix = $(if $(filter /%,$(firstword $(PREFIX))),,\
    $(error PREFIX must be an absolute path, not '$(PREFIX)'))

# Outside /usr, a program would not find the shared library without being told.
RUN_PATH := -Wl,-rpath,$${libdir}

# The source archive has it ready made.
MAN_PAGE := $(if $(CHAPTERS),build/)linreg.1

.PHONY: install uninstall
install: programs $(MAN_PAGE)
	$(check_prefix)
	mkdir -p $(INTO)/bin $(INTO)/include/linreg $(INTO)/lib/pkgconfig $(INTO)/share/man/man1
	install -m 755 build/bin/linreg $(INTO)/bin
	install -m 644 $(MAN_PAGE) $(INTO)/share/man/man1
	install -m 644 tangled/include/linreg/*.h $(INTO)/include/linreg
	install -m 644 build/lib/liblinreg.a build/lib/$(SONAME) $(INTO)/lib
	ln -sf $(SONAME) $(INTO)/lib/liblinreg.so
	printf '%s\n' prefix=$(call quote,$(PREFIX)) 'libdir=$${prefix}/lib' \
	    'Name: linreg' 'Description: Linear regression' 'Version: $(VERSION)' \
	    'Cflags: -I$${prefix}/include' \
	    'Libs: -L$${libdir} $(if $(filter /usr,$(PREFIX)),,$(RUN_PATH)) -llinreg -lm' \
	    'Libs.private: $(LIBS.$(KERNELS))' | sed '1s/ /\\ /g' >$(INTO)/lib/pkgconfig/linreg.pc
	chmod 644 $(INTO)/lib/pkgconfig/linreg.pc

uninstall:
	$(check_prefix)
	rm -f $(INTO)/bin/linreg $(INTO)/share/man/man1/linreg.1 $(INTO)/lib/pkgconfig/linreg.pc \
	    $(INTO)/lib/liblinreg.a $(INTO)/lib/liblinreg.so $(INTO)/lib/$(SONAME)
	rm -rf $(INTO)/include/linreg
