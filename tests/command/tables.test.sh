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
check is_refused 'x,y\n1,1 000\n2,6 000\n' 'line 2, column 2 (y): "1 000"' 'thousands'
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

too_many_levels_are_refused() {
    awk 'BEGIN { print "g,y"; for (i = 0; i <= 5000; i++) print "g" i "," i }' >"$scratch/t.csv"
    exits 1 "$linreg" fit "$scratch/t.csv" --target y --categorical g
    says 'g has 5001 levels; the limit is 5000'
}
check too_many_levels_are_refused
