#!/bin/sh
# The California study's options, and that its test rows decide nothing.
# shellcheck source=tests/harness.sh
. tests/harness.sh

# shellcheck disable=SC2120 # Some tests give it no options.
housing() {
    "$top/build/release/run/housing" --degree 2 --cell 1 "$@"
}

the_test_rows_decide_nothing() {
    housing >"$scratch/honest"
    mkdir "$scratch/data"
    awk -F, -v OFS=, '$NF == "test" { for (k = 3; k < NF - 1; k++) $k = 1 + (NR * k) % 97 } 1' \
        data/california.csv >"$scratch/data/california.csv"
    cd "$scratch"
    housing >spoilt
    exits 1 cmp honest spoilt
    grep 'differ: .* line 3$' "$out"
}
check the_test_rows_decide_nothing

a_seed_deals_afresh_and_the_results_go_to_a_new_folder() {
    exits 0 housing --seed 3 --out "$scratch/mine"
    never_says "$(housing | grep Test)"
    says 'logs, degree 2, cells' "$scratch/mine/designs.table"
    never_says 'degree 3' "$scratch/mine/designs.table"
    says 12,384 "$scratch/mine/fit_rows.value"
    exits 1 housing --out "$scratch/mine"
    says 'exists'
    exits 2 housing --degree 0
}
check a_seed_deals_afresh_and_the_results_go_to_a_new_folder
