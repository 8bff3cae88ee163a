#!/bin/sh
# Writes OUT/autograder.zip. It holds each student's answers and the hidden cases,
# ready made, and so needs neither the secret nor the book.
# shellcheck source=chapters/tools/course/hidden.sh
. chapters/tools/course/hidden.sh
sh chapters/tools/setup/need.sh zip

prepare may-create
awk -F "$tab" '$3 == "" { print "The roster has no email for " $2 "."; exit 1 }
    seen[tolower($3)]++ { print "The roster has " $3 " twice."; exit 1 }' "$kit/students" >&2
claim_out autograder autograder.zip
add_hidden_cases

archive=$scratch/archive
mkdir -p "$archive/kit"
cp -R "$kit/parts" "$kit/assignment.h" "$kit/tools" "$kit/starter" "$kit/calls" "$kit/cases" \
    "$archive/kit"
cut -f 1,3 "$kit/students" >"$archive/kit/emails"
cut -f 1 "$kit/students" | while read -r student; do
    draw "$student" "$archive/kit/students/$student"
    rm "$archive/kit/students/$student/data.csv"
done
cp "$scripts/confine.sh" "$scripts/marking.sh" "$scripts/unpack.sh" \
    "$scripts/gradescope/setup.sh" "$scripts/gradescope/results.jq" "$archive"
cp "$scripts/gradescope/run_autograder.sh" "$archive/run_autograder"
chmod 755 "$archive/run_autograder" "$archive/setup.sh"
(cd "$archive" && zip -qrX ../autograder.zip .)
mv "$scratch/autograder.zip" "$out"
echo "Upload $out/autograder.zip. It holds the answers, so keep it from students."
