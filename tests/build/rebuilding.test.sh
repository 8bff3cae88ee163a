#!/bin/sh
# Make does what has to be done, and nothing else.
# shellcheck disable=SC2016 # Dollar signs here are TeX's.
# shellcheck source=tests/fixture/fixture.sh
. tests/fixture/fixture.sh
one=chapters/01-first.nw
two=chapters/02-second.nw

nothing_happens_when_nothing_changed() {
    fixture
    exits 0 make -q html
}
check nothing_happens_when_nothing_changed

an_edit_to_prose_reruns_no_experiment() {
    fixture
    edit $one 's/^Twice two/Well now.\
\
Twice two/'
    exits 0 make html
    never_says CC
    never_says RUN
    never_says PLOT
    says 'Well now.' book/html/01-first.html
}
check an_edit_to_prose_reruns_no_experiment

a_page_follows_a_change_in_another_chapter() {
    fixture
    edit $one 's/^Twice two/$$ a = b $$ {#eq:new}\
\
Twice two/'
    exits 0 make html
    says '(1.2)' book/html/02-second.html
    mv book/html "$scratch/stepwise"
    exits 0 make clean html
    diff -r --no-dereference book/html "$scratch/stepwise"
}
check a_page_follows_a_change_in_another_chapter

an_edit_to_code_reaches_the_text_and_the_figure() {
    fixture
    edit $one 's/x \*= 2/x *= 5/'
    exits 0 make -j2 html
    says 'Twice two is 10' book/html/01-first.html
    exits 1 cmp book/html/figures/twice.svg "$scratch/built/book/html/figures/twice.svg"
}
check an_edit_to_code_reaches_the_text_and_the_figure

# survives_the_future PATH... dates these files years ahead, and then edits twice.
survives_the_future() {
    fixture
    edit $one 's/x \*= 2/x *= 5/'
    find "$@" -type f -exec touch -d '+5 years' {} +
    exits 0 timeout 120 make html
    says 'Twice two is 10' book/html/01-first.html
    edit $one 's/x \*= 5/x *= 7/'
    exits 0 timeout 120 make html
    says 'Twice two is 14' book/html/01-first.html
}
for dated in $one $two tangled chapters/tools build book .; do
    check survives_the_future "$dated"
done

a_deleted_file_is_tangled_again() {
    fixture
    rm tangled/lib/twice.c
    exits 0 make tangle
    diff -r tangled "$scratch/built/tangled"
    never_says '#line' tangled/lib/twice.c
}
check a_deleted_file_is_tangled_again

what_has_lost_its_source_is_removed() {
    fixture
    rm $two chapters/04-boxes.nw chapters/05-trusting.nw chapters/00-preface.nw
    edit $one 's|lib/twice.c|lib/double.c|'
    exits 0 make html
    [ "$(ls tangled/lib)" = double.c ]
    [ ! -e book/html/02-second.html ]
}
check what_has_lost_its_source_is_removed

results_do_not_outlive_their_experiment() {
    fixture
    edit $one 's|experiments/twice.c|experiments/large/other.c|'
    exits 2 make -k html
    says 'no computed value named twice.four'
    says 4 build/results/other/four.value
}
check results_do_not_outlive_their_experiment

a_failed_experiment_leaves_the_last_results_whole() {
    fixture
    edit $one 's/return 0;/return 1;/; s/twice(2)/twice(7)/'
    exits 2 make html
    diff -r build/results "$scratch/built/build/results"
    exits 2 make html
}
check a_failed_experiment_leaves_the_last_results_whole

new_flags_are_used() {
    fixture
    exits 0 make figures CFLAGS="-O0 -DNAME='\"a b\"'" V=1
    says "-O0 -DNAME="
    exits 2 make figures CC=false
}
check new_flags_are_used

clean_spares_work_and_the_tangled_code() {
    fixture
    mkdir work
    echo mine >work/notes
    exits 0 make clean
    [ ! -e build ]
    [ ! -e book/html ]
    says mine work/notes
    diff -r tangled "$scratch/built/tangled"
}
check clean_spares_work_and_the_tangled_code

# without PROGRAM: a PATH that has every other program on the present one.
without() {
    rm -rf "${scratch:?}/bin"
    mkdir "$scratch/bin"
    for folder in $(echo "$PATH" | tr ':' ' '); do
        [ ! -d "$folder" ] || ln -s "$folder"/* "$scratch/bin" 2>/dev/null || true
    done
    rm "$scratch/bin/$1"
    PATH=$scratch/bin
}

a_missing_tool_is_named_with_its_package() {
    fixture
    rm build/figures/twice.svg
    without gnuplot
    exits 2 make html
    says 'gnuplot is missing: install gnuplot-nox'
}
check a_missing_tool_is_named_with_its_package

the_committed_code_compiles_without_noweb() {
    fixture
    rm -r build
    without noweb
    exits 0 make build/lib/liblinreg.a TANGLE=no KERNELS=plain
    exits 2 make tangle
    says 'noweb is missing: install noweb'
}
check the_committed_code_compiles_without_noweb
