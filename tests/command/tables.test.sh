#!/bin/sh
# Tables as people save them: each gives the clean one's result, or a message.
# shellcheck source=tests/command/command.sh
. tests/command/command.sh
linreg=build/checked/plain/linreg

# The estimates are from exact arithmetic on the five rows.
fits_as_the_clean_table() {
    fit plain "$1" --target y --features dose,site
    holds '.rows_used == 5 and
        (estimates | all_near([17837 / 566, -3231 / 566, -18709 / 2264]; 1e-13))'
}

predicts_as_the_clean_table() {
    "$linreg" fit tests/command/forms/clean.csv --target y --save "$scratch/model" >"$out"
    "$linreg" predict "$scratch/model" tests/command/forms/clean.csv >"$scratch/clean"
    "$linreg" predict "$scratch/model" "$1" | grep -v '""' | cmp - "$scratch/clean"
}

for form in tests/command/forms/*.csv; do
    check fits_as_the_clean_table "$form"
    check predicts_as_the_clean_table "$form"
done

# is_refused TABLE PLACE REMEDY
is_refused() {
    printf '%b' "$1" >"$scratch/t.csv"
    exits 1 "$linreg" fit "$scratch/t.csv" --target y
    says "$2"
    says "$3"
}
check is_refused 'x,y\n1,1\ntwo,6\n4,11\n' 'line 3, column 1 (x): "two"' 'correct it'
check is_refused 'x,y\n1,1\n2,-inf\n4,11\n' 'line 3, column 2 (y): "-inf"' 'correct it'
check is_refused 'x,y\n1,1\n2,"6,000"\n4,11\n' 'line 3, column 2 (y): "6,000"' 'thousands'
check is_refused 'x;y\n1;1\n2;6.000\n4;11\n' 'line 3, column 2 (y): "6.000"' '--decimal'
check is_refused 'x,y\n1,1 00\n2,6 000\n' 'line 2, column 2 (y): "1 00"' 'thousands'
check is_refused 'x,y\ng,cm\n1,1\n2,6\n' 'line 2, column 1 (x): "g"' 'correct it'
check is_refused 's,y\nNorth,1\nnorth,6\nb,7\nb,2\n' 'line 3, column s: "north"' '--categorical'
check is_refused 's,y\nup-hill,1\nup hill,6\nb,7\nb,2\n' 'line 3, column s: "up hill"' '--categorical'
check is_refused 'd,y\n1/2/2026,1\n1/2/2026,6\n3/2/2026,7\n' 'line 2, column d: "1/2/2026"' '--ignore'
check is_refused 'id,y\nA17,1\nB22,6\nC31,7\n' 'line 2, column id: "A17"' '--ignore'
check is_refused 'x,x,y\n1,2,3\n' 'line 1: two columns are named "x"' 'rename'
check is_refused 'x,y\n1,1\n2\n4,11\n' 'line 3 has 1 cells' 'mend the row'
check is_refused 'x,y\n1,1\n2,6,7\n4,11\n' 'line 3 has 3 cells' 'mend the row'
check is_refused 'x,y\n1,1\n"2,6\n4,11\n' 'line 3, column 1: a quote' 'put quotes around'
check is_refused '1,1\n2,6\n4,11\n' 'line 1 has numbers' 'add a header'
check is_refused 'x,y\n' 't.csv' 'no rows'
check is_refused '' 't.csv' 'no rows'
check is_refused 'PK\003\004\024\000\006\000' 'line 1' 'save a workbook'
check is_refused '\0320\0317\0021\0340\0241\0261' 'line 1' 'save a workbook'

check is_refused 'x,y\n1,1\n-,6\n4,11\n' '"-" may stand for zero' '--na'
check is_refused 's,y\nY,1\nyes,6\nno,7\nno,2\n' '"Y" may be short for "yes"' '--categorical'
check is_refused 's,y\nFEMALE,1\nF,6\nF,7\nX,2\n' '"F" may be short for "FEMALE"' '--categorical'
check is_refused 'w,y\n12kg,1\n12kg,6\n9kg,7\n' 'a number with a unit' '--categorical'
check is_refused 'w,y\n3 crates,1\n3 crates,6\n4 crates,7\n' 'a number with a unit' '--ignore'
check is_refused 'm,y\n2021-03,1\n2021-03,6\n2021-04,7\n' 'looks like a date' '--categorical'
check is_refused 'index,x,y\n0,5,1\n1,3,6\n2,9,7\n' 'column index only counts' '--features'
check is_refused 'g,y\n\0364\0220\0200\0200,1\n' 'line 2 is not UTF-8' '--encoding'

# on TABLE OPTION... fits y in a table that is written with printf's escapes.
on() {
    printf '%b' "$1" >"$scratch/t.csv"
    shift
    fit plain "$scratch/t.csv" --target y "$@"
}

# are_levels BASELINE OTHER OPTION... The means of the two levels are 2 and 7.
are_levels() {
    baseline=$1 other=$2
    shift 2
    on "g;y\n$baseline;1\n$other;6\n$baseline;3\n$other;8\n" "$@"
    # shellcheck disable=SC2016 # This is jq's variable.
    holds '.coefficients[1].name == "g=" + $other and .warnings == [] and
        (estimates | all_near([2, 5]; 1e-13))' --arg other "$other"
}
check are_levels + -
check are_levels A+ A-
check are_levels A AB
check are_levels N NNE
check are_levels B Baa
check are_levels C C++
check are_levels '<=50K' '>50K'
check are_levels '**' '***'
check are_levels 1Story 2Story
check are_levels 1.5Fin 15Fin
check are_levels 1st 2nd
check are_levels '1. <=Good' '2. >=Very Good'
check are_levels 18-24 65+
check are_levels '(0,10]' '(10,20]'
check are_levels FALSE TRUE
check are_levels M Male --categorical g
check are_levels 10% 20% --categorical g
check are_levels 2026-01-02 2026-01-03 --categorical g
check are_levels 1 missing --categorical g
check are_levels EU NA --na ''
check are_levels '?' oak --na NA

# In each table, y is 1 + 2 X + 3 z.
a_feature_may_count_the_rows() {
    on 'X,y\n1,3\n2,5\n3,7\n'
    holds 'estimates | all_near([1, 2]; 1e-13)'
    on 'X,z,y\n1,0,3\n2,1,8\n3,0,7\n4,2,15\n' --features X,z
    holds 'estimates | all_near([1, 2, 3]; 1e-13)'
    on 'X,z,y\n1,0,3\n2,1,8\n3,0,7\n5,2,17\n'
    holds 'estimates | all_near([1, 2, 3]; 1e-13)'
}
check a_feature_may_count_the_rows

na_is_in_doubt_wherever_it_is_used() {
    printf '%s\n' g,x,y EU,1,1 NA,2,6 SA,4,11 EU,6,14 NA,7,13 SA,8,17 >"$scratch/t.csv"
    for use in --categorical=g '--group=g --cv=2'; do
        # shellcheck disable=SC2086 # A use may be several words.
        exits 1 "$linreg" fit "$scratch/t.csv" --target y $use
        says 'line 3, column g: "NA" may be a missing value'
    done
    fit plain "$scratch/t.csv" --target y --ignore g
    holds '.rows_used == 6'
    fit plain "$scratch/t.csv" --target y --na NA
    holds '.rows_used == 4'
}
check na_is_in_doubt_wherever_it_is_used

# The days are 0, 1, 2 and 3, so the line through 0, 0, 1, 1 is -0.1 + 0.4 day.
every_verb_reads_the_same_table() {
    printf '%s\n' '# a, b, c' 'day         y' '1970-01-01  FALSE' '1970-01-02  FALSE' \
        '..          TRUE' '1970-01-03  TRUE' '1970-01-04  TRUE' '' 'Source: none' >"$scratch/t.txt"
    for how in --json --stream; do
        "$linreg" fit "$scratch/t.txt" --target y --save "$scratch/model" $how >"$out"
        jq -e -L tests/command 'include "compare"; [.terms[].estimate] |
            all_near([-0.1, 0.4]; 1e-13)' "$scratch/model"
    done
    "$linreg" score "$scratch/model" "$scratch/t.txt" --json >"$out"
    holds '.rows_used == 4 and (.mse | near(0.05; 1e-13))'
    "$linreg" predict "$scratch/model" "$scratch/t.txt" | sed -e 1d -e 's/""/null/' | jq -s . >"$out"
    holds 'all_near([-0.1, 0.3, null, 0.7, 1.1]; 1e-13)'
    printf '%s\n' day,y 0,0 1,0 2,1 3,1 | "$linreg" path - --target y --penalty ridge >"$out"
    "$linreg" path "$scratch/t.txt" --target y --penalty ridge | cmp - "$out"
}
check every_verb_reads_the_same_table

# A model that predicts 2 for the first level, and 7 for the second.
# knows_its_levels FIRST SECOND SPELLING OPTION...
knows_its_levels() {
    table="g,y\n$1,1\n$2,6\n$1,3\n$2,8\n" spelling=$3
    shift 3
    on "$table" --save "$scratch/model" "$@"
    printf 'g,y\n%s,0\n' "$spelling" | "$linreg" predict "$scratch/model" - | sed 1d >"$out"
    holds 'near(7; 1e-13)'
}
check knows_its_levels EU NA NA --na ''
check knows_its_levels oak '?' '?' --na NA
check knows_its_levels '**' '***' '***'
check knows_its_levels FALSE TRUE True

# The file is several pieces long, and y is 1 + 2 x wherever x is known.
a_long_file_is_judged_whole() {
    awk 'BEGIN {
        print "X,x,y"
        for (i = 1; i <= 70000; i++) print i "," (i % 1000 ? i % 7 : -99) "," 1 + 2 * (i % 7)
    }' >"$scratch/t.csv"
    exits 1 "$linreg" fit "$scratch/t.csv" --target y --stream
    says 'column X only counts the rows'
    echo 5,1,3 >>"$scratch/t.csv"
    fit plain "$scratch/t.csv" --target y --stream --na -99
    holds '.rows_dropped == 70 and (estimates | all_near([1, 0, 2]; 1e-9))'
}
check a_long_file_is_judged_whole

dates_and_numbers_do_not_stand_for_each_other() {
    on 'd,y\n2021-03-14,1\n2021-03-15,3\n' --save "$scratch/model" "$@"
    printf 'd\n44269\n' >"$scratch/new.csv"
    exits 1 "$linreg" predict "$scratch/model" "$scratch/new.csv"
    says 'd has numbers, but the model was fitted to dates'
    on 'd,y\n44269,1\n44270,3\n' --save "$scratch/model" "$@"
    printf 'd\n2021-03-14\n' >"$scratch/new.csv"
    exits 1 "$linreg" predict "$scratch/model" "$scratch/new.csv"
    says 'd has dates, but the model was fitted to numbers'
}
check dates_and_numbers_do_not_stand_for_each_other
check dates_and_numbers_do_not_stand_for_each_other --stream

the_reader_ignores_a_decimal_comma_locale() {
    mkdir "$scratch/locales"
    localedef -i de_DE -f UTF-8 "$scratch/locales/de_DE.UTF-8"
    exits 0 env LOCPATH="$scratch/locales" CMOCKA_MESSAGE_OUTPUT=TAP build/checked/plain/tests/table
    says 'the_locale_of_the_program_makes_no_difference'
    never_says SKIP
}
[ ! -f /usr/share/i18n/locales/de_DE ] || check the_reader_ignores_a_decimal_comma_locale

too_many_levels_are_refused() {
    awk 'BEGIN { print "g,y"; for (i = 0; i <= 5000; i++) print "g" i "," i }' >"$scratch/t.csv"
    exits 1 "$linreg" fit "$scratch/t.csv" --target y --categorical g
    says 'g has 5001 levels; the limit is 5000'
}
check too_many_levels_are_refused
