#!/bin/sh
# The search for code that is alike.
# shellcheck source=tests/harness.sh
. tests/harness.sh
cd "$scratch" && search=$top/chapters/tools/course/grading/similarity.awk top=$scratch || exit

# statements FIRST LAST prints statements of 25 tokens, which differ in a number.
statements() {
    seq -f 'total = total + x[i] * y[i] / (%g + m) - w[i] * 2;' "$1" "$2"
}

# finds PAIRS compares the files a and b.
finds() {
    printf '%s\n' ./a ./b | awk -f "$search" >"$out"
    [ "$(xargs <"$out")" = "$1" ] || fail "found: $(cat "$out")"
}

names_comments_braces_and_order_hide_nothing() {
    statements 1 20 >a
    { statements 11 20; statements 1 10; } |
        sed 's/total/sum/g; s/ //g; s,.*,{ /* a;\r\n ** b; */ & } // "c;\r,' >b
    finds '100 ./a ./b 100 ./b ./a'
}
check names_comments_braces_and_order_hide_nothing

# shares LAST PAIRS, where the first file has statements 1 to 20.
shares() {
    statements 1 20 >a
    statements 1 "$1" >b
    statements 101 140 >>b
    finds "$2"
}
check shares 20 '100 ./a ./b'
check shares 16 '80 ./a ./b'
check shares 15 ''

short_statements_count_only_in_runs() {
    seq -f 'x = %g;' 30 >a
    seq -f 'x = %g;' 30 -1 1 >b
    finds ''
}
check short_statements_count_only_in_runs
