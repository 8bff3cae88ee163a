# shellcheck shell=sh
# Marks one submission. It needs $scripts, and a $kit with the list `parts`, the
# folders `tools`, `starter`, `calls`, `cases`, and assignment.h. A function that fails
# has met a fault of the grader's, and never one of the student's.
# shellcheck disable=SC2154 # The caller sets both.

build_judges() {
    for judge in judge answers; do
        cc -std=c11 -O2 "$kit/tools/$judge.c" -lm -o "$kit/$judge" || return
    done
    for shared in driver memory; do
        cc -std=c11 -O2 -c "$kit/tools/$shared.c" -o "$kit/$shared.o" || return
    done
}

# confined build|run COMMAND... works in $box, and sets $status. What is printed
# goes to $notes/printed. The command's own user can reach neither folder's parent.
confined() {
    stage=$1
    shift
    status=0
    sh "$scripts/confine.sh" "$stage" "$box" "$@" >"$notes/printed" 2>&1 4>"$notes/started" ||
        status=$?
    [ -s "$notes/started" ] || { cat "$notes/printed" >&2 && return 1; }
}

new_box() {
    [ -z "${box:-}" ] || { chmod -R u+rwx "$box" && rm -rf "$box"; }
    box=$(mktemp -d "$boxes/XXXXXX")
}

# A student's words, made safe for a terminal.
harmless() {
    tr -c '\n -~' '?' | cut -c 1-200 | awk 'NR <= 15'
}

# unpack UPLOAD FOLDER sets $status, and leaves remarks in $notes/printed.
unpack() {
    new_box || return
    cp -RP "$1" "$box/upload" && cp -R "$scripts/unpack.sh" "$kit/starter" "$box" &&
        chmod -R u+rwX "$box" || return
    # shellcheck disable=SC2046 # Parts have plain names.
    confined build sh unpack.sh $(awk '$2 == "code" { print $1 ".c" }' "$kit/parts") </dev/null &&
        cp -RP "$box/files" "$2"
}

# run_part FILES PART CASES leaves the outputs in $notes/results, and sets $trouble.
run_part() {
    trouble=
    : >"$notes/results"
    [ -f "$1/$2.c" ] || { trouble="$2.c was not handed in" && return; }
    new_box && cp -R "$1/." "$box" && mkdir "$box/ours" || return
    cp "$kit/assignment.h" "$box" &&
        cp "$kit/calls/$2.c" "$kit/tools/driver.h" "$kit/driver.o" "$kit/memory.o" "$box/ours" || return
    confined build cc -std=gnu11 -O2 -ffp-contract=off -I . "$2.c" "ours/$2.c" ours/driver.o \
        ours/memory.o -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc -lm -o ours/run </dev/null || return
    if [ "$status" -ne 0 ]; then
        ! grep -q 'No space left on device' "$notes/printed" || return
        printf '\nThe compiler, on %s.c:\n' "$2" >>"$notes/log"
        harmless <"$notes/printed" >>"$notes/log"
        trouble='it does not compile'
        return
    fi
    cut -d '|' -f 1,2 "$3" >"$notes/inputs" || return
    confined run ours/run <"$notes/inputs" 3>"$notes/results" || return
    case $status in
    0) ;;
    97) trouble='it ran out of memory' ;;
    124 | 137 | 152) trouble='it ran out of time' ;;
    153) trouble='it printed too much' ;;
    129 | 1[3-9]?) trouble="it crashed (SIG$(kill -l "$status"))" ;;
    *) trouble="it ended the program, with status $status" ;;
    esac
}

# verdict PART STATUS WORDS, for the status of a judge.
verdict() {
    [ "$2" -le 1 ] || return
    printf '%s\t%s\t%s\n' "$1" "$([ "$2" -eq 0 ] && echo right || echo wrong)" "$3"
}

# mark_code FILES PART
mark_code() {
    run_part "$1" "$2" "$kit/cases/$2.txt" || return
    judged=0
    words=$("$kit/judge" "$kit/cases/$2.txt" "$notes/results") || judged=$?
    [ -z "$trouble" ] || [ "$judged" -gt 1 ] || judged=1
    verdict "$2" "$judged" "${trouble:-$words}"
}

# mark_analysis FILES PART KEY
mark_analysis() {
    judged=0
    words=right
    while read -r owner question right; do
        if [ "$owner" = "$2" ] && [ "$judged" -eq 0 ]; then
            words=$("$kit/answers" "$1/answers.txt" "$question" "$right") || judged=$?
        fi
    done <"$3" || return
    verdict "$2" "$judged" "${words:-right}"
}

# mark_all FILES KEY prints a line for each automatic part.
mark_all() {
    while read -r part kind _; do
        case $kind in
        code) mark_code "$1" "$part" || return ;;
        analysis) mark_analysis "$1" "$part" "$2" || return ;;
        esac
    done <"$kit/parts"
}

# field FILES NAME is a value from a submission's id.txt, or nothing.
field() {
    [ ! -f "$1/id.txt" ] || tr -d '\r' <"$1/id.txt" |
        sed -n "s/^\\(\\xef\\xbb\\xbf\\)\\{0,1\\}$2 \\([^[:cntrl:] ]\\{1,200\\}\\) *\$/\\2/p" | head -n 1
}
