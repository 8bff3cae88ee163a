#!/bin/sh
# `make exercise` as a reader meets it, in a fresh copy of the book.
# shellcheck source=tests/harness.sh
. tests/harness.sh

mkdir "$scratch/copy" "$scratch/copy/book"
cp -R Makefile chapters figures tangled tests "$scratch/copy"
cp book/rules.mk "$scratch/copy/book"
file=work/through-origin/through-origin.c

# attempt STATUS BODY checks a function with this body.
attempt() {
    cd "$scratch/copy"
    printf '%s\n' '#include <math.h>' '#include <stdlib.h>' '#include <stdio.h>' \
        'double slope_through_origin(const double *x, const double *y, size_t m) {' \
        "$2" '}' >$file
    exits "$1" make exercise EX=through-origin
}

the_first_run_makes_a_starter_that_fails() {
    cd "$scratch/copy"
    exits 2 make -j2 exercise
    says "Created $file"
    says 'no current, no voltage'
    says 'Input: x = 1 2 4 6 7'
    says 'in chapter 1'
    says 'your code here' $file
}
check the_first_run_makes_a_starter_that_fails

another_correct_answer_passes_and_is_kept() {
    attempt 0 'double s = 0, t = 0; for (size_t i = m; i--;) s = hypot(s, x[i]);
        while (m--) t += x[m] / s * y[m] / s; return t;'
    says correct
    says hypot $file
    says 'Next: make exercise EX=flatten-the-line'
    exits 0 make exercises
    grep -q '^  through-origin  *done' "$out"
    grep -q '^1 of [0-9]* done' "$out"
}
check another_correct_answer_passes_and_is_kept

# fails_with TEXT BODY
fails_with() {
    attempt 2 "$2"
    says "$1"
    [ "$(wc -l <"$out")" -le 25 ]
}
check fails_with '2 of 3 trials failed' 'return 232.0 / 106;'
check fails_with 'division by zero' 'return NAN;'
check fails_with "$file:5:" 'return slope;'
check fails_with "$file:5" 'return x[m] / y[m];'
check fails_with 'It crashed: stack-overflow' 'return 1 + slope_through_origin(x, y, m);'
check fails_with 'do not call exit' 'puts("through-origin: correct."); exit(0);'
check fails_with 'still running' 'for (;;) {}'
check fails_with 'printed a megabyte' 'for (;;) puts("again");'
check fails_with 'over a gigabyte' 'for (;;) for (char *p = malloc(1 << 20), *q = p; q < p + (1 << 20); q += 4096) *(volatile char *)q = 1;'
check fails_with 'has 4 correct digits' 'return 2.1886;'

a_prediction_is_not_given_away() {
    cd "$scratch/copy"
    exits 2 make exercise EX=flatten-the-line
    says 'Commit to your prediction'
    never_says 4.33
}
check a_prediction_is_not_given_away

hints_come_one_at_a_time() {
    cd "$scratch/copy"
    exits 0 make hint EX=cross-difference
    says 'Hint 1'
    never_says 'Hint 2'
    exits 0 make hint EX=cross-difference
    says 'A second fma finds w - bc exactly.'
    says 'last hint'
    exits 0 make solution EX=cross-difference
    says 'return fma(a, d, -w)'
    never_says run_trials
}
check hints_come_one_at_a_time

watching_sees_a_save() {
    attempt 2 'return 0;'
    EX=through-origin timeout 60 make watch >"$scratch/watched" 2>&1 &
    watcher=$!
    trap 'kill $watcher' EXIT
    until grep -q Watching "$scratch/watched"; do kill -0 $watcher && sleep 0.2 || exit; done
    cp build/exercises/through-origin/solution.c $file
    until grep -q correct "$scratch/watched"; do kill -0 $watcher && sleep 0.2 || exit; done
}
check watching_sees_a_save

nothing_in_work_is_lost() {
    cd "$scratch/copy"
    for attempt in first second; do
        echo "/* $attempt */" >$file
        exits 0 make reset EX=through-origin
    done
    says first work/through-origin/attempt-1.c
    says second work/through-origin/attempt-2.c
    says 'your code here' $file
    cp -R work "$scratch/before"
    exits 0 make clean tangle exercises
    diff -r work "$scratch/before"
}
check nothing_in_work_is_lost

other_names_are_explained() {
    cd "$scratch/copy"
    exits 2 make hint EX=../through-origin
    says "no exercise called '../through-origin'. Did you mean through-origin?"
    exits 2 make reset EX=sof-treshold
    says 'Did you mean soft-threshold?'
    exits 0 make exercise EX=three-points
    says 'worked on paper'
    diff -r work "$scratch/before"
}
check other_names_are_explained

every_passage_reads_as_plain_text() {
    cd "$scratch/copy"
    grep '^exercise' build/manifest.tsv | while read -r _ _ name _; do
        EX=$name sh chapters/tools/exercises/reader.sh hint
        EX=$name sh chapters/tools/exercises/reader.sh solution
    done >"$out"
    says 'A second fma finds'
    ! grep -v '^    ' "$out" | grep '[\\$@]\|see the book\|:::'
}
check every_passage_reads_as_plain_text

labels_have_the_numbers_of_the_book() {
    cat book/html/*.html | tr '\n' ' ' | sed 's/\xc2\xa0/ /g; s/<a /\n/g' |
        sed -n 's/^href="[^"#]*#\([a-z]*:[a-z0-9-]*\)"[^>]*>\([A-Z][a-z]* (\{0,1\}[0-9][0-9.)]*\)<.*/\1\t\2/p' |
        sort -u >"$scratch/cited"
    [ "$(wc -l <"$scratch/cited")" -gt 200 ]
    grep '^label' build/manifest.tsv | cut -f 3,6 | sort | comm -13 - "$scratch/cited" >"$out"
    [ ! -s "$out" ] || fail "$(cat "$out")"
}
check labels_have_the_numbers_of_the_book

every_chapter_has_two_checked() {
    for chapter in chapters/0[1-9]-*.nw chapters/[12]*.nw; do
        [ "$(grep -c '^<<exercises/.*/check.c>>=' "$chapter")" -ge 2 ] || fail "$chapter"
    done
    [ "$(find build/exercises -name check.c | wc -l)" -ge 40 ]
}
check every_chapter_has_two_checked
