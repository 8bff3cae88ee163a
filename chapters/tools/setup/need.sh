#!/bin/sh
# usage: need.sh NAME...
# Fails, naming the package, if an entry of packages.txt is not installed.
set -eu

# compiles COMPILER LANGUAGE HEADER
compiles() {
    # shellcheck disable=SC2086 # Both variables may hold several words.
    printf '#include <stdarg.h>\n#include <%s>\n' "$3" |
        $1 ${CPPFLAGS:-} -E -x "$2" -
}

present() {
    case $1 in
    program) command -v "$2" ;;
    cc | header) compiles "${CC:-cc}" c "$2" ;;
    c++) compiles "${CXX:-c++}" c++ "$2" ;;
    wasm) CPPFLAGS=--target=wasm32-wasip1 compiles clang c "$2" ||
        CPPFLAGS=--target=wasm32-wasi compiles clang c "$2" ;;
    python) /usr/bin/python3 -c "import $2" ;;
    module) pkg-config --exists "$2" ;;
    r) Rscript -e "library($2)" ;;
    tex) command -v pdflatex && kpsewhich "$2" ;;
    file) test -f "$2" ;;
    lunr) test -f "$LUNR/$2" ;;
    katex) test -f "$KATEX/$2" ;;
    mirror) test -f "$CODEMIRROR/$2" ;;
    node) test -f "$NODE_MODULES/$2" ;;
    esac
}

status=0
while read -r name _ kind probe packages; do
    case " $* " in *" $name "*) ;; *) continue ;; esac
    if ! present "$kind" "$probe" </dev/null >/dev/null 2>&1; then
        echo "$name is missing: install $packages, or run 'make setup'" >&2
        status=1
    fi
done <"$(dirname "$0")/packages.txt"
exit "$status"
