#!/bin/sh
# Copies the assignment FROM to the file OUT, for a teacher to adapt.
# shellcheck source=chapters/tools/course/common.sh
. chapters/tools/course/common.sh

find_assignment "$FROM"
case $OUT in *.nw) ;; *) die "Give the new file's name, as in OUT=../private/week3.nw." ;; esac
out=$(path_of "$OUT")
[ ! -e "$out" ] || die "$out exists already."
mkdir -p "$(dirname "$out")"
cp "$source" "$out"
printf '%s\n' "Made $out; use it with A=$OUT." \
    "The solutions to $assignment are public, so change the tasks before you set it for credit."
