#!/bin/sh
# The real book, as `make all` left it.
# shellcheck source=tests/harness.sh
. tests/harness.sh

every_link_has_a_target_inside_the_edition() {
    cd book/html
    {
        find -L . -type f | sed 's|^\./||'
        grep -o ' id="[^"]*"' -- *.html | sed 's/: id="/#/; s/"$//'
    } | sort >"$scratch/targets"
    uniq -d "$scratch/targets" >"$out"
    grep -Eo ' (href|src)="[^"]*"' -- *.html |
        sed -E 's/: (href|src)="#/#/; s/^[^#]*: (href|src)="//; s/"$//' |
        sort -u | comm -23 - "$scratch/targets" >>"$out"
    [ ! -s "$out" ] || fail "repeated or missing: $(cat "$out")"
}
check every_link_has_a_target_inside_the_edition

every_figure_is_shown() {
    cat book/html/*.html >"$out"
    for figure in book/html/figures/*.svg; do
        says "=\"${figure#book/html/}\""
    done
}
check every_figure_is_shown

has_five_exercises_with_hints_and_answers() {
    exercises=$(grep -c '<section class="exercise"' "$1")
    [ "$exercises" -ge 5 ]
    [ "$(grep -c '<details class="answer"' "$1")" -eq "$exercises" ]
    [ "$(grep -c '<details class="hint"' "$1")" -ge "$exercises" ]
}
for page in book/html/[0-9][0-9]-*.html; do
    [ "$page" = book/html/00-preface.html ] ||
        check has_five_exercises_with_hints_and_answers "$page"
done

nothing_in_print_is_undefined_or_leaves_the_margins() {
    never_says 'undefined' build/book/book.log
    never_says 'multiply defined' build/book/book.log
    never_says 'Overfull' build/book/book.log
}
check nothing_in_print_is_undefined_or_leaves_the_margins

no_page_of_print_is_half_empty() {
    exits 0 sh tests/book/short-pages.sh book/linear-regression.pdf
}
check no_page_of_print_is_half_empty

the_archive_holds_both_editions_and_the_figures() {
    exits 0 make dist-book
    tar -tzf build/linear-regression-*.tar.gz >"$out"
    for file in index.html search-index.js linear-regression.pdf figures/bowl.svg figures/bowl.pdf; do
        says "/$file"
    done
}
check the_archive_holds_both_editions_and_the_figures

print_has_its_indexes() {
    pdftotext book/linear-regression.pdf "$out"
    for entry in 'leverage' 'lr_fit_line' 'add up the doses'; do
        grep -q "^$entry, [0-9ivx]" "$out" || fail "no entry for $entry"
    done
    never_says 'Drag a seedling'
}
check print_has_its_indexes

print_has_the_computed_results() {
    pdftotext book/linear-regression.pdf "$out"
    says 2859.696
    never_says 'CHUNK'
}
check print_has_the_computed_results
