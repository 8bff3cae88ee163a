#!/bin/sh
# What differs on other systems, for which scripts and headers stand in. The work is done in a
# copy, so that no setting of the real build changes.
# shellcheck source=tests/harness.sh
. tests/harness.sh

mkdir "$scratch/copy"
cp -R Makefile chapters figures tangled tests "$scratch/copy"
mkdir "$scratch/copy/book"
cp book/*.mk "$scratch/copy/book"
cd "$scratch/copy" && top=$PWD || exit

# mock NAME SCRIPT
mock() {
    bin=$(mktemp -d "$scratch/bin.XXXXXX")
    printf '#!/bin/sh\n%s\n' "$2" >"$bin/$1"
    chmod +x "$bin/$1"
    PATH=$bin:$PATH
}

given_lapack_flags_replace_pkg_config() {
    flags=$(pkg-config --cflags openblas lapacke)
    object=build/release/lib/kernels/lapack/products.o
    mock pkg-config 'exit 127'
    exits 2 make $object TANGLE=no CFLAGS=-O0
    says 'openblas is missing'
    for name in FIRST SECOND; do
        exits 0 make $object TANGLE=no CFLAGS=-O0 V=1 LAPACK_CFLAGS="$flags -D$name" LAPACK_LIBS=-lmine
        says "-D$name"
    done
    exits 0 make -n programs TANGLE=no LAPACK_LIBS=-lmine
    says '-lmine -lcsv'
}
check given_lapack_flags_replace_pkg_config

# iconv_is_linked SYSTEM TIMES counts the command, the shared library and linreg.pc.
iconv_is_linked() {
    mock uname "echo $1"
    exits 0 make -n install TANGLE=no -o build/linreg.1
    [ "$(grep -c -e -liconv "$out")" -eq "$2" ]
}
check iconv_is_linked Darwin 3
check iconv_is_linked Linux 0

# webassembly_is_for TARGET STATUS, where clang ends so when it links for the newer target.
webassembly_is_for() {
    mock clang "exit $2"
    exits 0 make -n build/wasm/lib/base/status.o TANGLE=no
    says "clang --target=$1 "
}
check webassembly_is_for wasm32-wasip1 0
check webassembly_is_for wasm32-wasi 1

the_tests_compile_beside_the_macro_of_cmocka_2() {
    printf '%s\n' '#include "support/check.h"' '#define stop() _stop()' \
        'void f(void) { claim(1); must(LR_OK); }' >"$scratch/a.c"
    cc -fsyntax-only -Itangled/include -Itangled -Itests/unit "$scratch/a.c"
}
check the_tests_compile_beside_the_macro_of_cmocka_2
