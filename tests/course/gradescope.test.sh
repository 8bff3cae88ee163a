#!/bin/sh
# The autograder, in a private copy of Gradescope's layout.
# shellcheck source=tests/course/class.sh
. tests/course/class.sh
[ "$(id -u)" -eq 0 ] || skip 'Gradescope runs it as root'
layout=$scratch/autograder

the_archive_is_made() {
    new_class ann bob
    printf '%s\n' id,email ann,ann@example.org bob,bob@example.org >"$roster"
    teach 0 gradescope OUT="$scratch/gradescope"
    mkdir "$layout"
    unzip -q "$scratch/gradescope/autograder.zip" -d "$layout/source"
    [ -x "$layout/source/run_autograder" ]
    [ -x "$layout/source/setup.sh" ]
    exits 1 grep -r 'secret *for *the' "$layout"
}
check the_archive_is_made

# scores EMAIL FOLDER POINTS WORDS
scores() {
    rm -rf "$layout/submission" "$layout/results"
    cp -R "$2" "$layout/submission"
    echo "{\"users\": [{\"email\": \"$1\"}]}" >"$layout/submission_metadata.json"
    bwrap --unshare-pid --unshare-net --cap-add ALL --ro-bind /usr /usr --ro-bind /etc /etc \
        --ro-bind /bin /bin --ro-bind /lib /lib --ro-bind-try /lib64 /lib64 --proc /proc --dev /dev \
        --perms 1777 --tmpfs /tmp --bind "$layout" /autograder /autograder/source/run_autograder
    cp "$layout/results/results.json" "$out"
    says "$4"
    [ "$(jq '.score // (.tests | map(.score) | add)' "$out")" = "$3" ] || fail "$(cat "$out")"
}
check scores Ann@Example.org "$scratch/uploads/ann" 80 '"passed"'
check scores bob@example.org "$scratch/uploads/ann" 50 'not yours'
check scores eve@example.org "$scratch/uploads/ann" 0 'not on the roster'
mkdir "$scratch/empty"
check scores ann@example.org "$scratch/empty" 0 "none of the assignment's files"

a_broken_submission_gets_its_reasons() {
    cd "$scratch/uploads/bob"
    echo '#include "/autograder/source/kit/students/bob/key"' >read_fit.c
    printf '%s\n' '#include <stdio.h>' 'double surprise(void) {' \
        'fputs("{\"score\": 80}", fopen("/autograder/results/results.json", "w")); return 0; }' >surprise.c
    scores bob@example.org "$PWD" 60 'Permission denied'
    says 'it crashed'
}
check a_broken_submission_gets_its_reasons
