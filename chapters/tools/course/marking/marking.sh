# shellcheck shell=sh
# Marks one submission. Its $kit has the list `parts`, assignment.h, and the folders `tools`,
# `starter`, `calls` and `cases`. A mark is a line with tabs between the part, its verdict
# (right, wrong, or a share such as 2/3), the reason, and the name of each failure.
# shellcheck disable=SC2154 # The caller sets what sandbox.sh needs.
# shellcheck source=chapters/tools/course/marking/sandbox.sh
. "$scripts/marking/sandbox.sh"
# shellcheck disable=SC2034 # It names their group, for those who source this.
EXAMPLES='the public examples'

# Joins each part's call to the driver, and hides their names from the student's.
build_calls() {
    for call in "$kit"/calls/*.c; do
        [ -f "$call" ] || continue
        cc -std=gnu11 -O2 -ffp-contract=off -I "$kit" -I "$kit/tools" -r -nostdlib "$call" \
            "$kit/tools/driver.o" -o "${call%.c}.o" && objcopy -G main "${call%.c}.o" || return
    done
}

# build_parts FILES [PART] fills a new box. All the parts are compiled before any has seen
# a hidden case, so that the compiler's messages, which the student reads, cannot hold one.
build_parts() {
    new_box && cp -R "$1/." "$box" && cp "$kit/assignment.h" "$box" || return
    rm -rf "$box/checks" && mkdir "$box/checks" || return
    cp "$kit"/tools/data.[ch] "$kit/tools/driver.h" "$kit/tools/memory.o" "$kit/tools/compile.sh" \
        "$box/checks" || return
    # shellcheck disable=SC2013 # Parts have plain names.
    for task in ${2:-$(awk '$2 == "code" { print $1 }' "$kit/parts")}; do
        echo "$task.c was not handed in, or is still the starter" >"$notes/$task.unbuilt"
        [ -f "$1/$task.c" ] || continue
        cp "$kit/calls/$task.o" "$box/checks/call-$task.o" || return
        # gcc 14 refuses some slips that 12 only warns of, and a mark must not depend on which it is.
        confined build env \
            COMPILE='cc -std=gnu11 -O2 -ffp-contract=off -ffunction-sections -w -fpermissive -I. -Ichecks' \
            sh checks/compile.sh "$task.c" "checks/run-$task" "checks/call-$task.o" checks/memory.o \
            -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--gc-sections,-z,muldefs </dev/null || return
        [ "$status" -ne 0 ] || { rm "$notes/$task.unbuilt" && continue; }
        ! grep -q 'No space left on device' "$notes/printed" || return
        { printf '\nThe compiler, on %s.c:\n' "$task" && harmless <"$notes/printed"; } >>"$notes/log"
        echo 'it does not compile' >"$notes/$task.unbuilt"
    done
}

# run_part PART CASES leaves the outputs in $notes/results, and sets $trouble.
run_part() {
    cut -d '|' -f 1,2 "$2" >"$notes/inputs" || return
    confined run "checks/run-$1" <"$notes/inputs" 3>"$notes/results" || return
    case $status in
    0) trouble= ;;
    97) trouble='it ran out of memory' ;;
    124 | 137 | 152) trouble='it ran out of time' ;;
    153) trouble='it printed too much' ;;
    129 | 1[3-9]?) trouble="it crashed (SIG$(kill -l "$status"))" ;;
    *) trouble="it ended the program, with status $status" ;;
    esac
}

# try_cases PART writes $notes/tried, with each case's group and any fault. A case that
# never returns costs only its own group: the part is started again on the others.
try_cases() {
    cp "$kit/cases/$1.txt" "$notes/left" && : >"$notes/tried" || return
    timeouts=0
    while [ -s "$notes/left" ] && [ $timeouts -lt 2 ]; do
        run_part "$1" "$notes/left" || return
        [ "$trouble" != 'it ran out of time' ] || timeouts=$((timeouts + 1))
        "$kit/tools/judge" "$notes/left" "$notes/results" >"$notes/judged" || [ $? -eq 1 ] || return
        TROUBLE=${trouble:-it ended the program} TRIED=$notes/tried \
            awk -f "$scripts/marking/resume.awk" "$notes/judged" "$notes/left" >"$notes/rest" &&
            mv "$notes/rest" "$notes/left" || return
    done
    sed 's/ *|.*/\tit was not tried, having run out of time twice/' "$notes/left" >>"$notes/tried"
}

# mark_code PART, after build_parts.
mark_code() {
    if [ -f "$notes/$1.unbuilt" ]; then
        read -r why <"$notes/$1.unbuilt"
        printf '%s\twrong\t%s\t%s\n' "$1" "$why" "$why"
    else
        try_cases "$1" &&
            awk -v part="$1" -f "$scripts/marking/credit.awk" "$kit/cases/$1.free" "$notes/tried"
    fi
}

# mark_analysis FILES PART KEY. A part with no questions is the key's fault.
mark_analysis() {
    asked=0 reasons='' failures=''
    while read -r owner question right; do
        [ "$owner" = "$2" ] || continue
        asked=$((asked + 1))
        words=$("$kit/tools/answers" "$1/answers.txt" "$question" "$right") && continue
        [ $? -eq 1 ] || return
        reasons="${reasons:+$reasons; }$words" failures="$failures	$question"
    done <"$3" || return
    [ $asked -gt 0 ] || return
    verdict=${reasons:+wrong}
    printf '%s\t%s\t%s%s\n' "$2" "${verdict:-right}" "${reasons:-right}" "$failures"
}

# mark_parts FILES KEY, after build_parts, marks each automatic part; or, if there is no
# such KEY, the code alone.
mark_parts() {
    while read -r part kind _; do
        case $kind in
        code) mark_code "$part" || return ;;
        analysis) [ ! -f "$2" ] || mark_analysis "$1" "$part" "$2" || return ;;
        esac
    done <"$kit/parts"
}
