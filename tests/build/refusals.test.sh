#!/bin/sh
# Each mistake stops the build, with its file and line.
# shellcheck disable=SC2016 # Dollar signs here are TeX's and sed's.
# shellcheck source=tests/fixture/fixture.sh
. tests/fixture/fixture.sh
one=chapters/01-first.nw
two=chapters/02-second.nw

# refused FILE SED-SCRIPT TEXT-ON-THE-LINE MESSAGE
refused() {
    fixture
    edit "$1" "$2"
    exits 2 make html
    says "$(at "$1" "$3"): $4"
    diff -r tangled "$scratch/built/tangled"
    diff -r --no-dereference book/html "$scratch/built/book/html"
}

wide=$(printf '%071d' 0)

check refused $one 's/    <<more steps>>/    <<no such>>/' '<<no such' \
    'undefined chunk <<no such>>'
check refused $two 's/more steps/more stpes/' stpes 'unused chunk <<more stpes>>'
check refused $one 's/^x += 0;/<<more steps>>/' '<<more steps>>=' \
    'chunk <<more steps>> contains itself'
check refused $two 's/more steps/double [[x]]/' 'double [[x]]' \
    "chunk <<double [[x]]>> is already defined at $one"
check refused $two "s|x -= 0;|x -= 0; //$wide|" "$wide" 'code line is too wide'
check refused $two 's/@eq:twice/@eq:twic/' '@eq:twic' 'no label named eq:twic'
check refused $two 's/@fig:twice/@fig:once/' '@fig:once' 'no label named fig:once'
check refused $two 's/@ch:first/@ch:third/' '@ch:third' 'no label named ch:third'
check refused $one 's/@knuth1984/@nobody/' '@nobody' 'no entry nobody'
check refused $one 's/#fig:twice/#fig:lost/' '#fig:lost' 'no figure script figures/lost.gp'
check refused $one 's/ alt="A line."//' '#fig:twice' 'a figure needs alt'
check refused $one 's/twice.little/twice.lots/' twice.lots \
    'no computed value named twice.lots'
check refused $one 's/2x + {{twice.four/2x + {{thrice.four/' thrice.four \
    'no computed value named thrice.four'
check refused $two 's/twice.output/twice.input/' twice.input \
    'no computed value named twice.input'
check refused $two 's/a^2 + b^2/\\frac{a}{b/' '\frac' 'TeX does not parse'
check refused $one 's/y = 2x/y = \\nosuch x/' nosuch 'TeX does not parse'
check refused $two 's/b^2\$/b^2/' 'b^2' 'TeX does not parse'
check refused $two 's/#sec:back/#ch:second/' 'Looking back' 'label ch:second is already used'
check refused $one 's/::: answer/::: hint/' '#ex:thrice' 'an exercise needs one answer'
check refused $two 's/^## Looking.*/::: routine/' '::: routine' 'this block is never closed'
check refused $one 's/kind=derive/kind=guess/' '#ex:thrice' 'an exercise needs a kind'
check refused $one 's/{#fig:twice alt="A line."}/{alt="A line." #fig:twice}/' '#fig:twice' \
    'a numbered block opens as in'
check refused $two 's/^and .*/&\n## Close/' '## Close' 'a section needs a blank line'
check refused $two 's/^# Second/Second/' 'Second {' 'a chapter must open with its title'
check refused $two '1s/}/ page=01-first}/' '# Second' "01-first.html is already made by $one"

preface=chapters/00-preface.nw
four=chapters/04-boxes.nw
five=chapters/05-trusting.nw
check refused $four 's/ title="Doubling a list"//' '#alg:double' 'a box needs title'
check refused $four 's/ test="[^"]*"//' '#thm:even' 'a theorem needs test='
check refused $four 's/code=twice/code=thrice/' '#thm:even' 'no chunk, function or test is named thrice'
check refused $four 's/#eq:sum code/#eq:sum cod/' '#eq:sum' 'cod= means nothing here'
check refused $four 's/^is even./&\n\n> Quoted./' '#thm:even' 'a box holds only paragraphs'
check refused $four 's/^ *[12][.] //' '#alg:double' 'an algorithm needs a numbered list'
check refused $four 's/\[double\]{.term}/double/' .glossary 'no [...]{.term} defines "double"'
check refused $four 's/ term="double"//' .glossary 'a glossary entry needs term='
check refused $four 's/What @eq:sum/What @eq:some/' @eq:some 'no label named eq:some'
check refused $four 's/{index="Abacus"}/{.term}/' '[]{' 'an empty mark needs index='
check refused $four 's/^### Halving/### [Halving]{.term}/' '###' 'mark a term in the text'
check refused $five 's/^See .*/::: {.glossary term="Double"}\nAgain.\n:::/' .glossary \
    "the glossary already has \"Double\", from $four"
check refused $two 's/needs="ch:first"/needs="ch:boxes"/' '# Second' \
    'needs ch:boxes, which does not come earlier'
check refused $two 's/needs="ch:first"/needs="ch:first ch:lost"/' '# Second' \
    'no chapter is labelled ch:lost'
check refused $five 's/trusts="thm:even/& eq:sum/' '# Trusting' 'no box is labelled eq:sum'
check refused $five 's/ needs="ch:first"//' '# Trusting' 'trusts= goes with needs='
check refused $five 's/^We use/With @alg:double, we use/' 'With @alg' \
    'alg:double is in ch:boxes, which this chapter does not need'
check refused $five 's/ .optional//' 'Those with' 'def:double is in ch:boxes'
check refused $five 's/needs="ch:first"/needs=""/; s/^We use/By @eq:twice we use/' 'By @eq' \
    'eq:twice is in ch:first'
check refused $preface 's/ch:first ch:trusting/ch:trusting ch:first/' .route \
    'ch:trusting needs ch:first, which does not come earlier on this route'
check refused $preface 's/ch:trusting/ch:lost/' .route 'no chapter is labelled ch:lost'
check refused $preface 's/ title="[^"]*"//' .route 'a route needs title='

# is_not_utf8 FILE BYTES adds a line, which would be a comment in a figure's script.
is_not_utf8() {
    fixture
    mkdir -p "${1%/*}"
    [ -f "$1" ] || echo '# A title' >"$1"
    printf '# caf\303\251\n# spoilt %b\n' "$2" >>"$1"
    exits 2 make html
    says "$1:$(wc -l <"$1"): this line is not valid UTF-8"
    diff -r --no-dereference book/html "$scratch/built/book/html"
}
for source in $one chapters/appendices/more.nw book/guides/more.md book/back/1-more.md \
    book/references.bib book/metadata.yaml book/templates/page.html \
    figures/twice.gp figures/style.gp figures/more.inc; do
    check is_not_utf8 "$source" '\0351'
done
# Cut short, overlong, a surrogate, and beyond the last code point.
for bytes in '\0342\0202' '\0300\0257' '\0355\0240\0200' '\0364\0220\0200\0200'; do
    check is_not_utf8 $two "$bytes"
done

every_length_of_utf8_is_accepted() {
    fixture
    edit $two 's/a formula/é € 𝛽/'
    exits 0 make html
    says 'é € 𝛽' book/html/02-second.html
}
check every_length_of_utf8_is_accepted

a_line_of_eighty_columns_fits() {
    fixture
    edit $two "s|x -= 0;|x -= 0; //${wide#0}|"
    exits 0 make tangle
}
check a_line_of_eighty_columns_fits

output_that_is_too_wide_is_refused() {
    fixture
    edit $one 's/printed <%d>/%81d/'
    exits 2 make html
    says "$(at $two twice.output): output is too wide"
}
check output_that_is_too_wide_is_refused

a_hand_edit_is_kept_until_its_file_is_deleted() {
    fixture
    edit tangled/lib/twice.c 's/x \*= 2/x *= 3/'
    exits 2 make tangle
    says "$(at tangled/lib/twice.c 'x *= 3'): edited by hand"
    edit $one 's/x \*= 2/x += x/'
    exits 2 make tangle
    says 'x *= 3' tangled/lib/twice.c
    rm tangled/lib/twice.c
    exits 0 make tangle
    says 'x += x' tangled/lib/twice.c
}
check a_hand_edit_is_kept_until_its_file_is_deleted

a_hand_edit_outlives_its_root() {
    fixture
    echo '/* mine */' >>tangled/lib/twice.c
    edit $one 's|lib/twice.c|lib/double.c|'
    exits 2 make tangle
    says 'tangled/lib/twice.c:2: edited by hand'
    says mine tangled/lib/twice.c
}
check a_hand_edit_outlives_its_root

a_figure_with_no_data_is_refused() {
    fixture
    edit figures/twice.gp 's/twice.line/twice.curve/'
    exits 2 make html
    says 'figures/twice.gp:2: warning: Cannot find or open file'
}
check a_figure_with_no_data_is_refused
