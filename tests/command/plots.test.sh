#!/bin/sh
# Plots, and names that might be taken for code.
# shellcheck source=tests/command/command.sh
. tests/command/command.sh
linreg=$top/build/checked/plain/linreg
diabetes=$top/data/diabetes.csv
cd "$scratch" && top=$scratch || exit

# words FILE prints the text of a picture, which must be well-formed.
words() {
    xmllint --xpath 'string(/*)' "$1" >"$out"
}

each_kind_of_file_is_drawn_in_silence() {
    for file in plot.svg plot.PNG plot.pdf; do
        "$linreg" fit "$diabetes" --target progression --plot $file >"$out" 2>errors
        [ ! -s errors ]
    done
    head -c 4 plot.PNG | grep -q PNG
    pdftotext plot.pdf - | grep -q 'fitted progression'
    words plot.svg
    for title in Residuals 'Normal quantiles' Spread Leverage; do
        says "$title"
    done
}
check each_kind_of_file_is_drawn_in_silence

the_colours_are_the_books() {
    "$linreg" path "$diabetes" --target progression --penalty lasso --plot path.svg >"$out"
    sed -n 's/^[A-Z]* = "#\(..\)\(..\)\(..\)"$/0x\1 0x\2 0x\3/p' "${diabetes%/data/*}/figures/style.gp" >colours
    [ -s colours ]
    while read -r red green blue; do
        says "$(printf 'rgb(%3d, %3d, %3d)' "$red" "$green" "$blue")" path.svg
    done <colours
    words path.svg
    says bmi
}
check the_colours_are_the_books

a_stray_row_is_marked_with_its_line() {
    awk -F, -v OFS=, 'NR == 237 { $3 *= 10 } 1' "$diabetes" |
        "$linreg" fit - --target progression --plot plot.svg >"$out"
    words plot.svg
    [ "$(grep -c '^[[:space:]]*237$' "$out")" -eq 4 ]
}
check a_stray_row_is_marked_with_its_line

# awkward_fits_are_drawn TABLE ARGUMENT...
awkward_fits_are_drawn() {
    table=$1
    shift
    printf '%b' "$table" | "$linreg" fit - --target y --plot plot.svg "$@" >"$out" 2>errors
    ! grep -v '^linreg: warning' errors || fail 'gnuplot complained'
    words plot.svg
}
check awkward_fits_are_drawn 'x,y\n1,2.2\n2,2.2\n3,2.2\n'
check awkward_fits_are_drawn 'x,y\n1,5\n'
check awkward_fits_are_drawn 'y\n1\n2\n4\n'
check awkward_fits_are_drawn 'x,y\n1,1e-90\n2,6e-90\n4,9e-90\n5,8e-90\n'
check awkward_fits_are_drawn 'x,y\n1,1767225601\n2,1767225606\n4,1767225609\n5,1767225608\n' --ridge 1
check awkward_fits_are_drawn 'x,y\n1,1\n2,6\n4,11\n' --lasso 100

a_missing_gnuplot_is_named_and_costs_nothing() {
    echo old >kept.svg
    exits 1 env PATH=/nowhere "$linreg" fit "$diabetes" --target progression \
        --plot kept.svg --save model.json
    says 'gnuplot could not be run'
    says R-squared
    [ "$(cat kept.svg)" = old ] && [ -s model.json ]
}
check a_missing_gnuplot_is_named_and_costs_nothing

# The name is tried as the target, a feature and a level, in every kind of output.
a_name_runs_nothing_and_breaks_nothing() {
    name=$(printf '%b' "$1")
    cell=\"$(printf '%s' "$name" | sed 's/"/""/g')
    printf '%s\n' "$cell\",${cell}2\",g" "1,1,$cell\"" "6,2,$cell\"" 11,4,b 14,6,b "13,7,$cell\"" >t.csv
    {
        "$linreg" fit t.csv --target "$name" --plot fit.svg --save model.json
        "$linreg" fit t.csv --target "$name" --plot fit.pdf --json | jq -e '.rank == 3'
        "$linreg" path t.csv --target "$name" --penalty ridge --plot path.svg
        "$linreg" score model.json t.csv
        "$linreg" predict model.json t.csv | grep -c '^[0-9]' | grep -x 5
    } >all 2>&1
    [ ! -e ran ]
    never_says "$(printf '\033')" all
    never_says warning all
    words path.svg
    says "$2"
    words fit.svg
    says "fitted $2"
}
# shellcheck disable=SC2016 # These must reach the table as they stand.
{
    check a_name_runs_nothing_and_breaks_nothing '`touch ran`' '`touch ran`'
    check a_name_runs_nothing_and_breaks_nothing '$(touch ran)@x' '$(touch ran)@x'
    check a_name_runs_nothing_and_breaks_nothing '";system "touch ran' '";system "touch ran'
    check a_name_runs_nothing_and_breaks_nothing "';!touch ran;'" "';!touch ran;'"
    check a_name_runs_nothing_and_breaks_nothing '=a<b>&#x;{/x}^_%s' '=a<b>?#x;{/x}^_%s'
    check a_name_runs_nothing_and_breaks_nothing 'a\033]0;b\007' 'a?]0;b?'
}

terms_with_one_name_are_told_apart() {
    printf 'a,b,a b,y\n1,2,7,1\n2,1,3,6\n' |
        "$linreg" fit - --target y --degree 2 --ridge 1 --json >"$out"
    jq -e '[.coefficients[].name] | .[3] == "a b" and .[5] == "a b #5"' "$out"
}
check terms_with_one_name_are_told_apart
