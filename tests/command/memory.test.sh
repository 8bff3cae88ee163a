#!/bin/sh
# Each request for memory is refused in turn; see "Running out of memory".
# shellcheck source=tests/harness.sh
. tests/harness.sh
[ -x build/release/plain/starve ] || { echo 'ok - # SKIP this needs the GNU C library' && exit; }
export OPENBLAS_NUM_THREADS=1
# The heap keeps its pages from one attempt to the next.
export MALLOC_TOP_PAD_=67108864 MALLOC_MMAP_MAX_=0

table=$scratch/t.csv
printf '%s\n' 'A title' 'x;z;site;w;y' '1,5;3;a;1;4' '2;6;b;2;5' '3;;a;0;6' '4;8;b;1;7' '6;12;a;3;2' \
    '7;14;c;1;9' '8;;b;2;3' '9;18;a;1;8' >"$table"

survives() {
    kernels=$1
    shift
    exits 0 "build/release/$kernels/starve" "$@"
    says 'refused in turn'
}

for kernels in plain lapack; do
    check survives $kernels fit "$table" --target y --weights w --missing median --se hc3 --cv loo \
        --save "$scratch/model"
    check survives $kernels fit "$table" --target y --features x,site --degree 2 --ridge cv --json
    check survives $kernels fit "$table" --target y --features x,z --lasso 0.1 --cv 2 --group site
done
check survives plain fit "$table" --target y --features x --solver sgd --cv loo --plot "$scratch/p.svg"
for kind in fit added; do
    check survives plain fit "$table" --target y --features x,w --plot "$scratch/p.svg" --show $kind
done
check survives plain fit "$table" --target y --features x,w --select forward --by cv --cv 2 \
    --plot "$scratch/p.svg" --show cv
check survives plain path "$table" --target y --features x --penalty ridge
check survives plain predict "$scratch/model" "$table" --interval prediction
check survives plain score "$scratch/model" "$table" --json
check survives plain fit "$table" --target y --features x,z --weights w --stream
check survives plain fit "$table" --formula 'log(y) ~ ns(x, 2) + I(w / 2) * factor(site) - w' --omit 4 \
    --baseline site=b --id site --rows "$scratch/rows" --save "$scratch/model" --json
check survives plain predict "$scratch/model" "$table"
check survives plain score "$scratch/model" "$table"
check survives plain fit "$table" --formula 'y ~ x + site' --against 'y ~ x' --test 'x = 1' --se hac
check survives plain fit "$table" --formula 'y ~ poly(x, 2)' --se bootstrap --draws 50
check survives plain fit "$table" --formula 'y ~ x + w' --select best --by bic --json

# Long enough to be digested.
awk 'BEGIN { print "x,z,y"; for (i = 0; i < 2100; i++) print i "," i % 7 "," i % 5 }' >"$scratch/long.csv"
check survives plain fit "$scratch/long.csv" --target y
