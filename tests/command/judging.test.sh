#!/bin/sh
# Standard errors, weights and cross-validation through the command.
# shellcheck disable=SC2016 # Dollar signs here are jq's.
# shellcheck source=tests/command/command.sh
. tests/command/command.sh
greenhouse=tests/reference/greenhouse.csv

agrees_with_r() {
    fit "$1" $greenhouse --target growth --log light --degree 2 --weights plants --se "$2"
    holds '$r[0] as $r | ([.coefficients[] | .estimate, .std_error, .t, .p_value, .ci_low, .ci_high]
            | all_near([$r["weighted \($kind) \(range(8))"][]]; 1e-9))
        and ([.r2, .adj_r2, .sigma] | all_near($r["weighted r2"] + $r["weighted sigma"]; 1e-12))
        and (.se != "classical" or (.f | near($r["weighted f"][0]; 1e-11)))' \
        --slurpfile r tests/reference/inference.json --arg kind "$2"
}

# clustered_as_in_r KERNELS KEY ARGUMENT...
clustered_as_in_r() {
    kernels=$1 key=$2
    shift 2
    fit "$kernels" $greenhouse --target growth --group plants "$@"
    holds '.se == "cluster" and (.warnings | any(contains("only 6 clusters")))
        and ([(.coefficients[] | .estimate, .std_error, .t, .p_value, .ci_low, .ci_high),
              .f, .f_p_value] | all_near($r[0][$key]; 1e-8))' \
        --slurpfile r tests/reference/inference.json --arg key "$key"
}

# held_out_as_in_scikit_learn KERNELS KEY TOLERANCE ARGUMENT...
held_out_as_in_scikit_learn() {
    kernels=$1 key=$2 tolerance=$3
    shift 3
    fit "$kernels" $greenhouse --target growth --features dose,light "$@"
    holds '.cv.mse | near($all[0][$key]; $tolerance)' --argjson tolerance "$tolerance" \
        --slurpfile all tests/reference/validation.json --arg key "$key"
}

# The chosen strength, given as a number, has the same fit, and strengths on
# either side of it do worse.
the_chosen_penalty_is_the_best() {
    on_wide() { fit lapack tests/reference/wide.csv --target y "$@"; }
    on_wide "$1" cv
    holds '.cv | .chose_penalty and .folds == 10 and (.inner_folds | tostring) == $k' --arg k "$2"
    cp "$out" "$scratch/chosen"
    on_wide "$1" "$(jq .strength "$scratch/chosen")" --cv "$2"
    holds 'estimates == ($c[0] | estimates)' --slurpfile c "$scratch/chosen"
    cp "$out" "$scratch/best"
    for factor in 0.5 2; do
        on_wide "$1" "$(jq ".strength * $factor" "$scratch/chosen")" --cv "$2"
        holds '.cv.mse > $c[0].cv.mse' --slurpfile c "$scratch/best"
    done
}

for kernels in plain lapack; do
    for kind in classical hc0 hc1 hc2 hc3; do
        check agrees_with_r $kernels $kind
    done
    check clustered_as_in_r $kernels clustered
    check clustered_as_in_r $kernels 'clustered weighted' --weights light --se cluster --cv 3
    check held_out_as_in_scikit_learn $kernels plain 1e-9 --cv 3 --group tray
    check held_out_as_in_scikit_learn $kernels ridge 1e-9 --cv loo --group tray --ridge 7
    check held_out_as_in_scikit_learn $kernels lasso 1e-9 --cv 3 --group tray --lasso 0.3
    check held_out_as_in_scikit_learn $kernels weighted 0.01 --cv loo --ridge 7 --weights plants
done
check the_chosen_penalty_is_the_best --ridge loo
check the_chosen_penalty_is_the_best --lasso 10

# The long way: choose and fit without each row, and then score that row.
the_score_of_a_chosen_penalty_is_nested() {
    head -n 13 $greenhouse >"$scratch/all.csv"
    set -- --target growth --features dose,light --cv loo "$1" cv
    for line in $(seq 2 13); do
        sed "${line}d" "$scratch/all.csv" | fit lapack - "$@" --save "$scratch/model.json"
        sed -n "1p;${line}p" "$scratch/all.csv" |
            build/checked/lapack/linreg score "$scratch/model.json" - --json
    done >"$scratch/scores"
    fit lapack "$scratch/all.csv" "$@"
    holds '.cv.folds == "loo" and (.cv.mse | near([$s[].mse] | add / 12; 1e-8))' \
        --slurpfile s "$scratch/scores"
}
check the_score_of_a_chosen_penalty_is_nested --ridge
check the_score_of_a_chosen_penalty_is_nested --lasso

# The noise is so slight that the best penalty is weaker than the path's weakest.
the_search_goes_past_the_path() {
    fit plain tests/command/cases/penalty-grid-edge.csv --target wear --cv loo
    cp "$out" "$scratch/unpenalised"
    fit plain tests/command/cases/penalty-grid-edge.csv --target wear "$1" cv
    holds '.strength <= 3.2e-4 and .cv.mse < 1.5 * $u[0].cv.mse' --slurpfile u "$scratch/unpenalised"
}
check the_search_goes_past_the_path --ridge
check the_search_goes_past_the_path --lasso

two_groups_can_choose_but_not_score() {
    printf 'g,x,y\na,1,1\na,2,6\na,4,11\nb,6,14\nb,7,13\n' |
        fit plain - --target y --ridge cv --group g
    holds '.strength > 0 and .cv.mse == null and (.warnings | any(contains("too few")))'
}
check two_groups_can_choose_but_not_score

classical_errors_can_still_be_asked_for() {
    fit plain $greenhouse --target growth --ignore plants
    cp "$out" "$scratch/ungrouped"
    fit plain $greenhouse --target growth --group plants --cv 3 --se classical
    holds '.se == "classical" and .coefficients == $u[0].coefficients' \
        --slurpfile u "$scratch/ungrouped"
    exits 2 build/checked/plain/linreg fit $greenhouse --target growth --se cluster
    says 'needs --group'
    exits 2 build/checked/plain/linreg fit $greenhouse --target growth --group tray --se hc3
    says '--group goes with'
}
check classical_errors_can_still_be_asked_for

# Each cluster's residuals add up to zero, so they say nothing of its mean.
a_difference_of_whole_clusters_has_no_error() {
    printf 'g,x,y\na,0,1.1\na,0,2.3\na,0,4.7\nb,1,14.1\nb,1,13.3\n' |
        fit plain - --target y --group g
    holds '[.f, (.coefficients[] | .std_error, .p_value)] | all(. == null)'
    holds '.warnings | any(contains("undefined"))'
}
check a_difference_of_whole_clusters_has_no_error

# The mean is 2 where the flag is 0, and 7 where it is 1.
a_flag_has_no_square() {
    printf 'flag,y\n0,1\n0,3\n1,6\n1,8\n' >"$scratch/flag.csv"
    fit plain "$scratch/flag.csv" --target y --degree 2 --save "$scratch/model.json" "$@"
    holds '(estimates | all_near([2, 5]; 1e-14)) and all(.coefficients[]; .identified)'
    holds '.warnings | any(contains("flag^2")) and any(contains("--degree changes nothing"))'
    build/checked/plain/linreg score "$scratch/model.json" "$scratch/flag.csv" --json >"$out"
    holds '.mse | near(1; 1e-14)'
}
check a_flag_has_no_square
check a_flag_has_no_square --stream

a_model_keeps_its_errors() {
    printf 'g,x,y\n' >"$scratch/far.csv"
    for x in 1 2 3 4 5 6 7 8 9 10 11 12 9999; do
        echo "$((x % 4)),$x,$((x * 5 % 7))"
    done >>"$scratch/far.csv"
    fit plain "$scratch/far.csv" --target y --features x --save "$scratch/model.json" "$@"
    cp "$out" "$scratch/report"
    printf 'x\n1\n' | build/checked/plain/linreg predict "$scratch/model.json" - \
        --interval confidence | sed -n '2s/.*/[&]/p' >"$out"
    holds '$r[0].coefficients[0] as $c | .[1:] | all_near([$c.ci_low, $c.ci_high]; 1e-9)' \
        --slurpfile r "$scratch/report"
}
check a_model_keeps_its_errors --no-intercept --group g
check a_model_keeps_its_errors --no-intercept --se hc3

the_seed_deals_the_folds() {
    score() {
        fit plain $greenhouse --target growth --cv 4 "$@"
        jq .cv.mse "$out"
    }
    usual=$(score)
    zero=$(score --seed 0)
    one=$(score --seed 1)
    [ "$usual" = "$zero" ]
    [ "$usual" != "$one" ]
}
check the_seed_deals_the_folds

a_row_of_weight_zero_is_as_if_deleted() {
    report() {
        fit plain - --target growth --weights plants --log light --missing "$1" --cv 4 --se hc1
        jq 'del(.rows_dropped, .warnings)' "$out"
    }
    for how in fail median; do
        report $how <$greenhouse >"$scratch/without"
        { sed 1q $greenhouse && echo ',-5,unheard-of,0,1e9' && sed 1d $greenhouse; } |
            report $how | cmp - "$scratch/without"
    done
}
check a_row_of_weight_zero_is_as_if_deleted

groups_keep_their_spelling_and_are_no_feature() {
    printf 'g,y\n01,1\n01,3\n1,8\n1,10\n,50\n' | fit plain - --target y --cv loo --group g
    holds '(.coefficients | length) == 1 and .rows_dropped == 1 and (.cv.mse | near(50; 1e-14))'
}
check groups_keep_their_spelling_and_are_no_feature

a_penalised_fit_has_no_tests() {
    fit plain $greenhouse --target growth --ridge 1 --se hc3
    holds '[.adj_r2, .sigma, .f, (.coefficients[] | .std_error, .p_value)] | all(. == null)'
    holds '.warnings[0] | contains("biased")'
}
check a_penalised_fit_has_no_tests
