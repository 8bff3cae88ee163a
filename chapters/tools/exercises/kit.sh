# shellcheck shell=sh
# Builds and runs the check of exercise $name, in a scratch folder. COMPILE holds the
# compiler and its flags, and LINK_FLAGS those for linking. Whoever checks several answers
# to one exercise can name a folder CHECK_CACHE, to keep what does not depend on the answer.
# shellcheck source=chapters/tools/exercises/recipe.sh
. chapters/tools/exercises/recipe.sh

seconds=4
export ASAN_OPTIONS=detect_leaks=0:hard_rss_limit_mb=1000:handle_abort=1:malloc_fill_byte=255:max_malloc_fill_size=1048576

scratch=$(mktemp -d build/exercise.XXXXXX)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM
kept=${CHECK_CACHE:-$scratch}
program=$scratch/check

stand_in() {
    echo "build/checked/exercises/$1/solution.o"
}

stand_ins() {
    for step in $steps; do stand_in "$step"; done
}

compile() {
    # shellcheck disable=SC2086 # It is a list of words.
    $COMPILE "$@"
}

# compile_answer FILE FLAG...
compile_answer() {
    # shellcheck disable=SC2086 # It is a list of words.
    compile $flags "$@"
}

compile_check() {
    [ -f "$kept/check.o" ] || compile -O0 -c "build/lines/exercises/$name/check.c" -o "$kept/check.o"
}

# link_check OBJECT... makes $program.
link_check() {
    # shellcheck disable=SC2086 # It is a list of words.
    compile ${LINK_FLAGS:-} "$kept/check.o" "$@" build/trial/libtrial.a -lm -o "$program"
}

# run MODE LOG. The limit on files ends a loop that prints.
run() {
    sh -c 'ulimit -f 4000; ulimit -S -t "$1"; shift; "$@"; exit $?' sh "$seconds" \
        "$program" "$1" "$kind" 3>"$scratch/$2" >"$scratch/printed" 2>"$scratch/errors"
}
