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

# held_out_as_in_scikit_learn KERNELS KEY ARGUMENT...
held_out_as_in_scikit_learn() {
    kernels=$1 key=$2
    shift 2
    fit "$kernels" $greenhouse --target growth --features dose,light "$@"
    holds '.cv.mse | near($all[0][$key]; 1e-9)' \
        --slurpfile all tests/reference/validation.json --arg key "$key"
}

# The chosen strength, given as a number, has the same score and the same fit,
# and strengths on either side of it do worse.
the_chosen_penalty_is_the_best() {
    on_wide() { fit lapack tests/reference/wide.csv --target y "$@"; }
    on_wide "$1" cv
    holds ".cv.chose_penalty and .cv.folds == ($2 | if . == 0 then \"loo\" else . end)"
    cp "$out" "$scratch/chosen"
    for factor in 1 0.5 2; do
        on_wide "$1" "$(jq ".strength * $factor" "$scratch/chosen")" --cv "$3"
        holds 'if $factor == 1 then (.cv.mse | near($c[0].cv.mse; 1e-8))
                and estimates == ($c[0] | estimates)
            else .cv.mse > $c[0].cv.mse end' \
            --slurpfile c "$scratch/chosen" --argjson factor $factor
    done
}

for kernels in plain lapack; do
    for kind in classical hc0 hc1 hc2 hc3; do
        check agrees_with_r $kernels $kind
    done
    check held_out_as_in_scikit_learn $kernels plain --cv 3 --group tray
    check held_out_as_in_scikit_learn $kernels ridge --cv loo --group tray --ridge 7
    check held_out_as_in_scikit_learn $kernels lasso --cv 3 --group tray --lasso 0.3
    check held_out_as_in_scikit_learn $kernels weighted --cv loo --ridge 7 --weights plants
done
check the_chosen_penalty_is_the_best --ridge 0 loo
check the_chosen_penalty_is_the_best --lasso 10 10

the_seed_deals_the_folds() {
    score() {
        fit plain $greenhouse --target growth --cv 4 "$@"
        jq .cv.mse "$out"
    }
    [ "$(score)" = "$(score --seed 0)" ]
    [ "$(score)" != "$(score --seed 1)" ]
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
