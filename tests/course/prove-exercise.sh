#!/bin/sh
# usage: prove-exercise.sh NAME
# The starter fails, both right answers pass, and each mistake is told its own
# message. COMPILE is as for chapters/tools/exercises/check.sh.
# shellcheck source=tests/harness.sh
. tests/harness.sh
name=$1
# shellcheck source=chapters/tools/exercises/recipe.sh
. chapters/tools/exercises/recipe.sh

export CHECK_CACHE="$scratch/cache"
mkdir "$CHECK_CACHE"

attempt() {
    sh chapters/tools/exercises/check.sh "$name" "$1"
}

# A copy that differs by a comment is really run, even if it is a prediction.
the_starter_fails() {
    { cat "$kit/starter.c"; echo '/* tried */'; } >"$scratch/starter.c"
    exits 1 attempt "$scratch/starter.c"
    never_says 'error: '
    if grep 'See .*@' "$out"; then fail 'reread names a label that the book lacks'; fi
    grep -q 'See .*, .*\(chapter\|Appendix\) [0-9A-Z]' "$out" ||
        fail "the check must end, and reread must be labels, as in @sec:name: $(cat "$out")"
}
check the_starter_fails

passes() {
    exits 0 attempt "$kit/$1"
    says "$name: correct."
}
check passes solution.c
# A lab's check holds its own wrong answers.
[ "$kind" != lab ] || exit 0
[ "$kind" = predict ] || check passes other.c

has_two_mistakes() {
    awk -v folder="$scratch" -f chapters/tools/exercises/mistake.awk \
        "$kit/solution.c" "$kit/mistakes.txt"
    [ -f "$scratch/2.c" ]
}
check has_two_mistakes

is_diagnosed() {
    exits 1 attempt "$scratch/$1.c"
    tail -n "$(wc -l <"$scratch/$1.txt")" "$out" | cmp - "$scratch/$1.txt" || fail "$(cat "$out")"
}
for message in "$scratch"/[0-9]*.txt; do
    check is_diagnosed "$(basename "$message" .txt)"
done
