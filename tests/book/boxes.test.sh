#!/bin/sh
# Boxes, terms, needs and routes, in both editions of the fixture.
# shellcheck source=tests/fixture/fixture.sh
. tests/fixture/fixture.sh
make -C "$scratch/built" pdf >"$out" 2>&1 || fail "$(cat "$out")"
pdf=book/linear-regression.pdf

one_line() {
    sed "s/$(printf '\302\240')/ /g" | tr -s '\n\f ' ' ' >"$out"
}

# online PAGE and in_print put an edition's text in $out, on one line.
online() {
    one_line <"book/html/$1.html"
}

in_print() {
    pdftotext -layout $pdf - | one_line
}

boxes_are_numbered_cited_and_tied() {
    fixture
    online 04-boxes
    says 'Definition 4.1</a> <b>The double of <span class="math inline">x</span></b>'
    says '<span class="ties"><a href="01-first.html#chunk:lib-twice-c/twice"'
    says '#chunk:experiments-twice-c" class="tie online" title="1">test<'
    says '<ol type="a">'
    says 'class="qed"'
    online 05-trusting
    says '"04-boxes.html#thm:even">Theorem 4.1<'
    says '"04-boxes.html#alg:double">Algorithm 4.1<'
    in_print
    says 'Theorem 4.1 Doubles are even For a whole number'
    says 'Proof. Divide by two'
    says 'b. Go on. 2. Return'
    says 'We use Theorem 4.1, and so Equation (4.1).'
}
check boxes_are_numbered_cited_and_tied

a_subsection_is_cited_by_its_section() {
    fixture
    online 04-boxes
    says 'Halving (<a href="#sec:halving">Section 4.1</a>)'
}
check a_subsection_is_cited_by_its_section

the_glossary_is_moved_to_the_back() {
    fixture
    never_says 'gives, for any' book/html/04-boxes.html
    online glossary
    says '<strong>double</strong> (also <em>twofold</em>; <em>duplicate</em>). What <a href="04-boxes.html#eq:sum">'
    says '\hat{\theta}'
    says 'href="04-boxes.html#term:04-boxes:double:1"'
    in_print
    says 'double (also twofold; duplicate). What Equation (4.1) gives'
}
check the_glossary_is_moved_to_the_back

the_index_is_sorted_and_lists_a_section_once() {
    fixture
    says '<span id="term:04-boxes:double:1" class="term"><a class="gloss" href="glossary.html#gloss:double">double<' \
        book/html/04-boxes.html
    says 'double:1" class="definition">§4.1</a></li>' book/html/subjects.html
    sed 's/<[^>]*>//g' book/html/subjects.html | one_line
    says 'Abacus, §4.1 double, §4.1 duplicate, see double remainder, §4.1 twofold, see double'
}
check the_index_is_sorted_and_lists_a_section_once

# folio TEXT prints the number in the running head of the first page that holds the text.
folio() {
    pdftotext -layout $pdf - | awk -v RS='\f' -v text="$1" 'index($0, text) {
        n = split(substr($0, 1, index($0, "\n")), word); print NR % 2 ? word[n] : word[1]; exit }'
}

the_index_gives_the_terms_own_page() {
    fixture
    { seq -f 'Filler %g.' 120 | sed G; echo 'A [latecomer]{.term} arrives.'; } >>chapters/04-boxes.nw
    exits 0 make pdf
    in_print
    says "latecomer, $(folio 'A latecomer arrives') "
    says 'duplicate, see double'
}
check the_index_gives_the_terms_own_page

needs_routes_and_detours_are_shown() {
    fixture
    sed 's/<[^>]*>//g' book/html/05-trusting.html book/html/00-preface.html | one_line
    says 'Needs Chapter 1 (First). Takes on trust Theorem 4.1 (Doubles are even).'
    says 'A detour can be skipped'
    says 'The short way For a reader in a hurry. 1 First 5 Trusting'
    in_print
    says 'Needs Chapter 1 (First). Takes on trust Theorem 4.1 (Doubles are even).'
    says 'A detour (can be skipped)'
    says 'The short way For a reader in a hurry. 1 First; 5 Trusting'
}
check needs_routes_and_detours_are_shown

long_boxes_and_listings_break_across_pages() {
    fixture
    for n in 1 2 3; do
        printf '\n::: {#alg:long%d title="Long"}\n' $n
        seq -f '1. Step %g.' 35
        printf ':::\n\n~~~\n%s\n~~~\n' "$(seq 35)"
    done >>chapters/04-boxes.nw
    exits 0 make pdf
    exits 0 sh "$top/tests/book/short-pages.sh" $pdf 80
    never_says Overfull build/book/book.log
}
check long_boxes_and_listings_break_across_pages

a_short_page_is_noticed() {
    fixture
    printf '%s\n' '\preto\subsection{\clearpage}' >>book/templates/bookparts.sty
    exits 0 make pdf
    exits 1 sh "$top/tests/book/short-pages.sh" $pdf 90
    says '% full'
}
check a_short_page_is_noticed

two_destinations_with_one_name_are_refused() {
    fixture
    printf '%s\n' '\appto\proofend{\hypertarget{same}{}\hypertarget{same}{}}' \
        >>book/templates/bookboxes.sty
    exits 2 make pdf
    says 'chapters/04-boxes.nw: two link destinations share the name{same}'
}
check two_destinations_with_one_name_are_refused

one_chapter_can_be_set_alone() {
    fixture
    exits 0 make pdf-chapter CH=01
    pdftotext build/book/chapter.pdf "$out"
    says 'Twice two is 4'
    says 'Add once more'
    never_says 'Looking back'
    exits 2 make pdf-chapter CH=3
    says 'no chapter is numbered or named 3'
}
check one_chapter_can_be_set_alone

the_terminal_names_boxes_and_sections() {
    fixture
    tools=chapters/tools/exercises
    echo 'By @thm:even, a [double]{.term} is even.' |
        awk -F '\t' -f $tools/plain.awk build/manifest.tsv - >"$out"
    says 'By Theorem 4.1, a double is even.'
    echo 'See @sec:halving and @sec:detour and @sec:lost.' |
        awk -F '\t' -f $tools/places.awk build/manifest.tsv - >"$out"
    says 'See "Halving", in chapter 4 and "A detour", in chapter 5 and @sec:lost.'
}
check the_terminal_names_boxes_and_sections
