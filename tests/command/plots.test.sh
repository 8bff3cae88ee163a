#!/bin/sh
# Plots, and names that might be taken for code.
# shellcheck source=tests/command/command.sh
. tests/command/command.sh
linreg=$top/build/checked/plain/linreg
diabetes=$top/data/diabetes.csv
penguins=$top/data/penguins.csv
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
for kind in fit added; do
    check awkward_fits_are_drawn 'x,y\n1,2.2\n2,2.2\n3,2.2\n' --show $kind
    check awkward_fits_are_drawn 'x,y\n1,2\n2,5\n' --show $kind
    check awkward_fits_are_drawn 'x,y\n1e80,1e-90\n2e80,6e-90\n4e80,9e-90\n' --show $kind
    check awkward_fits_are_drawn 'x,g,y\n1,a,1\n2,a,6\n4,a,9\n5,b,8\n' --show $kind --no-intercept
    check awkward_fits_are_drawn 'x,z,y\n1,3,1\n,4,6\n4,,9\n5,1,8\n7,2,8\n' --show $kind --missing median
done
check awkward_fits_are_drawn 'x,y\n1,1\n2,6\n4,11\n5,9\n' --show cv --ridge cv
check awkward_fits_are_drawn 'x,y\n1,1\n2,6\n4,11\n' --show fit --lasso 100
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
    [ "$(cat kept.svg)" = old ]
    [ -s model.json ]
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
        "$linreg" path t.csv --target "$name" --penalty ridge --plot path.png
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
    pdftotext fit.pdf "$out"
    says "fitted $2"
}
# shellcheck disable=SC2016 # These must reach the table as they stand.
{
    check a_name_runs_nothing_and_breaks_nothing '`touch ran`' '`touch ran`'
    check a_name_runs_nothing_and_breaks_nothing '$(touch ran)@x' '$(touch ran)@x'
    check a_name_runs_nothing_and_breaks_nothing '";system "touch ran' '";system "touch ran'
    check a_name_runs_nothing_and_breaks_nothing "';!touch ran;'" "';!touch ran;'"
    check a_name_runs_nothing_and_breaks_nothing '=a<b>&#x;{/x}^_%s' '=a<b>&#x;{/x}^_%s'
    for name in 'a]]>b' '<![CDATA[a]]>' '<b>a</b><!--' '&amp;&#65;&#x41;&' '@greater#;"'; do
        check a_name_runs_nothing_and_breaks_nothing "$name" "$name"
    done
    check a_name_runs_nothing_and_breaks_nothing 'a\0134n\0134U+0041\0134101' 'a\n\U+0041\101'
    check a_name_runs_nothing_and_breaks_nothing 'a\033]0;b\007' 'a?]0;b?'
}

a_line_break_in_a_name_stays_in_its_label() {
    printf '"a\n!touch ran",y\n1,2\n2,5\n4,6\n' |
        "$linreg" path - --target y --penalty ridge --plot path.svg >"$out"
    [ ! -e ran ]
    words path.svg
    grep -q 'a.!touch ran' "$out"
}
check a_line_break_in_a_name_stays_in_its_label

# The name is a row's label, a level on an axis and in a key, and a held level.
a_label_stays_text() {
    cell=\"$(printf '%s' "$1" | sed 's/"/""/g')\"
    printf '%s\n' id,g,h,x,y "$cell,$cell,$cell,9,40" "b,$cell,$cell,2,6" "c,$cell,u,4,11" \
        "d,v,$cell,6,14" e,v,u,7,13 "f,v,$cell,3,9" "g,$cell,u,1,1" >t.csv
    for plot in 'diagnostics y~x' 'added y~x' 'fit y~g' 'fit y~x+g' 'fit y~x+g+h'; do
        "$linreg" fit t.csv --id id --show "${plot% *}" --formula "${plot#* }" --plot plot.svg \
            >"$out" 2>errors
        ! grep -v '^linreg: ' errors || fail 'gnuplot complained'
        words plot.svg
        says "$1"
    done
    says "h = $1"
    [ ! -e ran ]
}
# shellcheck disable=SC2016 # These must reach the table as they stand.
for name in '`touch ran`' '";system "touch ran' "';!touch ran;'" 'a]]>&#x;<b>' 'a% %s%n {/x}^_' e \
    'a%%%%%%%%%%%%%%%%%%%%%%s'; do
    check a_label_stays_text "$name"
done

# shows 'WORDS|WORDS' ARGUMENT...
shows() {
    wanted=$1
    shift
    "$linreg" fit "$@" --plot plot.svg >"$out" 2>errors
    ! grep -v '^linreg: ' errors || fail 'gnuplot complained'
    words plot.svg
    printf '%s\n' "$wanted" | tr '|' '\n' >wanted
    while read -r phrase; do
        says "$phrase"
    done <wanted
}
check shows 'adjusted log(body_mass_g)|sex = male|Chinstrap|90% confidence band (hc3' "$penguins" \
    --formula 'log(body_mass_g) ~ bill_depth_mm * species + sex' --show fit --level 0.9 --se hc3
check shows 'Torgersen|confidence intervals|do not determine' "$penguins" \
    --formula 'body_mass_g ~ species * island' --show fit
check shows 'weighted by bp|no standard errors|log(bmi)' "$diabetes" \
    --formula 'progression ~ log(bmi)' --weights bp --se none --show fit
check shows '1970|date' "${diabetes%/*}/co2.csv" --formula 'co2 ~ ns(date, 3)' --show fit
check shows 'slope 5.603|s6' "$diabetes" --target progression --show added
check shows 'categories are not shown|bmi' "$diabetes" --formula 'progression ~ bmi + factor(age)' \
    --show added
check shows 'Dependent columns|bp' "$diabetes" --formula 'progression ~ bp + s1 + I(2 * s1)' --show added
check shows 'alpha|strongest within' "$diabetes" --formula 'progression ~ bmi + bp' --lasso cv1se --show cv
check shows 'number of terms|fewest within' "$diabetes" --formula 'progression ~ bmi + age + s5' \
    --select forward --by cv --show cv

# librsvg refuses a mark of size 0, and gnuplot 6 likes to put a white one on each bar.
error_bars_have_no_hidden_marks() {
    shows Gentoo "$penguins" --formula 'body_mass_g ~ species' --show fit
    never_says 'scale(0.00)' plot.svg
    never_says "color='white'/>" plot.svg
}
check error_bars_have_no_hidden_marks

a_search_plots_only_the_terms_that_it_kept() {
    for kind in fit added; do
        shows bmi "$diabetes" --formula 'progression ~ s2 + bmi + s5' --select best --by bic --show $kind
        never_says s2
    done
}
check a_search_plots_only_the_terms_that_it_kept

# is_refused CAUSE KIND FORMULA
is_refused() {
    echo old >kept.svg
    exits 1 "$linreg" fit "$diabetes" --show "$2" --formula "progression ~ $3" --plot kept.svg
    says "$1"
    [ "$(cat kept.svg)" = old ]
}
check is_refused 'no column that varies' fit 1
check is_refused 'age has 58 levels' fit 'factor(age)'
check is_refused 'room for 25' added '.^2'
check is_refused 'no feature' added 1

a_slice_that_the_data_never_vary_is_refused() {
    printf 'x,z,y\n1,2,1\n2,4,6\n4,8,11\n6,12,14\n' >t.csv
    exits 1 "$linreg" fit t.csv --target y --show fit --plot plot.svg
    says 'do not determine the fit as x varies'
}
check a_slice_that_the_data_never_vary_is_refused

# script_of ARGUMENT... leaves in `script` what gnuplot would be given.
script_of() {
    mkdir -p mock
    printf '#!/bin/sh\nexec cat\n' >mock/gnuplot
    chmod +x mock/gnuplot
    PATH=$scratch/mock:$PATH "$linreg" fit - --target y --plot script.svg "$@" >"$out"
    mv script.svg script
}

# block N prints the script's Nth list of data, counting from 0.
block() {
    awk -v n="$1" '/^e$/ { k++; next } k == n && /^[-0-9]/' script
}

# gnuplot 6 warns of each '-' in a multiplot, and 5 does not.
panels_read_only_named_blocks() {
    printf 'x,y\n1,1\n2,6\n4,11\n6,14\n7,13\n' | script_of --show "$1"
    says 'set multiplot' script
    never_says "'-'" script
}
check panels_read_only_named_blocks diagnostics
check panels_read_only_named_blocks added

# At a dose of 1 the seedlings' line is 3, with the variance 14/3 * 71/130, and t is
# 2.353363 for 90 per cent.
the_band_is_the_confidence_interval() {
    printf 'x,y\n1,1\n2,6\n4,11\n6,14\n7,13\n' | script_of --show fit --level 0.9
    [ "$(block 0 | xargs)" = '1 1 2 6 4 11 6 14 7 13' ]
    block 1 | awk 'NR == 1 { reach = 2.353363 * sqrt(14 / 3 * 71 / 130)
        right = $1 == 1 && $2 == 3 && ($4 - 3 - reach) ^ 2 + (3 - $3 - reach) ^ 2 < 1e-9 }
        END { exit !(right && $1 == 7 && $2 == 15) }'
}
check the_band_is_the_confidence_interval

# These are the seedlings' growths plus 10 z. The column z is orthogonal to the ones, the
# doses and their residuals, and its median is 0.
other_columns_are_taken_out_of_the_rows() {
    table='x,z,y\n1,2,21\n2,-3,-24\n4,0,11\n6,3,44\n7,-2,-7\n'
    printf '%b' "$table" | script_of --show fit
    [ "$(block 0 | xargs)" = '1 1 2 6 4 11 6 14 7 13' ]
    printf '%b' "$table" | script_of --show added
    [ "$(block 0 | awk '{ printf "%.0f %.0f ", $1 + 4, $2 + 9 }')" = '1 1 2 6 4 11 6 14 7 13 ' ]
}
check other_columns_are_taken_out_of_the_rows

# Three levels, each sorted by y. Least squares makes a level's weighted residuals sum
# to zero, and without weights the fitted values are the means 14.5, 114.5 and 214.5.
the_trend_has_one_point_for_each_tied_value() {
    awk 'BEGIN { print "g,w,y"
        for (i = 0; i < 90; i++) print "g" int(i / 30) "," 1 + i % 30 "," 100 * int(i / 30) + i % 30 }' |
        script_of --features g "$@"
    block 1 >trend
    [ "$(wc -l <trend)" -eq 3 ]
    awk '$2 * $2 > 1e-20 { exit 1 }' trend
    [ $# -gt 0 ] || [ "$(cut -d ' ' -f 1 trend | xargs)" = '14.5 114.5 214.5' ]
}
check the_trend_has_one_point_for_each_tied_value
check the_trend_has_one_point_for_each_tied_value --weights w

# poppler gives the box of each word. The three stray rows are alike, or nearly so.
no_two_words_overlap() {
    awk -v step="$1" -v base="$2" -v unit="$3" 'BEGIN { print "x,y"
        for (i = 0; i < 1200; i++) printf "%d,%.12g\n", i % 5, base + unit * (i % 5 + i % 3)
        for (i = 0; i < 3; i++) printf "%g,%.12g\n", 4 - i * step, base + unit * (30 + i * step) }' |
        "$linreg" fit - --target y --plot plot.pdf >"$out"
    pdftotext -bbox plot.pdf boxes
    [ "$(grep -c '>120[234]</word>' boxes)" -eq 12 ]
    awk -F '"' '/<word/ {
        for (k = 0; k < n; k++) if ($2 < right[k] && $6 > left[k] && $4 < foot[k] && $8 > head[k]) {
            print; exit 1 }
        k = n++; left[k] = $2; head[k] = $4; right[k] = $6; foot[k] = $8 }' boxes
}
check no_two_words_overlap 0 0 1
check no_two_words_overlap 0.1 0 1
check no_two_words_overlap 0 -0.002 6e-7

# path_header_is PENALTY NAMES HEADER
path_header_is() {
    printf '%s,y\n1,2,1\n2,1,6\n4,4,7\n' "$2" | "$linreg" path - --target y --penalty "$1" >"$out"
    [ "$(head -n 1 "$out")" = "$3" ]
}
check path_header_is ridge lambda,alpha 'lambda,(Intercept),lambda #1,alpha'
check path_header_is lasso lambda,alpha 'alpha,(Intercept),lambda,alpha #2'
check path_header_is ridge 'lambda #2,lambda' 'lambda,(Intercept),lambda #2,lambda #2 #2'
check path_header_is ridge "=a,'=a" "lambda,(Intercept),'=a,'=a #2"

terms_with_one_name_are_told_apart() {
    printf 'a,b,a b,y\n1,2,7,1\n2,1,3,6\n3,5,4,2\n' |
        "$linreg" fit - --target y --degree 2 --ridge 1 --json >"$out"
    jq -e '[.coefficients[].name] | .[3] == "a b" and .[5] == "a b #5"' "$out"
}
check terms_with_one_name_are_told_apart
