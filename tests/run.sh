#!/bin/sh
# usage: run.sh THING...
# Runs test programs, experiments, exercises and scripts, starting them in this order,
# as many at once as make's -j or else the number of cores. Only failures are shown.
set -eu
jobs=$(printf '%s\n' "${MAKEFLAGS:-}" | sed -n 's/ -- .*//; s/.* -j\([0-9][0-9]*\).*/\1/p')
logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
trap 'exit 1' HUP INT TERM
# The scripts run make on other trees, which must not inherit this one's settings.
unset MAKEFLAGS MFLAGS MAKELEVEL CH SUITE KERNELS

# One process prints every report, so that no two are mixed.
printf '%s\n' "$@" |
    xargs -n 1 -P "${jobs:-$(getconf _NPROCESSORS_ONLN)}" sh tests/run-one.sh "$logs" | {
    passed=0 failed=0 skipped=0 unreported=$#
    while read -r thing log good bad skips; do
        if [ "$bad" -gt 0 ]; then
            printf '  FAILED   %s\n' "$thing"
            grep -av '^ok ' "$log" || :
        elif [ "$good" -gt 0 ]; then
            printf '  ok       %s (%d)\n' "$thing" "$good"
        fi
        sed -n "s|^\(not \)\{0,1\}ok .*# SKIP|  skipped  $thing:|p" "$log"
        passed=$((passed + good)) failed=$((failed + bad)) skipped=$((skipped + skips))
        unreported=$((unreported - 1))
    done
    failed=$((failed + unreported))
    echo "$passed passed, $failed failed, $skipped skipped"
    [ "$failed" -eq 0 ]
}
