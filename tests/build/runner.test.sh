#!/bin/sh
# `make test` itself: choosing, counting, and running side by side.
# shellcheck source=tests/fixture/fixture.sh
. tests/fixture/fixture.sh

# suite GROUP/NAME LINE...
suite() {
    file=tests/$1.test.sh
    shift
    mkdir -p "${file%/*}"
    printf '%s\n' '. tests/harness.sh' "$@" >"$file"
}

# ends STATUS LAST-LINE SETTING...
ends() {
    wanted=$1 last=$2
    shift 2
    fixture
    suite one/good 'check true' 'check true'
    suite one/skips 'check true' 'check skip not today' 'skip nor tomorrow' 'check false'
    suite two/good 'check true'
    suite two/bad 'check false' 'check true'
    suite two/silent
    suite two/crash 'check true' 'exit 255'
    exits "$wanted" make test "$@"
    grep -v '^make' "$out" >"$scratch/report"
    [ "$(tail -n 1 "$scratch/report")" = "$last" ] || fail "$(cat "$out")"
}
check ends 0 '3 passed, 0 failed, 0 skipped' SUITE=good
check ends 0 '2 passed, 0 failed, 0 skipped' SUITE=one/good
check ends 0 '3 passed, 0 failed, 2 skipped' SUITE=one
check ends 2 '3 passed, 3 failed, 0 skipped' SUITE=two

an_unknown_suite_is_not_a_pass() {
    fixture
    exits 2 make test SUITE=nothing
    says 'no tests match SUITE=nothing'
}
check an_unknown_suite_is_not_a_pass

# Neither end of a named pipe opens until the other does.
suites_run_together_and_report_apart() {
    fixture
    mkfifo pipe
    suite pair/a 'check fail a1' "check timeout 60 sh -c 'echo >pipe'" 'check fail a2'
    suite pair/b 'check fail b1' 'check timeout 60 cat pipe' 'check fail b2'
    exits 2 make -j2 test SUITE=pair
    says '2 passed, 4 failed'
    sed -n 's/^# //p' "$out" | tr -d '\n' | grep -x 'a1a2b1b2\|b1b2a1a2'
}
check suites_run_together_and_report_apart

one_job_means_one_at_a_time() {
    fixture
    for name in a b c; do suite alone/$name 'check mkdir busy' 'sleep 0.2' 'rmdir busy'; done
    exits 0 make -j1 test SUITE=alone
}
check one_job_means_one_at_a_time
