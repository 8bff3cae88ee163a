#!/bin/sh
# Saving a model, and predicting and scoring with it.
# shellcheck disable=SC2016 # Dollar signs here are jq's.
# shellcheck source=tests/command/command.sh
. tests/command/command.sh
linreg=$top/build/checked/plain/linreg
greenhouse=$top/tests/reference/greenhouse.csv
model=$scratch/model.json

# as_json reads the CSV of predict, and leaves an array of its rows in $out.
as_json() {
    jq -Rn '[inputs][1:] | map(split(",") | map(tonumber? // null))' >"$out"
}

# Each file in models/ was saved by a released version, and is never remade.
a_file_of_an_old_format_gives_the_intervals_of_r() {
    "$linreg" predict "$1" "$greenhouse" --interval "$2" | as_json
    holds '(map(.[2] - .[0]) | all_near($r[0]["weighted \($kind)"]; 1e-9))
        and (map(.[0] - .[1]) | all_near($r[0]["weighted \($kind)"]; 1e-9))' \
        --slurpfile r tests/reference/inference.json --arg kind "$2"
    "$linreg" score "$1" "$greenhouse" --json >"$out"
    holds '.r2 | near($r[0]["weighted r2"][0]; 1e-12)' --slurpfile r tests/reference/inference.json
}
for old in tests/command/models/format-*.json; do
    check a_file_of_an_old_format_gives_the_intervals_of_r "$old" confidence
    check a_file_of_an_old_format_gives_the_intervals_of_r "$old" prediction
done

# A named solver makes the dummy variables.
an_absorbed_category_is_saved_with_a_diagonal() {
    panel=tests/reference/panel.csv
    for solver in qr auto; do
        exits 0 "$linreg" fit "$panel" --formula 'y ~ x + firm' --se hc1 --solver "$solver" --save "$model"
        "$linreg" predict "$model" "$panel" --interval confidence | as_json
        cp "$out" "$scratch/$solver"
    done
    holds 'flatten | all_near($long[0] | flatten; 1e-10)' --slurpfile long "$scratch/qr"
    cp "$model" "$out"
    holds '.absorbed == 1 and (.uncertainty | .rank == 2 and (.diagonal | length) == 51)'
    for damage in 'del(.absorbed)' '.absorbed = 0' 'del(.uncertainty.diagonal)' \
        '.uncertainty.diagonal[1] = 1' '.terms[5].mean = 0.1'; do
        jq "$damage" "$model" >"$scratch/damaged.json"
        exits 1 "$linreg" predict "$scratch/damaged.json" "$panel"
        says 'the model is damaged'
    done
}
check an_absorbed_category_is_saved_with_a_diagonal

# The last digit of a logarithm or a quantile depends on the C library.
released=tests/command/models/released
a_released_model_gives_what_it_gave() {
    for expected in "$released/$1".*.csv; do
        kind=${expected%.csv}
        kind=${kind##*.}
        as_json <"$expected"
        mv "$out" "$scratch/expected"
        kind=${kind#point}
        "$linreg" predict "$released/$1.json" "$released/new.csv" ${kind:+--interval "$kind"} >"$scratch/got"
        head -n 1 "$expected" >"$scratch/header"
        head -n 1 "$scratch/got" | cmp - "$scratch/header"
        as_json <"$scratch/got"
        holds 'length == 8 and (flatten | all_near($e[0] | flatten; 1e-13))' \
            --slurpfile e "$scratch/expected"
    done
}
for old in "$released"/*.json; do
    check a_released_model_gives_what_it_gave "$(basename "$old" .json)"
done

# is_refused MODEL KEY EDIT
is_refused() {
    jq "$3" "$released/$1.json" >"$model"
    exits 1 "$linreg" predict "$model" "$released/new.csv"
    says "its \"$2\" is missing or wrong"
}
for old in category no-intercept weights hc3 stream powers; do
    check is_refused $old root '.uncertainty.root |= .[:-1]'
    check is_refused $old root '.uncertainty.root |= .[1:]'
    check is_refused $old root '.uncertainty.root = []'
    check is_refused $old root '.uncertainty.root[-1] |= .[:-1]'
done
check is_refused no-intercept root '.uncertainty.root |= . + .[:1]'
check is_refused dependent root '.uncertainty.root |= . + .[-1:]'
check is_refused dependent uncertainty '.uncertainty.root |= .[:-1]'
check is_refused category uncertainty '.uncertainty.df_residual += 1'
check is_refused category uncertainty '.uncertainty.sigma *= 2'
check is_refused hc3 sigma '.uncertainty.sigma = 0'
check is_refused category root '.terms[1].identified = false'
check is_refused category slope '.terms[1].slope += 0.001'
check is_refused ridge slope '.terms[1].estimate += 0.001'
check is_refused powers slope '.inputs[0].shift += 1'
check is_refused category shift '.inputs[0].shift = 1'
check is_refused median median '.inputs[1].median = 0'
check is_refused category terms '.terms[0].name = "x"'
check is_refused category mean '.terms[0].mean = 1'

a_short_root_is_refused_when_only_the_rank_shows_it() {
    "$linreg" fit "$released/training.csv" --target y --features x,twice,z --se hc1 --save "$model"
    exits 0 "$linreg" predict "$model" "$released/new.csv"
    jq '.uncertainty.root |= .[:-1]' "$model" | exits 1 "$linreg" predict - "$released/new.csv"
    says '"root"'
}
check a_short_root_is_refused_when_only_the_rank_shows_it

# y is 1 + 2 x + 3 (site = 02) + ln(z) / ln 2 exactly, and the median x is 4.
save_exact_model() {
    printf 'x,site,z,y\n1,02,1,6\n2,01,2,6\n4,02,4,14\n6,01,1,13\n7,02,8,21\n' |
        "$linreg" fit - --target y --categorical site --log z --save "$model" "$@" >"$out"
}

rows_stay_aligned_and_columns_are_found_by_name() {
    save_exact_model
    printf 'note;Z;site;x\na;1;01;0,5\nb;1;01;\nc;1;2;1\nd;0;01;1\ne;2;;1\nf;4;02;10\n' |
        "$linreg" predict "$model" - 2>"$scratch/warnings" | as_json
    holds 'map(.[0]) | all_near([2, null, null, null, null, 26]; 1e-13)'
    says 'line 3, where x is missing' "$scratch/warnings"
    says 'line 4, where site has a level that the model never saw: 2' "$scratch/warnings"
    says 'line 5, where Z is not above zero' "$scratch/warnings"
    says 'line 6, where site is missing' "$scratch/warnings"
}
check rows_stay_aligned_and_columns_are_found_by_name

a_gap_is_filled_with_the_training_median() {
    save_exact_model --missing median
    printf 'x,site,z\n,01,1\n100,01,1\n' | "$linreg" predict "$model" - | as_json
    holds 'map(.[0]) | all_near([9, 201]; 1e-13)'
}
check a_gap_is_filled_with_the_training_median

blank_lines_are_gaps_or_are_pointed_out() {
    printf 'x,y\n1,3\n2,5\n' | "$linreg" fit - --target y --save "$model"
    printf 'x\n1\n\n3\n' | "$linreg" predict "$model" - | as_json
    holds 'map(.[0]) | all_near([3, null, 7]; 1e-13)'
    printf 'x,y\n1,3\n,\n3,7\n' | exits 0 "$linreg" predict "$model" -
    says 'such as line 3, have no line'
}
check blank_lines_are_gaps_or_are_pointed_out

# The misses are 1 and -3, and the targets are 2 apart.
scores_are_as_by_hand() {
    save_exact_model
    printf 'x,site,z,y\n0,01,1,2\n3,01,1,4\n1,01,1,\n1,09,1,5\n' >"$scratch/new.csv"
    "$linreg" score "$model" "$scratch/new.csv" --json >"$out"
    holds '[.rows_used, .rows_dropped, .mse, .mae, .r2] | all_near([2, 2, 5, 2, -4]; 1e-13)'
    exits 0 "$linreg" score "$model" "$scratch/new.csv"
    says 'RMSE              2.236068'
}
check scores_are_as_by_hand

# cannot VERB MESSAGE TABLE [ARGUMENT...]
cannot() {
    verb=$1 message=$2 table=$3
    shift 3
    save_exact_model --ridge 1
    printf '%b' "$table" | exits 1 "$linreg" "$verb" "$model" - "$@"
    says "$message"
}
check cannot predict 'no column is named "z"; the header has x, site' 'x,site\n1,01\n'
check cannot predict 'line 3, column 1 (x): "2o"' 'x,site,z\n1,01,1\n2o,01,1\n'
check cannot predict 'no standard errors' 'x,site,z\n1,01,1\n' --interval confidence
check cannot score 'no column is named "y"' 'x,site,z\n1,01,1\n'
check cannot score 'no row can be scored' 'x,site,z,y\n1,07,1,1\n'

a_file_that_is_no_model_is_explained() {
    save_exact_model
    head -c 400 "$model" >"$scratch/cut"
    exits 1 "$linreg" predict "$scratch/cut" "$greenhouse"
    says 'cut: the model is cut short'
    exits 1 "$linreg" predict "$greenhouse" "$model"
    says 'greenhouse.csv: this is not a model'
    fit plain "$greenhouse" --target growth
    cp "$out" "$scratch/report"
    exits 1 "$linreg" predict "$scratch/report" "$greenhouse"
    says 'JSON, but not a model'
    jq '.format = 3' "$model" | exits 1 "$linreg" predict - "$greenhouse"
    says 'use a newer linreg'
}
check a_file_that_is_no_model_is_explained

a_failed_save_leaves_the_old_file_whole() {
    mkdir "$scratch/folder"
    cd "$scratch/folder"
    echo old >model
    (ulimit -f 1 && "$linreg" fit "$greenhouse" --target growth --save model 2>&1 || echo "status $?") |
        cat >"$out"
    says 'model: cannot be written: File too large'
    says 'R-squared'
    says 'status 1'
    exits 1 "$linreg" fit "$greenhouse" --target none --save model
    [ "$(ls -A)" = model ]
    [ "$(cat model)" = old ]
    exits 1 "$linreg" fit "$greenhouse" --target growth --save no/such/folder
    says 'No such file'
}
check a_failed_save_leaves_the_old_file_whole

a_save_keeps_links_permissions_and_the_table() {
    cd "$scratch"
    cp "$greenhouse" table.csv
    (umask 077 && echo old >private)
    ln -s private link
    exits 0 "$linreg" fit table.csv --target growth --save link
    [ -L link ]
    [ -n "$(find private -perm 600)" ]
    says '"format": 2' private
    ln -s new dangling
    exits 0 "$linreg" fit table.csv --target growth --save dangling
    [ -L dangling ]
    says '"format": 2' new
    ln -s loop loop
    exits 1 "$linreg" fit table.csv --target growth --save loop
    [ -L loop ]
    exits 1 "$linreg" fit table.csv --target growth --save both.svg --plot ./both.svg
    says '"format": 2' both.svg
    exits 1 "$linreg" fit table.csv --target growth --save ./table.csv
    says 'the table itself'
    cmp table.csv "$greenhouse"
}
check a_save_keeps_links_permissions_and_the_table

a_full_disk_is_reported() {
    exits 1 "$linreg" fit "$greenhouse" --target growth --save /dev/full
    says 'No space left'
    ln -s /dev/full "$scratch/full.svg"
    exits 1 "$linreg" fit "$greenhouse" --target growth --save "$model" --plot "$scratch/full.svg"
    says 'full.svg: cannot be written: No space left'
    exits 1 sh -c '"$@" >/dev/full' - "$linreg" predict "$model" "$greenhouse"
    says 'could not be written'
}
[ ! -w /dev/full ] || check a_full_disk_is_reported
