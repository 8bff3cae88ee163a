# shellcheck shell=sh
# What the test scripts share. They run from the top of the project.

top=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export LC_ALL=C
out=$scratch/out

# check FUNCTION [ARGUMENT...] runs one test in a subshell, which stops at the
# first command that fails.
check() {
    (
        set -e
        "$@"
    ) >"$scratch/log" 2>&1
    # shellcheck disable=SC2181 # Inside an `if`, set -e would be ignored.
    if [ $? -eq 0 ]; then
        printf 'ok - %s%s\n' "$*" "$(sed -n '$s/^ok - # SKIP/ # SKIP/p' "$scratch/log")"
    else
        printf 'not ok - %s\n' "$*"
        sed 's/^/# /' "$scratch/log"
    fi
    cd "$top" || exit
}

fail() {
    printf '%s\n' "$*"
    exit 1
}

# skip REASON ends one test or, outside a test, the whole script.
skip() {
    printf 'ok - # SKIP %s\n' "$*"
    exit 0
}

# exits STATUS COMMAND... keeps all that the command prints in $out.
exits() {
    expected=$1
    shift
    status=0
    "$@" >"$out" 2>&1 || status=$?
    [ "$status" -eq "$expected" ] ||
        fail "$* exited with $status, not $expected: $(cat "$out")"
}

# says TEXT [FILE] and never_says TEXT [FILE] look in $out by default.
says() {
    [ -n "$1" ] || fail 'there is no text to look for'
    grep -Fq -- "$1" "${2:-$out}" || fail "no '$1' in: $(head -n 40 "${2:-$out}")"
}

never_says() {
    [ -f "${2:-$out}" ] || fail "there is no ${2:-$out}"
    ! grep -F -- "$1" "${2:-$out}" || fail "found '$1'"
}
