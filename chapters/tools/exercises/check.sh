#!/bin/sh
# usage: check.sh NAME FILE
# Checks FILE as an answer to exercise NAME, and explains a failure. COMPILE holds
# the compiler and its flags, and LINK the objects and libraries.
set -eu
name=$1
file=$2
kit=build/exercises/$name
seconds=4
export ASAN_OPTIONS=detect_leaks=0:hard_rss_limit_mb=1000:handle_abort=1

scratch=$(mktemp -d build/exercise.XXXXXX)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

untouched() {
    cmp -s "$file" "$kit/starter.c"
}

# build SOURCE-AND-FLAGS...
build() {
    # shellcheck disable=SC2086 # Both variables are lists of words.
    $COMPILE "$@" "$scratch/check.o" $LINK -o "$scratch/check"
}

# run record|match. The limit on files ends a loop that prints.
run() {
    sh -c 'ulimit -f 2000; "$@"; exit $?' sh "$scratch/check" "$1" $seconds \
        "$scratch/results" "$scratch/report" </dev/null >"$scratch/printed" 2>"$scratch/errors"
}

# The sanitizers say a great deal. Keep the fault, and the reader's own lines.
explain_crash() {
    sed -n -e 's/.*ERROR: [A-Za-z]*Sanitizer: \([A-Za-z-]*\).*/It crashed: \1./p' \
        -e 's/.*hard rss limit.*/It used over a gigabyte of memory./p' \
        -e '/runtime error: /p' "$scratch/errors" | head -n 1
    grep -F -- "$file:" "$scratch/errors" | sed -n 's/^ *#[0-9]* 0x[0-9a-f]* /    /p' | head -n 1
}

# explain_stop STATUS
explain_stop() {
    cat "$scratch/report"
    case $(kill -l "$1" 2>/dev/null) in
    ALRM) echo "It was still running after $seconds seconds. Does every loop end?" ;;
    XFSZ) echo "It printed a megabyte, and was stopped. Does every loop end?" ;;
    *) explain_crash | grep . || echo "It ended the program. Return a value; do not call exit." ;;
    esac
}

# A wrong solution that gives the same numbers probably has the same mistake.
diagnose() {
    awk -v folder="$scratch" -f "$(dirname "$0")/mistake.awk" "$kit/solution.c" "$kit/mistakes.txt"
    for message in "$scratch"/[0-9]*.txt; do
        if build -w "${message%.txt}.c" && run match; then
            echo
            cat "$message"
            return
        fi
    done
}

# The check would give the answer away.
if untouched && grep -q '^const double' "$file"; then
    echo "Commit to your prediction first, by writing it in $file."
    exit 1
fi

# shellcheck disable=SC2086 # It is a list of words.
$COMPILE -c "build/lines/exercises/$name/check.c" -o "$scratch/check.o"
status=0
build "$file" >"$scratch/compiler" 2>&1 || status=$?
head -n 20 "$scratch/compiler"
if [ "$status" -ne 0 ]; then
    echo "$file does not compile yet. It needs the starter's names, and no main."
    exit 1
fi

run record || status=$?
if [ -s "$scratch/printed" ]; then
    echo "Your code printed:"
    head -n 10 "$scratch/printed" | cut -c 1-200 | awk '{ print "    " $0 }'
fi
if [ ! -f "$scratch/results" ]; then
    explain_stop "$status"
    echo "$file did not reach the end of the check."
    exit 1
fi
awk -F '\t' -f "$(dirname "$0")/places.awk" build/manifest.tsv "$scratch/report"
if [ "$status" -ne 0 ]; then
    untouched || diagnose
    exit 1
fi
echo "$name: correct."
