#!/bin/sh
# Panels: firms that are seen for a few years each.
# shellcheck source=tests/command/command.sh
. tests/command/command.sh
linreg() { build/checked/plain/linreg "$@"; }
table=$scratch/panel.csv

# panel FIRMS YEARS RHO makes one with AR(1) errors. dist is fixed for a firm.
panel() {
    awk -v firms="$1" -v years="$2" -v rho="$3" '
        function noise() { s = s * 16807 % 2147483647; return s / 2147483647 - 0.5 }
        BEGIN {
            s = 12345
            print "firm,year,dist,x,w,y"
            for (f = 1; f <= firms; f++) {
                dist = noise()
                e = noise() / sqrt(1 - rho * rho)
                for (t = 1; t <= years; t++) {
                    x = noise()
                    e = rho * e + noise()
                    w = 1 + (f + t) % 3
                    print f "," t "," dist "," x "," w "," f % 7 + x + e
                }
            }
        }' >"$table"
}
effects='y ~ x + factor(year) + factor(firm)'

independent_errors_get_no_caution() {
    panel 400 "$1" 0
    fit plain "$table" --formula "$effects"
    holds '.durbin_watson > 2.5 and .warnings == []'
}
check independent_errors_get_no_caution 2
check independent_errors_get_no_caution 3

# The means are tr(MA) / (m - p), by tests/reference/panel-watson.R.
correlated_errors_are_judged_against_the_mean() {
    panel 60 5 0.9
    mean=$1
    shift
    fit plain "$table" --formula "$effects" "$@"
    says "where independent errors give $mean)"
}
check correlated_errors_are_judged_against_the_mean 2.39
check correlated_errors_are_judged_against_the_mean 2.39 --solver qr
check correlated_errors_are_judged_against_the_mean 2.37 --weights w
check correlated_errors_are_judged_against_the_mean 2.37 --weights w --solver qr

a_short_panel_can_be_correlated_with_a_statistic_above_2() {
    panel 1500 3 0.9
    fit plain "$table" --formula "$effects"
    holds '.durbin_watson > 2 and (.warnings[-1] | contains("serially"))'
}
check a_short_panel_can_be_correlated_with_a_statistic_above_2

a_category_does_not_hide_the_column_that_depends_on_it() {
    panel 60 3 0
    exits 0 linreg fit "$table" --formula 'y ~ x + factor(firm) + dist' --save "$scratch/m.json"
    says 'determine (Intercept), firm (59 columns), dist'
    exits 0 linreg predict "$scratch/m.json" "$table"
    says 'slopes of firm (59 columns), dist'
}
check a_category_does_not_hide_the_column_that_depends_on_it

levels_within_clusters_are_named_as_the_cause() {
    panel 60 3 0
    echo '61,1,0,0,1,0' >>"$table"
    set -- fit "$table" --formula "$effects" --group firm
    exits 0 linreg "$@" --save "$scratch/m.json" --plot "$scratch/p.svg" --show fit
    says 'one cluster alone decides each level of firm'
    never_says leverage
    says 'one cluster alone' "$scratch/p.svg"
    exits 0 linreg predict "$scratch/m.json" "$table" --interval prediction
    says 'one cluster alone decides the prediction'
    exits 1 linreg "$@" --cv 5
    says 'each level of firm lies within one; leave out that category, or --group'
    exits 0 linreg fit "$table" --formula 'y ~ x + factor(year)' --group firm --cv 5
}
check levels_within_clusters_are_named_as_the_cause

# A line of its own fits a firm of two rows exactly, so it changes nothing else.
a_firm_of_two_rows_with_its_own_trend_has_no_say() {
    panel 8 5 0
    set -- "$table" --formula 'y ~ x + factor(firm) * year' --se hc0
    fit plain "$@"
    error=$(jq '.coefficients[] | select(.name == "x") | .std_error' "$out")
    printf '9,1,0,0.3,1,2\n9,2,0,0.1,1,7\n10,3,0,0.2,1,1\n10,5,0,0.4,1,3\n' >>"$table"
    fit plain "$@"
    holds ".coefficients[] | select(.name == \"x\") | .std_error | near($error; 1e-9)"
    says 'leverage of 1 (line 42, line 43, line 44, line 45)'
}
check a_firm_of_two_rows_with_its_own_trend_has_no_say

the_habits_of_other_programs_get_advice() {
    panel 200 6 0
    exits 2 linreg fit "$table" --formula 'y ~ x | firm + year'
    says 'write fixed effects as categories'
    exits 2 linreg fit "$table" --target y --cluster firm
    says 'clustered by --group'
    exits 1 linreg fit "$table" --formula 'y ~ factor(firm) * factor(year) + x + dist'
    says 'use fewer interactions or levels'
}
check the_habits_of_other_programs_get_advice

hopeless_products_are_refused() {
    panel 200 3 0
    awk -F, 'NR == 1 { print "a,b,y"; next } { print $4 "," $4 + $3 / 20 "," $6 }' "$table" >"$scratch/t.csv"
    exits 1 linreg fit "$scratch/t.csv" --target y --degree 20
    says 'cannot tell even the products'
}
check hopeless_products_are_refused
