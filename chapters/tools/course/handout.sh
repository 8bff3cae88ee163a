#!/bin/sh
# Writes OUT/ID.zip for each student. It is built up from a list of public files,
# so nothing else in the kit can get in.
# shellcheck source=chapters/tools/course/kit.sh
. chapters/tools/course/kit.sh
sh chapters/tools/setup/need.sh pandoc pdflatex palatino zip

typeset_statement() {
    for format in html pdf; do
        KIT=$kit SOURCE_DATE_EPOCH=0 LUA_PATH='book/weave/?.lua;;' pandoc "$kit/statement.md" \
            --fail-if-warnings --shift-heading-level-by=-1 \
            --lua-filter "$scripts/handout/statement.lua" \
            --defaults "$scripts/handout/statement.yaml" --output "$1/statement.$format"
    done
}

prepare may-create
# shellcheck disable=SC2046 # These names have no spaces or patterns.
claim_out "handouts (secret $(seed check | cut -c 1-6))" $(cut -f 1 "$kit/students" | sed 's/$/.zip/')

folder=$scratch/handout/$assignment
mkdir -p "$folder/checks"
typeset_statement "$folder"
for part in $(parts_of code); do
    cp "$kit/starter/$part.c" "$folder"
    cp "$kit/calls/$part.c" "$kit/examples/$part.txt" "$folder/checks"
done
cp tangled/course/handout/* "$folder/checks"
sed 1d "$folder/checks/analysis.c" >"$folder/analysis.c"
rm "$folder/checks/analysis.c"
cp "$kit/assignment.h" "$folder"
awk '{ print $2 " = ?" }' "$scratch/trial/key" >"$folder/answers.txt"
sed -e "s/@PARTS@/$(parts_of code | xargs)/" \
    -e "s/@QUESTIONS@/$(cut -d ' ' -f 2 "$scratch/trial/key" | xargs)/" \
    "$scripts/handout/Makefile" >"$folder/Makefile"

count=0
class_size=$(wc -l <"$kit/students")
while IFS= read -r line; do
    student=${line%%"$tab"*}
    draw "$student" "$scratch/drawn"
    cp "$scratch/drawn/data.csv" "$scratch/drawn/id.txt" "$folder"
    { printf '%s\n' "$line" | awk -F "$tab" '{ print "For " $2 ($4 == "" ? "" : ", " $4) "\n" }' &&
        cat "$scripts/handout/README.txt"; } >"$folder/README.txt"
    find "$folder" -exec touch -t 200001010000 {} +
    (cd "$scratch/handout" && find . -type f | sort | zip -qX ../one.zip -@)
    mv "$scratch/one.zip" "$out/$student.zip"
    progress $((count += 1)) "$class_size" "$student.zip"
done <"$kit/students"
echo "The handouts are in $out."
