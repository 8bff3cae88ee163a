# shellcheck shell=sh
# Adds the hidden cases to a kit. The reference solution supplies their outputs,
# from inside the sandbox, and so proves that the sandbox works.
# shellcheck source=chapters/tools/course/kit.sh
. chapters/tools/course/kit.sh
# shellcheck source=chapters/tools/course/marking.sh
. chapters/tools/course/marking.sh

NO_SANDBOX="The sandbox does not work here, so no student's code was run.
See 'Without a sandbox' in book/guides/teaching.md."

# The sandbox's user must be able to pass through $boxes, but not through $scratch.
open_boxes() {
    boxes=$(mktemp -d /tmp/linreg-boxes.XXXXXX)
    trap 'chmod -R u+rwx "$scratch" "$boxes"; rm -rf "$scratch" "$boxes"' EXIT
    [ "$(id -u)" -ne 0 ] || chmod 711 "$boxes"
    notes=$scratch/notes
    mkdir "$notes"
    unset CONFINE
}

# run_reference PART CASES
run_reference() {
    run_part "$kit/solution" "$1" "$2" || die "$NO_SANDBOX"
    [ -z "$trouble" ] || die "$source: in the reference solution for $1, $trouble.
$(cat "$notes/log" 2>/dev/null)"
}

add_hidden_cases() {
    sh chapters/tools/setup/need.sh bwrap prlimit bsdtar || die "$NO_SANDBOX"
    open_boxes
    build_judges
    mkdir "$kit/cases"
    "$kit/key" cases "$(seed cases)" >"$scratch/cases"
    for part in $(parts_of code); do
        run_reference "$part" "$kit/examples/$part.txt"
        "$kit/judge" "$kit/examples/$part.txt" "$notes/results" show >"$scratch/said" ||
            die "$source: the reference solution for $part fails an example: $(cat "$scratch/said")"
        sed -n "s/^$part | //p" "$scratch/cases" >"$scratch/inputs"
        run_reference "$part" "$scratch/inputs"
        paste -d '|' "$scratch/inputs" "$notes/results" >"$kit/cases/$part.txt"
        "$kit/judge" "$kit/cases/$part.txt" "$notes/results" >"$scratch/said" ||
            die "$source: $part needs hidden cases, with finite outputs: $(cat "$scratch/said")"
        cat "$kit/examples/$part.txt" >>"$kit/cases/$part.txt"
    done
}
