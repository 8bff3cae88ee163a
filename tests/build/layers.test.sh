#!/bin/sh
# The check that holds the library's layers, on a tiny library of two.
# shellcheck source=tests/harness.sh
. tests/harness.sh

# source_of FILE FUNCTION [CALLED] [HEADER]
source_of() {
    mkdir -p "tangled/lib/${1%/*}"
    {
        [ -z "${4-}" ] || echo "#include \"$4\""
        echo "int ${3:-$2}(void);"
        echo "int $2(void) { return ${3:+$3() + }1; }"
    } >"tangled/lib/$1.c"
    cc -c "tangled/lib/$1.c" -o "tangled/lib/$1.o"
}

# with STATUS WORDS FILE FUNCTION [CALLED] [HEADER] adds one file to a sound library.
with() {
    cd "$(mktemp -d "$scratch/layers.XXXXXX")"
    source_of low/a a extra
    source_of high/b b a
    : >tangled/lib/high/b.h
    verdict=$1 words=$2
    shift 2
    source_of "$@"
    exits "$verdict" sh "$top/tests/lint/layers.sh" 'low high' "$PWD"/tangled/lib/*/*.o
    [ -z "$words" ] || says "$words"
}
check with 0 '' low/c extra
check with 1 'uses extra from the later layer high' high/c extra
check with 1 'uses ../high/b.h from the later layer' low/c extra '' ../high/b.h
check with 1 'loop' low/c extra a
check with 1 'none of the layers' other/c extra
