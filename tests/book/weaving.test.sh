#!/bin/sh
# What the markup turns into, in both editions of the fixture.
# shellcheck source=tests/fixture/fixture.sh
. tests/fixture/fixture.sh
first=$scratch/built/book/html/01-first.html
second=$scratch/built/book/html/02-second.html

results_are_inserted_and_typeset() {
    says 'Twice two is 4,' "$first"
    says '-2\times 10^{-5}' "$first"
    says 'y = 2x + {4}' "$first"
    says '<span class="math inline">6</span></td>' "$first"
    says 'printed &lt;8&gt;' "$second"
}
check results_are_inserted_and_typeset

references_are_numbered_and_cross_pages() {
    sed "s/$(printf '\302\240')/ /g" "$second" >"$out"
    says '"01-first.html#eq:twice">Equation (1.1)<'
    says '"01-first.html#fig:twice">Figure 1.1<'
    says '"01-first.html#tbl:twice">Table 1.1<'
    says '"01-first.html#ex:thrice">Exercise 1.1<'
    says '"bibliography.html#ref-knuth1984"' "$first"
}
check references_are_numbered_and_cross_pages

chunks_link_to_their_definitions_continuations_and_uses() {
    says '<a class="reference" href="#chunk:double-x"><span class="name">⟨<i>double <code>x</code></i>⟩' "$first"
    says 'Continued in <a href="02-second.html#chunk:more-steps:2">§2.1</a>' "$first"
    says 'Begun in <a href="01-first.html#chunk:more-steps">' "$second"
    says 'Used in <a href="01-first.html#chunk:lib-twice-c">' "$second"
    says '<span class="files">lib/twice.c</span>' "$second"
    says '<span class="cf">return</span>' "$first"
}
check chunks_link_to_their_definitions_continuations_and_uses

an_equation_links_to_its_code() {
    fixture
    edit chapters/01-first.nw 's/#eq:twice/& code="double [[x]]"/'
    exits 0 make html
    says 'href="01-first.html#chunk:double-x" class="tie" title="1">code<' book/html/01-first.html
    edit chapters/01-first.nw 's/#eq:twice/& test=no_such_test/'
    exits 2 make html
    says "$(at chapters/01-first.nw '#eq:twice'): no chunk, function or test is named no_such_test"
}
check an_equation_links_to_its_code

routine_code_and_answers_are_folded_online() {
    says '<details class="routine">' "$first"
    says 'Nobody needs this in print' "$first"
    says '<details class="answer">' "$first"
    never_says '%open' "$first"
}
check routine_code_and_answers_are_folded_online

print_omits_routine_code_and_moves_answers_to_the_back() {
    fixture
    exits 0 make pdf
    pdftotext book/linear-regression.pdf "$out"
    says 'Twice two is 4'
    says 'Continued on page'
    never_says 'Nobody needs'
    never_says 'fopen'
    sed '1,/Looking back/d' "$out" | sed '1,/Looking back/d' >"$scratch/end"
    says 'Add once more' "$scratch/end"
}
check print_omits_routine_code_and_moves_answers_to_the_back

# page FILE HEADING
page() {
    mkdir -p "${1%/*}"
    printf '# %s\n\n## Inside\n\nWords.\n' "$2" >"$1"
}

appendices_guides_and_supporting_code_are_numbered_apart() {
    fixture
    page chapters/appendices/zebra.nw 'Zebra {#ch:zebra}'
    page chapters/appendices/unlisted.nw 'Unlisted {#ch:unlisted}'
    for n in $(seq 30); do page "chapters/appendices/code$n.nw" "Code $n {#ch:code$n .online}"; done
    page chapters/appendices/moved.nw 'Moved {#ch:moved .online page=A1-old}'
    { echo zebra; seq -f code%g 30 -1 1; } >chapters/appendices/order.txt
    page book/guides/use.md Use
    page book/guides/web.md 'Web <!-- .online -->'
    printf '\n%s\n' '@ch:zebra, @ch:unlisted, @ch:code1, @ch:moved, @ch:use, @ch:web.' \
        >>chapters/02-second.nw
    exits 0 make html pdf
    says 'href="A1-old.html#ch:moved"' book/html/02-second.html
    says '<span class="number">S30.1</span>' book/html/code1.html
    says '</span> Web</h1>' book/html/web.html
    pdftotext book/linear-regression.pdf - | tr '\n' ' ' >"$out"
    says 'Appendix A, Appendix B, online Appendix S30, online Appendix S31, Guide G1, online Guide G2.'
    never_says Web
    echo unlisted >chapters/appendices/order.txt
    exits 0 make html
    says '<span class="number">A.1</span>' book/html/unlisted.html
}
check appendices_guides_and_supporting_code_are_numbered_apart

a_failure_in_tex_names_the_file_and_leaves_no_pdf() {
    fixture
    edit chapters/02-second.nw "s/is a formula/is $(printf '\342\230\203')/"
    exits 2 make pdf
    says 'chapters/02-second.nw: pdflatex stopped'
    says 'U+2603'
    [ ! -e book/linear-regression.pdf ]
}
check a_failure_in_tex_names_the_file_and_leaves_no_pdf
