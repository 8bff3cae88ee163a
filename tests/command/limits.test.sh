#!/bin/sh
# Under a limit on memory, the command answers or says why not; it never hangs.
# shellcheck source=tests/harness.sh
. tests/harness.sh
[ "$(uname)" = Linux ] || skip 'only Linux enforces these limits'
ldd build/bin/linreg | grep -q openblas || skip 'this is about OpenBLAS'
unset OPENBLAS_NUM_THREADS OMP_NUM_THREADS

# limited OPTION MEGABYTES
limited() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    sh -c 'ulimit -t 20 && ulimit "$1" "$2" && shift 2 && exec "$@"' sh "$1" $(($2 * 1024)) \
        build/bin/linreg fit "$scratch/t.csv" --target y
}
awk 'BEGIN { print "x,y"; for (i = 0; i < 20000; i++) print i "," 7 * i + i % 2 }' >"$scratch/t.csv"

too_little_is_refused() {
    exits 1 limited "$@"
    says 'out of memory'
}
check too_little_is_refused -v 125
check too_little_is_refused -v 200
check too_little_is_refused -d 100

enough_for_one_thread_will_do() {
    exits 0 limited "$@"
    says '7.0000'
}
check enough_for_one_thread_will_do -v 400
check enough_for_one_thread_will_do -d 320
