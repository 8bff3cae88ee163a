#!/bin/sh
# NIST's certified answers, from the command with its default settings.
# shellcheck source=tests/command/command.sh
. tests/command/command.sh

certified=data/nist/certified.json

# has_its_digits KERNELS PROBLEM
has_its_digits() {
    options=$(jq -r ".$2 | \"--degree \\(.degree // 1)\" +
        if .intercept then \"\" else \" --no-intercept\" end" $certified)
    # shellcheck disable=SC2086 # The options are a list of words.
    fit "$1" "data/nist/$2.csv" --target y $options
    # shellcheck disable=SC2016 # These are jq's variables.
    holds 'def within($known; $digits): [., ($known | map(tonumber))] | transpose |
            all(.[1] == 0 or (.[0] / .[1] - 1 | fabs) <= pow(10; -$digits));
        .refined and (.coefficients | map(.estimate) | within($known.estimates; 13))
        and (.coefficients | map(.std_error) | within($known.std_errors; 6.5))' \
        --argjson known "$(jq ".$2" $certified)"
}
for kernels in plain lapack; do
    for problem in $(jq -r 'keys[]' $certified); do
        check has_its_digits $kernels "$problem"
    done
done
