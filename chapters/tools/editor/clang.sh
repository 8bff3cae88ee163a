#!/bin/sh
# usage: clang.sh OUT
# Repacks the compiler for the page: its WebAssembly, and what C needs of its headers and
# libraries, in OUT/clang; and its JavaScript, as a function, in OUT/clang.js.
set -eu
package=$(sh chapters/tools/setup/npm.sh find @yowasp/clang)
scratch=$(mktemp -d build/clang.XXXXXX)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

tar -xzf "$package" -C "$scratch" --strip-components=2 package/gen
mkdir "$scratch/usr" "$scratch/files"
tar -xf "$scratch/llvm-resources.tar" -C "$scratch/usr" --wildcards 'include/std*.h' 'include/__std*' \
    include/float.h include/inttypes.h include/iso646.h include/limits.h include/tgmath.h \
    include/wasm32-wasip1 '*/libclang_rt.builtins.a' '*/crt1-command.o' '*/libc.a'
(cd "$scratch/usr" && LC_ALL=C tar --format=ustar --sort=name --mtime=@0 --mode=u=rwX,go=rX \
    --owner=0 --group=0 --numeric-owner -cf ../files/llvm-resources.tar include lib)
mv "$scratch"/*.wasm "$scratch/files"
sh "$(dirname "$0")/pack.sh" "$scratch/files" "$1/clang"

# It is a module, and expects no slash at the end of a folder's name in a tar.
{
    echo 'document.currentScript.value = function () { "use strict";'
    sed -e 's|import\.meta\.url|"file:///"|g' -e '/^export {/,$d' \
        -e 's|tarEntry\.name\.split("/")|&.filter(Boolean)|' "$scratch/bundle.js"
    echo 'return {runClang, runLLVM, Exit, unpackTarFilesystem}; };'
} >"$scratch/clang.js"
mv "$scratch/clang.js" "$1"
