#!/bin/sh
# What `linreg` shows a person: the report, errors, and exit statuses.
# shellcheck source=tests/harness.sh
. tests/harness.sh

linreg() {
    "$top/build/checked/plain/linreg" "$@"
}

# on TABLE ARGUMENT... fits y in a table that is written with printf's escapes.
on() {
    printf '%b' "$1" >"$scratch/t.csv"
    shift
    linreg fit "$scratch/t.csv" --target y "$@"
}

the_report_is_readable() {
    exits 0 build/bin/linreg fit data/diabetes.csv --target progression
    says 'Rows: 442 used, 0 dropped.'
    says 'bmi               5.602962     0.7171     7.81  4.3e-14      4.1935      7.0124'
    says 'MSE                       2859.696'
    says 'F(10, 431) = 46.27'
    ! grep '.\{81\}' "$out"
}
check the_report_is_readable

what_is_undefined_is_called_so() {
    exits 0 on 'x,y\n1,2.2\n2,2.2\n3,2.2\n'
    says 'R-squared                undefined'
    says 'linreg: warning: the target never varies'
}
check what_is_undefined_is_called_so

a_copy_rounded_to_six_digits_is_named() {
    exits 0 on 'f,dose,c,y\n50,1,10,1\n61,2,16.1111,6\n70,4,21.1111,11\n81,6,27.2222,14\n44,7,6.66667,13\n'
    says 'nearly dependent, so a little rounding can greatly change the slopes of f, c;'
}
check a_copy_rounded_to_six_digits_is_named

penalised_powers_of_a_year_get_a_warning() {
    exits 0 on 'year,y\n2001,4\n2002,1\n2003,0\n2004,1\n' --degree 2 --ridge 0.01
    says 'subtract a typical value from year'
}
check penalised_powers_of_a_year_get_a_warning

# bad_data MESSAGE TABLE ARGUMENT...
bad_data() {
    message=$1
    shift
    exits 1 on "$@"
    says "linreg: $scratch/t.csv: "
    says "$message"
}
check bad_data 'line 3, column 1 (x): "2o" is not a number' 'x,y\n1,1\n2o,6\n4,11\n'
check bad_data 'line 2, column id: "p" looks like a label' 'id,y\np,1\nq,6\nr,7\n'
check bad_data 'is spelt almost like' 's,y\nNorth,1\nnorth.,6\nsouth,7\nsouth,2\n'
check bad_data 'line 3, column s' 's,y\ncaf\0303\0251,1\nCAFE\0314\0201,6\nbar,7\nbar,2\n'
check bad_data 'a number with a unit' 'w,y\n\0342\0202\02545,1\n\0342\0202\02545,6\n'
check bad_data 'looks like a date' 'd,y\n01/02/2026,1\n01/02/2026,6\n02/02/2026,7\n'
check bad_data 'a number with a unit' 'w,y\n12 kg,1\n12 kg,6\n9 kg,7\n'
check bad_data 'line 2, column 2 (y): "a" is text' 'x,y\n1,a\n2,a\n'
check bad_data 'line 4, column x: a logarithm' 'x,y\n1,1\n\n0,6\n' --log x
check bad_data 'and y is not one' 'x,y\n1,1\n2,6\n' --log y
check bad_data 'missing in x (1), first on line 3' 'x,y\n1,1\n,6\n' --missing fail
check bad_data 'use at most 1.999' 'x,y\n1,1\n2,6\n4,11\n' --solver gd --rate 2.1
check bad_data 'diverged' 'x,y\n1,1\n2,6\n4,11\n' --solver sgd --rate 50
check bad_data 'would need about' 'x,y\n1,1\n2,6\n4,11\n' --solver gd --rate 1e-9
check bad_data 'line 3, column w: a weight must be 0 or more' 'x,w,y\n1,1,1\n2,-1,6\n' --weights w
check bad_data 'no row has a weight above 0' 'x,w,y\n1,0,1\n2,0,6\n' --weights w
check bad_data '"a" is text' 'x,w,y\n1,a,1\n2,a,6\n' --weights w
check bad_data 'of which there are 2' 'x,y\n1,1\n2,6\n' --cv 3
check bad_data 'each value of g, of which there are 1' 'g,y\na,1\na,6\n' --cv loo --group g
check bad_data '"a." is spelt almost like "A"' 'g,y\nA,1\na.,6\nb,2\n' --cv 2 --group g
check bad_data 'no column is named "y"; the header has a, b' 'a,b\n1,2\n'
check bad_data 'no column is named "z"' 'x,y\n1,2\n' --ignore x,z
check bad_data 'the target cannot be a feature' 'x,y\n1,2\n' --features x,y
check bad_data 'no row is complete; values are missing in x (2)' 'x,y\n,1\nNA,2\n'
check bad_data 'no feature and no intercept' 'y\n1\n2\n' --no-intercept
check bad_data 'change its units' 'x,y\n1,1e200\n2,3e200\n'
check bad_data 'change its units' 'x,y\n1,1e-200\n2,3e-200\n'
check bad_data 'save a workbook' 'PK\003\004\000\000'
check bad_data 'unknown encoding' 'x,y\n1,2\n' --encoding no-such
check bad_data 'qr solver cannot be accurate' 'a,b,y\n1,2,1\n2,4,6\n4,8,11\n' --solver qr

too_many_terms_are_refused_with_their_count() {
    exits 1 linreg fit data/diabetes.csv --target progression --degree 50
    says '75394027565 terms'
}
check too_many_terms_are_refused_with_their_count

hopeless_powers_are_refused_by_their_cause() {
    exits 1 linreg fit data/diabetes.csv --target progression --features bmi --degree 100
    says 'a power of 100 is too high'
    exits 1 linreg fit data/diabetes.csv --formula 'progression ~ age + poly(bp, 60)'
    says 'powers of bp'
    exits 1 linreg fit data/diabetes.csv --target progression --features bmi,bp,age --degree 20
    says 'which 442 rows cannot determine'
}
check hopeless_powers_are_refused_by_their_cause

a_file_that_cannot_be_read_is_named() {
    exits 1 linreg fit "$scratch/none.csv" --target y
    says 'none.csv: No such file'
    exits 1 linreg fit data --target y
    says 'data: cannot read'
}
check a_file_that_cannot_be_read_is_named

a_file_in_another_encoding_is_read_when_named() {
    printf 'x\ty\n1\t3\n2\t5\n' | iconv -f UTF-8 -t UTF-16 >"$scratch/wide.txt"
    exits 1 linreg fit "$scratch/wide.txt" --target y
    says '--encoding utf-16'
    exits 0 linreg fit "$scratch/wide.txt" --target y --encoding utf-16
    says 'x                 2.000000'
}
check a_file_in_another_encoding_is_read_when_named

# bad_usage MESSAGE ARGUMENT...
bad_usage() {
    message=$1
    shift
    exits 2 linreg "$@"
    says "$message"
    says 'linreg --help'
}
check bad_usage 'usage: linreg fit'
check bad_usage 'name a file' fit --target y
check bad_usage '--target must name' fit t.csv
check bad_usage '--target needs a value' fit t.csv --target
check bad_usage 'unknown option --colour' fit t.csv --target y --colour
check bad_usage '--solver takes' fit t.csv --target y --solver lu
check bad_usage '--degree takes' fit t.csv --target y --degree 0
check bad_usage '0 or more' fit t.csv --target y --ridge -1
check bad_usage '0 or more' fit t.csv --target y --lasso nan
check bad_usage 'from 0 to 1' fit t.csv --target y --lasso 1 --l1-ratio 2
check bad_usage 'goes with the lasso' fit t.csv --target y --ridge 1 --l1-ratio 0.5
check bad_usage 'to mix' fit t.csv --target y --ridge 1 --lasso 1
check bad_usage 'its own solver' fit t.csv --target y --lasso 1 --solver qr
check bad_usage '--rate goes with' fit t.csv --target y --rate 0.1
check bad_usage 'path needs --penalty' path t.csv --target y
check bad_usage '--penalty is not an option of fit' fit t.csv --target y --penalty ridge
check bad_usage '--target is not an option of score' score m.json t.csv --target y
check bad_usage 'name a model, and then a file' predict m.json
check bad_usage 'only one of the two' predict - -
check bad_usage '--interval takes' predict m.json t.csv --interval wide
check bad_usage '--plot takes' fit t.csv --target y --plot picture.gif
check bad_usage '--se takes' fit t.csv --target y --se hc4
check bad_usage '--cv takes' fit t.csv --target y --cv 1
check bad_usage '--group goes with' fit t.csv --target y --group g --se none
check bad_usage '--skip takes' fit t.csv --target y --skip -1
check bad_usage '--ignore is given twice' fit t.csv --target y --ignore a --ignore b
check bad_usage 'the file is given twice' fit t.csv u.csv --target y

the_examples_in_the_help_work() {
    exits 0 linreg --help
    sed -n 's/^  linreg //p' "$out" >"$scratch/examples"
    [ -s "$scratch/examples" ]
    ln -s "$top/data" "$scratch/data"
    cd "$scratch"
    while read -r example; do
        eval "exits 0 linreg $example"
    done <"$scratch/examples"
}
check the_examples_in_the_help_work

a_name_cannot_steer_the_terminal() {
    table='a\033[2J,b\0302\0233,y\n1,2,1\n2,4,6\n4,8,11\n5,,3\n'
    for format in --solver=auto --json; do
        exits 0 on "$table" $format
        never_says "$(printf '\033')"
        never_says "$(printf '\233')"
    done
    says '"a\u001B[2J"'
}
check a_name_cannot_steer_the_terminal

a_full_disk_is_a_failure() {
    exits 1 sh -c 'build/bin/linreg fit data/nist/norris.csv --target y >/dev/full'
    says 'could not be written'
}
[ ! -w /dev/full ] || check a_full_disk_is_a_failure
