#!/bin/sh
# Rosters, the teacher's marks, and grading again.
# shellcheck source=tests/course/class.sh
. tests/course/class.sh
uploads=$scratch/uploads
grades=$scratch/graded/grades.csv

everyone_is_accounted_for() {
    new_class 007 7 absent twice stranger
    sed -i /stranger/d "$roster"
    rm -r "$uploads/absent"
    cp -R "$uploads/twice" "$uploads/twice (1)"
    { printf '\357\273\277'; sed 's/\./,/; s/$/\r/' "$uploads/7/answers.txt"; } >"$scratch/answers"
    mv "$scratch/answers" "$uploads/7/answers.txt"
    grade 0
    says 'stranger is from nobody on the roster'
    says 'absent: missing'
    has 007 proofs pending
    has 7 auto_score 80
    has absent score ''
    has twice status duplicate
}
check everyone_is_accounted_for

marks_survive_a_regrade() {
    sed -i 's/^7,proofs,/&12/' "$scratch/graded/marks.csv"
    printf '%s\r\n' 'ID;Part;Points;Comment' '007;proofs;17,5;Good' '007;add_row;15;' '007;late;-5;' \
        >"$scratch/more.csv"
    grade 0 MARKS="$scratch/more.csv"
    has 007 score 87.5
    has 007 auto_score 80
    has 007 status graded
    is_told 007 'Marked by your teacher. Good'
    rm "$scratch/more.csv" "$uploads/7/surprise.c" "$uploads/007/surprise.c"
    grade 0 ONLY=7
    says 'Changed: 7 score, from 92 to 82'
    never_says 'Changed: 007'
    grade 0
    has 007 score 77.5
    has 7 score 82
}
check marks_survive_a_regrade

# leaves_the_grades WORDS SETTING...
leaves_the_grades() {
    words=$1
    shift
    cp "$grades" "$scratch/before"
    grade 2 "$@"
    says "$words"
    cmp "$grades" "$scratch/before"
}
echo another >"$scratch/other"
check leaves_the_grades 'another secret' SECRET="$scratch/other"
check leaves_the_grades 'There is no secret' SECRET="$scratch/none"
check leaves_the_grades 'already holds other work' A=beat-descent

# refuses_the_mark WORDS ROWS
refuses_the_mark() {
    printf '%s\n' id,part,points "$2" | tr ' ' '\n' >"$scratch/slip.csv"
    leaves_the_grades "$1" MARKS="$scratch/slip.csv"
}
check refuses_the_mark 'line 2: "07" is not on the roster' 07,proofs,1
check refuses_the_mark 'neither a part nor late' 007,proof,1
check refuses_the_mark 'proofs is out of 20' 007,proofs,21
check refuses_the_mark 'already has 12' '7,proofs,12 7,proofs,13'

every_sheet_of_marks_is_remembered() {
    echo id,part,points >"$scratch/second.csv"
    grade 0 MARKS="$scratch/second.csv"
    echo 7,proofs,13 >>"$scratch/second.csv"
    grade 0
    says 'replaces 12'
    has 007 score 77.5
    printf '%s\n' id,part,points 007,late,1 >"$scratch/more.csv"
    grade 0
    has 007 late 1
    has 7 proofs 13
}
check every_sheet_of_marks_is_remembered

an_interrupted_run_leaves_the_grades() {
    cp -R "$scratch/graded" "$scratch/earlier"
    rm "$uploads/7/add_row.c"
    echo 'double read_fit(void) { for (;;) {} }' >"$uploads/007/read_fit.c"
    setsid make grade A=$assignment ROSTER="$roster" SECRET="$scratch/secret" \
        SUBMISSIONS="$uploads" OUT="$scratch/graded" >"$out" 2>&1 &
    until grep -q Unpacking "$out"; do kill -0 $! && sleep 0.1 || exit; done
    sleep 1
    kill -TERM -$!
    ! wait $! || fail 'it was not interrupted'
    diff -r "$scratch/earlier" "$scratch/graded"
}
check an_interrupted_run_leaves_the_grades

work_is_found_however_it_was_packed() {
    new_class buried beside renamed moodle idle
    teach 0 handout OUT="$scratch/issued"
    teach 2 handout OUT="$scratch/issued" SECRET="$scratch/other"
    cd "$uploads"
    mv buried solution
    unzip -q ../issued/buried.zip -d buried
    mv solution buried/*/
    (cd beside && zip -qm submission.zip ./* && unzip -qj ../../issued/beside.zip -x '*/checks/*')
    mv renamed/add_row.c renamed/Add_Row.c
    sed 's/= \([0-9]\)\([0-9]\{3\}\.\)/= \1,\2/' renamed/answers.txt | iconv -t UTF-16 >renamed/answers.txt.txt
    rm -r renamed/answers.txt idle
    cp ../issued/idle.zip .
    echo %PDF >renamed.pdf
    mkdir Some_One_9
    zip -qrm Some_One_9/submission.zip moodle
    echo %PDF >Some_One_9/proofs.pdf
    cd "$top"
    grade 0
    for student in buried beside renamed moodle; do has $student auto_score 80; done
    says 'idle: nothing in it differs from the handout'
    says 'No PDF came from: buried beside idle'

    paper=$scratch/graded/written/moodle/proofs.pdf
    echo 'Well argued' >>"$paper"
    grade 0
    echo 'Second draft' >"$uploads/Some_One_9/proofs.pdf"
    grade 0
    says 'Well argued' "$paper"
    says 'Second draft' "${paper%/*}/later-proofs.pdf"
}
check work_is_found_however_it_was_packed

keys_do_not_replace_uploads() {
    mkdir -p "$scratch/real/idle"
    teach 2 key OUT="$scratch/real"
    says 'already holds other work'
}
check keys_do_not_replace_uploads

names_and_ids_stay_text() {
    rm -rf "$uploads" "$scratch/graded"
    # shellcheck disable=SC2016 # It must reach the roster as it is.
    printf '%s\r\n' 'Spring term' 'ID;Name;Section' '../up;Na;01' '$(touch x);"=1+1; `ls`";1,50' ';;' \
        '-rf;Zoë;Total' >"$roster"
    teach 0 handout OUT="$scratch/handouts"
    [ "$(cd "$scratch/handouts" && echo *)" = '%24%28touch%20x%29.zip %2Drf.zip %2E.%2Fup.zip' ]
    unzip -p "$scratch/handouts/%2Drf.zip" '*/README.txt' | grep -qx 'For -rf, Zoë'
    teach 0 key OUT="$uploads"
    grade 0
    says '../up,Na,01,,100,80,' "$grades"
    says "\$(touch x),\"'=1+1; \`ls\`\",\"1,50\",,100,80," "$grades"
    says "'-rf,Zoë,Total,,100,80," "$grades"
    sed -i 's/,proofs,/&20/' "$scratch/graded/marks.csv"
    grade 0
    says '3 graded.'
}
check names_and_ids_stay_text

# refuses_the_roster WORDS LINE...
refuses_the_roster() {
    words=$1
    shift
    printf '%s\n' "$@" >"$roster"
    teach 2 handout OUT="$scratch/none"
    says "$words"
}
check refuses_the_roster 'line 3: the id AB1 is also on line 2' id ab1 AB1
check refuses_the_roster 'no column named id' name Zoe
check refuses_the_roster 'line 3: an id needs' id,name 1,a ,b
check refuses_the_roster 'its own column Score' id,Score 1,2
