#!/bin/sh
# What gnuplot 5 and 6 would draw differently, unless the scripts took care.
# shellcheck source=tests/harness.sh
. tests/harness.sh

no_mark_has_a_white_disc_behind_it() {
    cat build/figures/*.svg >"$out"
    says '<use '
    ! grep -l "<use .* color='white'" build/figures/*.svg || fail 'these have'
}
check no_mark_has_a_white_disc_behind_it

# Each panel has one arrow, which is a shaft and a head.
only_the_outlier_has_an_arrow() {
    grep -o "<path stroke='rgb(217, 104,  15)'" build/figures/outlier.svg >"$out"
    [ "$(wc -l <"$out")" -eq 4 ]
}
check only_the_outlier_has_an_arrow

the_second_histogram_is_an_outline() {
    says "<path stroke='rgb(217, 104,  15)'" "build/figures/$1.svg"
    never_says "fill = 'rgb(217, 104,  15)'" "build/figures/$1.svg"
}
check the_second_histogram_is_an_outline bootstrap
check the_second_histogram_is_an_outline power-curves
