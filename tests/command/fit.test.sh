#!/bin/sh
# The answers that `linreg fit` gives, on both sets of kernels.
# shellcheck source=tests/command/command.sh
. tests/command/command.sh

diabetes_matches_exact_arithmetic() {
    fit "$1" data/diabetes.csv --target progression --solver "$2"
    # shellcheck disable=SC2016 # These are jq's variables.
    holds '(estimates | all_near($exact[0].theta; $tolerance)) and
        (.mse | near($exact[0].mse; 1e-13)) and .rank == 11 and
        (.warnings | length == 1 and (.[0] | contains("VIF is above 10 for s1 (59)")))' \
        --slurpfile exact tests/reference/diabetes.json --argjson tolerance "$3"
}

nist_has_ten_digits() {
    fit "$1" "data/nist/$2.csv" --target y ${3:+"$3"}
    holds "\$nist[0].$2 as \$n | (estimates | all_near(\$n.estimates | map(tonumber); 1e-10))
        and (.r2_uncentred // .r2 | near(\$n.r2 | tonumber; 1e-12))" \
        --slurpfile nist data/nist/certified.json
}

# read_case CASE sets a variable for each part of it.
read_case() {
    eval "$(jq -r --arg name "$1" '.[$name] | @sh "file=tests/command/cases/\(.file // $name + ".csv")
        args=\(.args | join(" ")) settled_by=\(.settled_by // [] | join(" "))
        refusal=\(.refusal // [] | join("\n")) corrected_by=\(.corrected_by // "")
        has_fitted=\(has("fitted"))"' tests/command/cases.json)"
}

# An ambiguous case is refused at first. An option or a correction settles it.
# shellcheck disable=SC2086,SC2154 # No argument of a case has a space, and read_case sets them.
case_is_right() {
    read_case "$2"
    if [ -n "$refusal" ]; then
        printf '%s\n' "$refusal" >"$scratch/refusal"
        exits 1 "build/checked/$1/linreg" fit "$file" $args
        while read -r words; do says "$words"; done <"$scratch/refusal"
        sed "$corrected_by" "$file" >"$scratch/settled.csv"
        file=$scratch/settled.csv
    fi
    fit "$1" "$file" --save "$scratch/model" $args $settled_by
    holds "meets(\$cases[0].\"$2\")" --slurpfile cases tests/command/cases.json

    if [ "$has_fitted" = true ]; then
        # A fit leaves out the rows with a missing value, or a weight of 0.
        awk -F, 'NR == 1 { for (k = 1; k <= NF; k++) w = $k == "w" ? k : w }
            !/(^|,)(NA|NaN)?(,|$)/ && !(w && $w == 0)' "$file" >"$scratch/used.csv"
        predicts "$1" "$2" fitted "$scratch/used.csv"
    fi
    new=tests/command/cases/$2.predict.csv
    [ ! -f "$new" ] || predicts "$1" "$2" predictions "$new"
}

# predicts KERNELS CASE KEY FILE
predicts() {
    "build/checked/$1/linreg" predict "$scratch/model" "$4" >"$scratch/predictions"
    sed -e 1d -e 's/""/null/' "$scratch/predictions" | jq -s . >"$out"
    holds "\$cases[0].\"$2\" as \$case | all_near(\$case.$3; \$case.rtol)" \
        --slurpfile cases tests/command/cases.json
}

for kernels in plain lapack; do
    for solver in auto cholesky qr svd; do
        check diabetes_matches_exact_arithmetic $kernels $solver 1e-10
    done
    check diabetes_matches_exact_arithmetic $kernels gd 1e-8
    check diabetes_matches_exact_arithmetic $kernels sgd 1e-8
    check nist_has_ten_digits $kernels longley
    check nist_has_ten_digits $kernels norris
    check nist_has_ten_digits $kernels pontius --degree=2
    check nist_has_ten_digits $kernels filip --degree=10
    check nist_has_ten_digits $kernels noint1 --no-intercept
    check nist_has_ten_digits $kernels noint2 --no-intercept
    for name in $(jq -r 'keys[]' tests/command/cases.json); do
        check case_is_right $kernels "$name"
    done
done

columns_can_be_chosen_and_ignored() {
    printf 'id,"a, b",Dose,y\np,0,1,3\nq,1,2,6\nr,0,4,9\ns,1,6,14\n' >"$scratch/t.csv"
    fit plain "$scratch/t.csv" --target Y --features 'dose,a, b'
    holds '[.coefficients[].name] == ["(Intercept)", "Dose", "a, b"] and
        (estimates | all_near([1, 2, 1]; 1e-13))'
    fit plain - --target y --ignore id,dose <"$scratch/t.csv"
    holds 'estimates | all_near([6, 4]; 1e-13)'
}
check columns_can_be_chosen_and_ignored

california_drops_its_blank_bedrooms() {
    fit lapack data/california.csv --target median_house_value \
        --ignore ocean_proximity,split
    holds '.rows_used == 20433 and .rows_dropped == 207 and
        (.warnings[0] | contains("total_bedrooms (207)"))'
}
check california_drops_its_blank_bedrooms

# With the gap filled by 4, y is 1 + 2 x + 3 (site = 9) + ln(z) / ln 2 exactly.
gaps_logarithms_and_categories_reach_the_pipeline() {
    printf 'x,site,z,y\n1,9,1,6\n2,10,2,6\n,9,4,14\n6,10,1,13\n7,9,8,21\n4,,1,0\n4,10,4,11\n' |
        fit plain - --target y --missing median --categorical site --log z
    holds '[.coefficients[].name] == ["(Intercept)", "x", "site=9", "log(z)"] and
        (estimates | all_near([1, 2, 3, 1 / (2 | log)]; 1e-12)) and .rows_dropped == 1 and
        (.warnings[1] | contains("median in x (1)"))'
}
check gaps_logarithms_and_categories_reach_the_pipeline

codes_that_look_like_numbers_keep_their_spelling() {
    printf 'v,y\n1.1,1\n1.10,5\n01,9\n1,2\n' | fit plain - --target y --categorical V
    holds '[.coefficients[].name] == ["(Intercept)", "v=1", "v=1.1", "v=1.10"] and
        (estimates | all_near([9, -7, -8, -4]; 1e-13))'
}
check codes_that_look_like_numbers_keep_their_spelling

with_no_intercept_each_level_gets_its_mean() {
    printf 'g,k,y\na,u,1\na,u,3\nb,u,7\n' | fit plain - --target y --no-intercept
    holds '[.coefficients[].name] == ["g=a", "g=b"] and (estimates | all_near([2, 7]; 1e-13))
        and .warnings == ["k has one level, and so no term"]'
}
check with_no_intercept_each_level_gets_its_mean
