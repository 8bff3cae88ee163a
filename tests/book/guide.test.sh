#!/bin/sh
# An author who copies the examples in the writing guide gets a working chapter.
# shellcheck source=tests/harness.sh
. tests/harness.sh

# example N prints the guide's Nth block of code.
example() {
    awk -v wanted="$1" '/^```/ { fences++; next } fences == 2 * wanted - 1' \
        "$top/book/guides/writing.md"
}

the_guides_chapter_builds_and_passes_its_test() {
    # Other tests are writing in the rest of build.
    mkdir -p "$scratch/copy"
    for path in Makefile book chapters data figures tangled tests \
        build/book build/checked build/exercises build/figures build/found build/lines \
        build/release build/results build/roots.mk build/settings; do
        [ ! -e $path ] || echo $path
    done | tar -c --format=posix --exclude=book/html --exclude='build/*/run' \
        --exclude='build/checked/*/tests' -T - | tar -x -C "$scratch/copy"
    cd "$scratch/copy"
    for n in 1 2 4 5 6 7; do
        example $n
        echo
    done >chapters/90-middle.nw
    example 3 >figures/midrange.gp
    # A new function in the library would have every experiment run again.
    # shellcheck disable=SC2046 # The options are several words.
    exits 0 make -j2 html test CH=90 LIVE=no $(printf -- '--old-file=%s ' build/results/*/output.txt)
    says '3 passed, 0 failed'
    says 'a midrange of 4.0 grams' book/html/90-middle.html
    says 'figures/midrange.svg' book/html/90-middle.html
    says 'Theorem 90.1' book/html/90-middle.html
    says 'mid-extreme' book/html/glossary.html
    says '90-middle.html' book/html/index.html
    never_says 'class="live"' book/html/02-multiple-regression.html
    [ ! -e book/html/live-code.js ]
}
check the_guides_chapter_builds_and_passes_its_test
