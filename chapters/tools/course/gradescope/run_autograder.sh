#!/bin/sh
# Marks /autograder/submission. A result is written first, and replaced at the end,
# so the student is told something whatever happens.
set -eu
export LC_ALL=C CONFINE=user
scripts=/autograder/source
kit=$scripts/kit
results=/autograder/results/results.json

not_graded() {
    printf '{"score": 0, "output_format": "text", "output": "Not graded: %s"}\n' "$1" >"$results"
}

# The student's code runs as another user, who can reach only its own box.
mkdir -p /autograder/results
chmod 700 /autograder "$scripts" /autograder/results
not_graded 'the grader failed. This is not your mark; please tell your teacher.'
notes=$(mktemp -d)
boxes=$(mktemp -d /tmp/boxes.XXXXXX)
chmod 711 "$boxes"
trap 'rm -rf "$notes" "$boxes"; exit 0' EXIT
# shellcheck source=chapters/tools/course/marking.sh
. "$scripts/marking.sh"

jq -r '.users[].email' /autograder/submission_metadata.json >"$notes/users"
awk -F '\t' 'NR == FNR { user[tolower($0)]; next } tolower($2) in user { print $1 }' \
    "$notes/users" "$kit/emails" >"$notes/ids"
if [ ! -s "$notes/ids" ]; then
    not_graded 'your email is not on the roster. Please tell your teacher.'
    exit
fi

build_judges
unpack /autograder/submission "$notes/files"
[ "$status" -le 1 ] || exit
harmless <"$notes/printed" >"$notes/log"

# In a group, the data are those of the member whose handout was used.
inside=$(field "$notes/files" id)
student=$(grep -Fx -- "$inside" "$notes/ids" || head -n 1 "$notes/ids")
if [ -n "$inside" ] && [ "$inside" != "$student" ]; then
    echo "The id inside is not yours. The answers were judged against your own data." >>"$notes/log"
elif [ -n "$inside" ] && [ "$(field "$notes/files" data)" != "$(field "$kit/students/$student" data)" ]; then
    not_graded 'your handout and this grader have different data. Please tell your teacher.'
    exit
fi

mark_all "$notes/files" "$kit/students/$student/key" >"$notes/marks"
jq -n --rawfile parts "$kit/parts" --rawfile marks "$notes/marks" --rawfile log "$notes/log" \
    -f "$scripts/results.jq" >"$results.new"
mv "$results.new" "$results"
