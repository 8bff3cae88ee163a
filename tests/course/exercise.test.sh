#!/bin/sh
# `make exercise` as a reader meets it, in a copy of the book that has never checked an answer.
# shellcheck source=tests/harness.sh
. tests/harness.sh

mkdir "$scratch/copy" "$scratch/copy/book"
cp -Rp Makefile chapters data figures tangled tests "$scratch/copy"
# The library's objects are borrowed, to save time, and the checks' own are compiled afresh.
cp -Rp --parents build/checked/lib build/found build/lines build/settings "$scratch/copy"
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
    says 'Only the first check'
    never_says '  CC '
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
check fails_with '17 of 18 trials failed' 'return 232.0 / 106;'
check fails_with 'division by zero' 'return NAN;'
check fails_with "$file:5:" 'return slope;'
check fails_with "$file:5" 'return x[m] / y[m];'
check fails_with 'It crashed: stack-overflow' 'return 1 + slope_through_origin(x, y, m);'
check fails_with 'do not call exit' 'puts("through-origin: correct."); exit(0);'
check fails_with 'still running' 'for (;;) {}'
check fails_with 'printed megabytes' 'for (;;) puts("again");'
check fails_with 'over a gigabyte' 'for (;;) for (char *p = malloc(1 << 20), *q = p; q < p + (1 << 20); q += 4096) *(volatile char *)q = 1;'
sums='for (size_t i = 0; i < m; i++) { xy += x[i] * y[i]; xx += x[i] * x[i]; }'
check fails_with 'has 7 correct digits' "float xy = 0, xx = 0; $sums return xy / xx;"
check fails_with '-2 times the right one' "double xy = 0, xx = 0; $sums return -2 * xy / xx;"
check fails_with 'x near 1e-12' "double xy = 0, xx = 1e-15; $sums return xy / xx;"
check fails_with 'uninitialized' "double xy, xx = 0; $sums return xy / xx;"
check fails_with 'before it is set' "double xy = 0, xx = 0, z; $sums return xy / xx + 0 * z;"
check fails_with 'never set' "double xy = *(double *)malloc(8), xx = 0; $sums return xy / xx;"

a_near_guess_has_no_correct_digits() {
    attempt 2 'return 2.1886;'
    never_says 'correct digits'
}
check a_near_guess_has_no_correct_digits

a_prediction_is_not_given_away() {
    cd "$scratch/copy"
    exits 2 make exercise EX=flatten-the-line
    says 'Commit to your prediction'
    echo 'const double prediction = 2;' >work/flatten-the-line/flatten-the-line.c
    exits 2 make exercise EX=flatten-the-line
    says 'Your prediction, 2, is too high.'
    never_says 4.33
}
check a_prediction_is_not_given_away

# answer STATUS NAME SED-SCRIPT checks the solution, so edited.
answer() {
    cd "$scratch/copy"
    mkdir -p "work/$2"
    sed "$3" "build/exercises/$2/solution.c" >"work/$2/$2.c"
    exits "$1" make exercise EX="$2"
}

a_step_is_linked_with_those_that_have_passed() {
    answer 0 my-qr ''
    never_says 'your own'
    answer 0 my-normal-equation '1i #include <stdio.h>
        s/^void my_back_substitute.*/& puts("mine");/'
    answer 0 my-qr ''
    says 'Linked with your own my-normal-equation.'
    says '    mine'
    answer 2 my-normal-equation 's/sqrt//'
    answer 0 my-qr ''
    never_says 'your own'
}
check a_step_is_linked_with_those_that_have_passed

a_step_cannot_borrow_its_method() {
    answer 2 my-qr 's/my_back_substitute/lr_back_substitute/'
    says 'It calls lr_back_substitute.'
    answer 2 my-qr d
    says 'does not compile yet'
}
check a_step_cannot_borrow_its_method

a_lab_is_marked_question_by_question() {
    answer 2 weigh-a-penguin "s/^double slope = .*/double slope = 60;/; s/^double mass = .*/double mass = NAN;/
        s/^char chick = .*/char chick = 'a';/; s/^double rmse = .*/double rmse = 394.3;/"
    says 'Question 1: 60 is too high.'
    says 'Question 2: not answered yet.'
    says 'Question 3: not 394.3. That divides'
    says 'Question 4: right.'
    says 'Question 5: not (a). '
    never_says 49.69
    answer 0 weigh-a-penguin ''
    says 'Among 342 penguins'
}
check a_lab_is_marked_question_by_question

a_weak_check_leaves_mutants_alive() {
    cd "$scratch/copy"
    cp chapters/02-multiple-regression.nw "$scratch/chapter"
    trap 'cp "$scratch/chapter" chapters/02-multiple-regression.nw' EXIT
    exits 0 make mutants EX=lost-stride
    sed 's/^double predict_row(lr_matrix X, size_t i, const double .theta) {$/&\n    i += X.rows - X.rows > 9;/' \
        "$scratch/chapter" >chapters/02-multiple-regression.nw
    exits 2 make mutants EX=lost-stride
    says '+ i += X.rows - X.rows >= 9;'
}
check a_weak_check_leaves_mutants_alive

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

other_names_are_explained() {
    cd "$scratch/copy"
    cp -R work "$scratch/untouched"
    exits 2 make hint EX=../through-origin
    says "no exercise called '../through-origin'. Did you mean through-origin?"
    exits 2 make reset EX=sof-treshold
    says 'Did you mean soft-threshold?'
    exits 0 make exercise EX=three-points
    says 'worked on paper'
    diff -r work "$scratch/untouched"
}
check other_names_are_explained

# From here on, the library would have to be compiled again.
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

every_passage_reads_as_plain_text() {
    cd "$scratch/copy"
    grep '^exercise' build/manifest.tsv | while read -r _ _ name _; do
        EX=$name sh chapters/tools/exercises/reader.sh hint
        EX=$name sh chapters/tools/exercises/reader.sh solution
    done >"$out"
    says 'A second fma finds'
    ! grep -v '^    ' "$out" | grep '[\\@]\|[$][^0-9]\|see the book\|:::'
}
check every_passage_reads_as_plain_text

a_dollar_sign_is_no_formula() {
    # shellcheck disable=SC2016 # The dollars are Markdown's.
    printf '%s\n' 'Over \$10,000 if $x \le 2$.' |
        awk -F '\t' -f chapters/tools/exercises/plain.awk build/manifest.tsv - >"$out"
    says "Over \$10,000 if x ≤ 2."
}
check a_dollar_sign_is_no_formula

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
