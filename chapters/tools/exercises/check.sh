#!/bin/sh
# usage: check.sh NAME FILE [WORK]
# Checks FILE as an answer to exercise NAME, and explains a failure. A step of the
# reader's own library is linked with those that have passed in the folder WORK.
set -eu
name=$1
file=$2
work=${3:-}
here=$(dirname "$0")
# shellcheck source=chapters/tools/exercises/kit.sh
. "$here/kit.sh"

untouched() {
    cmp -s "$file" "$kit/starter.c"
}

build() {
    compile_answer "$file" -c -o "$scratch/answer.o" || return
    own=
    set -- "$scratch/answer.o"
    for step in $steps; do
        if [ -n "$work" ] && cmp -s "$work/$step/$step.c" "$work/$step/.passed"; then
            compile -w "$work/$step/$step.c" -c -o "$scratch/$step.o" || return
            set -- "$@" "$scratch/$step.o"
            own="$own${own:+, }$step"
        else
            set -- "$@" "$(stand_in "$step")"
        fi
    done
    link_check "$@" || return
    [ -z "$own" ] || echo "Linked with your own $own."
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
    grep '^try' "$scratch/log" | sed -n '$s/^try \(.\)/   Input: \1/p'
    case $(kill -l "$1" 2>/dev/null) in
    XCPU) echo "It was still running after $seconds seconds. Does every loop end, and soon enough?" ;;
    XFSZ) echo "It printed megabytes, and was stopped. Does every loop end?" ;;
    *) explain_crash | grep . || echo "It ended the program. Return a value; do not call exit." ;;
    esac
}

build_mistake() {
    [ ! -f "$program" ] || return 0
    # shellcheck disable=SC2046 # It is a list of words.
    compile_answer "$1" -w -O0 -c -o "$scratch/answer.o" && link_check "$scratch/answer.o" $(stand_ins)
}

# A wrong solution that gives the same numbers probably has the same mistake.
diagnose() {
    awk -v folder="$scratch" -f "$here/mistake.awk" "$kit/solution.c" "$kit/mistakes.txt"
    for message in "$scratch"/[0-9]*.txt; do
        program=$kept/${message##*/}.mistake
        if build_mistake "${message%.txt}.c" && run match other-log <"$scratch/log"; then
            echo
            cat "$message"
            return
        fi
    done
}

if [ "$kind" = predict ] && untouched; then
    echo "Commit to your prediction first, by writing it in $file."
    exit 1
fi

compile_check
status=0
build >"$scratch/compiler" 2>&1 || status=$?
head -n 20 "$scratch/compiler"
if [ "$status" -ne 0 ]; then
    echo "$file does not compile yet. It needs the starter's names, and no main."
    [ "$kind" != build ] || echo "Any other function must be static."
    exit 1
fi
# As a flag, this would make gcc refuse its doubtful cases too.
if grep -qF '[-Wuninitialized]' "$scratch/compiler"; then
    echo "$file uses a variable before it is set."
    exit 1
fi

run record log </dev/null || status=$?
if [ -s "$scratch/printed" ]; then
    echo "Your code printed:"
    [ "$kind" = lab ] && lines=200 || lines=10
    head -n "$lines" "$scratch/printed" | cut -c 1-200 | awk '{ print "    " $0 }'
fi
if ! grep -qsx end "$scratch/log"; then
    explain_stop "$status"
    echo "$file did not reach the end of the check."
    exit 1
fi
sed -n 's/^say //p' "$scratch/log" | awk -F '\t' -f "$here/places.awk" build/manifest.tsv -
if [ "$status" -ne 0 ]; then
    if [ "$status" -eq 1 ] && [ "$kind" != lab ] && ! untouched; then diagnose; fi
    exit 1
fi
echo "$name: correct."
