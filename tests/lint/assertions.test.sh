#!/bin/sh
# The linter of tests finds the lines that assert nothing, and no others.
# shellcheck disable=SC2016 # The dollar signs are for the linter to read.
# shellcheck source=tests/harness.sh
. tests/harness.sh

# lint STATUS LINE... puts these lines in the middle of a test.
lint() {
    wanted=$1
    shift
    printf '%s\n' 'a_test() {' "$@" '    last && least' '}' >"$scratch/some.sh"
    exits "$wanted" awk -f tests/lint/assertions.awk "$scratch/some.sh"
}

refused() {
    lint 1 "$@"
    says "some.sh:$(($# + 1)): "
}
check refused '[ a ] && [ b ]'
check refused 'a &&' b
check refused 'a || b && c'
check refused '! grep x "$out"'
check refused '(cd a && b) && c'
check refused 'for x in a b; do c && d; done'
check refused '{ a && b; } >file'
check refused 'says a | cat'
check refused '[ "$(a "b")" = "$(c)" ]'
check refused '[ -z "$(a | b)" ]'

check lint 0 'a && b || fail why'
check lint 0 '! a || fail why'
check lint 0 'if a && ! b; then c; fi'
check lint 0 '(cd a && b)'
check lint 0 'f() { a && b; }'
check lint 0 'a || { b && exit; }'
check lint 0 "awk 'a && b" "! c' file # d && e"
check lint 0 'x="$(a && b "c && d")"'
check lint 0 'cat <<END' 'a && b' END
check lint 0 '[ "$(a)" = b ]'
