#!/bin/sh
# Writes each student's reference submission in OUT/ID.
# shellcheck source=chapters/tools/course/kit.sh
. chapters/tools/course/kit.sh

prepare may-create
# shellcheck disable=SC2046 # These names have no spaces or patterns.
claim_out keys $(cut -f 1 "$kit/students")
cut -f 1 "$kit/students" | while read -r student; do
    draw "$student" "$out/$student"
    awk '{ print $2 " = " $3 }' "$out/$student/key" >"$out/$student/answers.txt"
    rm "$out/$student/key"
    cp "$kit"/solution/*.c "$out/$student"
done
echo "The keys are in $out."
