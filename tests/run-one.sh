#!/bin/sh
# usage: run-one.sh FOLDER THING
# Runs one thing for run.sh, with its log in FOLDER. The log is in TAP: a line that starts
# "ok" or "not ok" for each test. Prints THING LOG PASSED FAILED SKIPPED.
set -u
log=$(mktemp "$1/XXXXXX")
export CMOCKA_MESSAGE_OUTPUT=TAP UBSAN_OPTIONS=print_stacktrace=1
# OpenBLAS's idle threads sleep at once, and do not spin on a core that another test wants.
export OPENBLAS_THREAD_TIMEOUT=4

case $2 in
build/checked/run/*)
    sh chapters/tools/experiments/run.sh "build/tested/${2##*/}" "$2" &&
        echo "ok - its claims hold"
    ;;
build/exercises/*) sh tests/course/prove-exercise.sh "${2##*/}" ;;
*.sh) sh "$2" ;;
*) "$2" ;;
esac >"$log" 2>&1 </dev/null

# A crash, a leak or a silence is a failure, though no test reported one.
LC_ALL=C awk -v status=$? -v names="$2 $log" '
    /^(not )?ok .*# SKIP/ { skipped++; next }
    /^ok / { passed++ }
    /^not ok / { failed++ }
    END { print names, passed + 0, failed ? failed : status || !(passed + skipped), skipped + 0 }' "$log"
