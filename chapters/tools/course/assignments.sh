#!/bin/sh
# Lists the book's assignments.
set -eu
for source in chapters/assignments/*.nw; do
    printf '%s\t%-18s %s\n' "$(sed -n 's/^For Part \([IV]*\).*/\1/p' "$source")" \
        "$(basename "$source" .nw)" "$(sed -n '1s/^# //p' "$source")"
done | sort | awk -F '\t' '{ print $2 " (Part " $1 ")" }'
