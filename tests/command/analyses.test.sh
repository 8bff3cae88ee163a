#!/bin/sh
# Whole analyses from a raw file, and what each option adds. Unless a test says
# otherwise, its numbers are R's, to the digits shown.
# shellcheck disable=SC2016 # Dollar signs here are jq's, and backquotes a formula's.
# shellcheck source=tests/command/command.sh
. tests/command/command.sh
linreg() { build/checked/plain/linreg "$@"; }
penguins() { fit plain data/penguins.csv --formula "$@"; }

two_way_anova_and_its_contrasts() {
    penguins 'body_mass_g ~ species * sex' --against '. ~ . - species:sex' --level 0.9 \
        --test '`species=Chinstrap` - `species=Gentoo`' --test '`sex=male` = 600'
    holds '(.anova | map(.term) == ["species", "sex", "species:sex"] and map(.df) == [2, 1, 2]
            and (map(.f) | all_near([749.016, 387.460, 8.757]; 1e-5)))
        and .against.df == 2 and (.against.p_value | near(0.0001973489; 1e-6)) and (.level | near(0.9; 1e-15))
        and (.tests[0] | [.estimate, .std_error, .ci_low] | all_near([-1152.535, 66.82777, -1262.770]; 1e-6))
        and (.tests | map(.p_holm)) == [2 * .tests[0].p_value, .tests[1].p_value]'
    exits 0 linreg fit data/penguins.csv --formula 'body_mass_g ~ species * sex'
    says 'species:sex       2        1676557     8.7570  0.00020'
    [ "$(wc -l <"$out")" -le 26 ]
}
check two_way_anova_and_its_contrasts

a_baseline_changes_the_coefficients_and_not_the_fit() {
    penguins 'body_mass_g ~ species + factor(year)' --baseline species=Gentoo --baseline year=2009
    holds '(.coefficients | map(.name)) == ["(Intercept)", "species=Adelie", "species=Chinstrap",
        "year=2007", "year=2008"]'
    cp "$out" "$scratch/moved"
    penguins 'body_mass_g ~ species + factor(year)'
    holds '(.aic | near($m[0].aic; 1e-13)) and
        (.coefficients[2].estimate | near(-$m[0].coefficients[1].estimate; 1e-13))' \
        --slurpfile m "$scratch/moved"
}
check a_baseline_changes_the_coefficients_and_not_the_fit

an_influential_row_is_found_named_and_left_out() {
    fit plain data/stackloss.csv --target loss --rows "$scratch/rows.csv"
    holds '[.coefficients[1:][].vif] | all_near([2.90648, 2.57263, 1.33359]; 1e-5)'
    paste -s -d ';' "$scratch/rows.csv" | jq -R . >"$out"
    holds 'records | length == 21 and (.[20] | [.line, .studentised, .cooks] | all_near([22, -3.33049, 0.692]; 1e-5))'
    printf '"",x,y\n=A1,1,1\n"Lee, B",2,6\nc,4,11\nd,6,14\ne,7,13\n' >"$scratch/t.csv"
    exits 0 linreg fit "$scratch/t.csv" --target y --id '' --rows "$scratch/rows.csv"
    says "Cook's distance is above 1 for"
    says '=A1 on line 2 (1.14)'
    says "2,'=A1,3," "$scratch/rows.csv"
    says '3,"Lee, B",5,' "$scratch/rows.csv"
    fit plain "$scratch/t.csv" --target y --id '' --omit 'Lee, B,6'
    holds '.rows_used == 3
        and (.coefficients[1].estimate | near(101 / 38; 1e-14))'
}
check an_influential_row_is_found_named_and_left_out

dependent_errors() {
    fit plain data/grunfeld.csv --formula 'invest ~ value + capital' --group firm
    holds '[.coefficients[1:][].std_error] | all_near([0.0162004, 0.0854778]; 1e-5)'
    fit plain data/co2.csv --formula 'co2 ~ I(date / 365.25)'
    holds '(.durbin_watson | near(0.0331001; 1e-5)) and (.warnings[-1] | contains("--se hac"))'
    fit plain data/co2.csv --formula 'co2 ~ I(date / 365.25)' --se hac --lags 104
    holds '.lags == 104 and (.coefficients[1].std_error | near(0.0369356; 1e-5))'
}
check dependent_errors

# HC3 gives 0.0664 and HC0 0.0518.
the_bootstrap_is_seeded_and_near_the_sandwich() {
    fit plain data/engel.csv --target food --se bootstrap --draws 500 --save "$scratch/model"
    holds '.draws == 500 and (.coefficients[1].std_error | . > 0.04 and . < 0.07)'
    cp "$out" "$scratch/first"
    fit plain data/engel.csv --target food --se bootstrap --draws 500
    cmp "$out" "$scratch/first"
    fit plain data/engel.csv --target food --se bootstrap --draws 500 --seed 1
    holds '.coefficients != $f[0].coefficients' --slurpfile f "$scratch/first"
    exits 0 linreg predict "$scratch/model" data/engel.csv --interval confidence
}
check the_bootstrap_is_seeded_and_near_the_sandwich

selection_gives_terms_and_no_p_values() {
    fit plain data/diabetes.csv --target progression --select best --by bic --save "$scratch/model"
    holds '.selected == ["sex", "bmi", "bp", "s3", "s5"] and .anova == null and .f_p_value == null
        and all(.coefficients[]; .p_value == null and .ci_low == null)'
    printf 'sex,bmi,bp,s3,s5\n1,25,90,50,4.5\n' >"$scratch/t.csv"
    exits 0 linreg predict "$scratch/model" "$scratch/t.csv"
    fit plain data/diabetes.csv --target progression --select forward --by bic
    holds '.selected == ["sex", "bmi", "bp", "s1", "s2", "s5"]'
    fit plain data/diabetes.csv --target progression --select backward --by cv --cv 4
    holds '(.cv_curve | min_by(.mse).terms) == (.selected | length) and .cv.chose_terms'
}
check selection_gives_terms_and_no_p_values

the_one_standard_error_rule_reads_the_curve() {
    fit plain data/diabetes.csv --target progression "$1" cv1se --cv 4
    holds '(.cv_curve | min_by(.mse) | .mse + .std_error) as $limit
        | .strength == (.cv_curve | map(select(.mse <= $limit).strength) | max)'
}
check the_one_standard_error_rule_reads_the_curve --ridge
check the_one_standard_error_rule_reads_the_curve --lasso

a_logged_response_comes_back_in_its_own_units() {
    fit plain data/engel.csv --formula 'log(food) ~ log(income)' --save "$scratch/model"
    holds '.target == "food" and .response == "log(food)" and (.smearing | near(1.00914; 1e-5))'
    linreg score "$scratch/model" data/engel.csv --json >"$out"
    holds '(.rmse | near(0.136207; 1e-5)) and .unlogged.rmse > 100'
    printf 'income\n1000\n90000\n' >"$scratch/t.csv"
    exits 0 linreg predict "$scratch/model" "$scratch/t.csv"
    says 'prediction,mean'
    says 'extrapolating for line 3'
    fit plain data/engel.csv --formula 'sqrt(food) ~ income' --save "$scratch/model"
    exits 0 linreg predict "$scratch/model" "$scratch/t.csv"
    says 'the predictions are of sqrt(food)'
}
check a_logged_response_comes_back_in_its_own_units

# The file of one row has one level, no spread, and no room for knots.
a_row_is_predicted_alike_in_any_company() {
    penguins 'body_mass_g ~ ns(bill_length_mm, 4) * sex + poly(flipper_length_mm, 3) + factor(year)' \
        --missing median --save "$scratch/model"
    linreg predict "$scratch/model" data/penguins.csv --interval prediction >"$scratch/all"
    for line in 2 180 345; do
        sed -n "1p;${line}p" data/penguins.csv >"$scratch/one.csv"
        linreg predict "$scratch/model" "$scratch/one.csv" --interval prediction >"$out"
        sed -n "1p;${line}p" "$scratch/all" | cmp - "$out"
    done
}
check a_row_is_predicted_alike_in_any_company

an_empty_cell_is_suspected() {
    penguins 'body_mass_g ~ species * island' --omit 2
    holds '.anova[2].df == 0 and (.warnings | any(contains("combination of levels may have no rows"))
        and any(contains("left out line 2 of the file")))'
}
check an_empty_cell_is_suspected

codes_inside_factor_keep_their_spelling() {
    printf 'zip,y\n01234,1\n01234,2\n1234,5\n1234,7\n' >"$scratch/t.csv"
    fit plain "$scratch/t.csv" --formula 'y ~ factor(zip)' --save "$scratch/model"
    linreg score "$scratch/model" "$scratch/t.csv" --json >"$out"
    holds '.rows_used == 4 and (.mse | near(0.625; 1e-14))'
}
check codes_inside_factor_keep_their_spelling

a_path_takes_a_formula() {
    exits 0 linreg path data/penguins.csv --formula 'log(body_mass_g) ~ sex * year' --penalty lasso
    says 'alpha,(Intercept),sex=male,year,sex=male year'
}
check a_path_takes_a_formula

a_mistake_is_marked() {
    exits 1 linreg fit data/penguins.csv --formula 'year ~ sex + speceis'
    says 'the nearest is "species"'
    says '  year ~ sex + speceis'
    grep -qx '               ^' "$out"
    exits 2 linreg fit no-such-file.csv --formula 'größe ~ (a + b'
    grep -qx '                ^' "$out"
}
check a_mistake_is_marked

# refuses STATUS MESSAGE OPTION...
refuses() {
    status=$1 message=$2
    shift 2
    exits "$status" linreg fit data/penguins.csv --formula 'body_mass_g ~ species + year' "$@"
    says "$message"
}
check refuses 1 'not nested' --against 'body_mass_g ~ island'
check refuses 1 'one response' --against 'log(body_mass_g) ~ year'
check refuses 1 'it has Adelie, Chinstrap, Gentoo' --baseline species=Emperor
check refuses 1 'no category of the model' --baseline sex=male
check refuses 1 'two baselines' --baseline species=Adelie --baseline species=Gentoo
check refuses 1 'no row is on line "999"' --omit 3,999
check refuses 1 "or --id '' for" --omit minister
check refuses 1 'the nearest is `species=Chinstrap`' --test 'species == 0'
check refuses 2 'by --baseline' --against 'body_mass_g ~ relevel(species, "Gentoo")'
check refuses 2 'no random effects' --against 'body_mass_g ~ year + (1 | island)'
check refuses 2 'no comparisons' --against 'body_mass_g ~ I(year > 2007)'
check refuses 1 'no row has the label "3"' --id year --omit 3
check refuses 1 'also to be ignored' --ignore year
check refuses 1 'at least 2 clusters' --id island --omit Dream,Torgersen --group island
check refuses 1 'lags' --se hac --lags 1000
check refuses 1 'draws' --se bootstrap --draws 99999999
check refuses 2 '--formula takes the place' --degree 2
check refuses 2 'cannot go with --formula' --stream
check refuses 2 'need standard errors' --test year --ridge 1
check refuses 2 'need standard errors' --against 'body_mass_g ~ 1' --select best
check refuses 2 'need standard errors' --level 0.9 --se none
check refuses 2 '--select cannot go with --se' --select best --se hc3
check refuses 2 '--select cannot go with --ridge' --select best --lasso 1
check refuses 2 'cannot go with --ridge' --se bootstrap --ridge cv
check refuses 2 '--by goes with' --by bic
check refuses 2 '--lags goes with' --lags 3
check refuses 2 '--draws goes with' --draws 100
check refuses 2 '--group goes with' --group island --se hac
check refuses 2 '--show goes with' --show fit
check refuses 2 '--show cv goes with' --show cv --plot p.svg
check refuses 2 'between 0 and 1' --level 95
check refuses 2 'a file of its own' --rows m --save m

a_search_too_large_is_refused() {
    exits 1 linreg fit data/diabetes.csv --formula 'progression ~ .^3' --select best
    says 'terms'
    never_says 'Estimate'
}
check a_search_too_large_is_refused
