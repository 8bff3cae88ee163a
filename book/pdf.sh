#!/bin/sh
# usage: pdf.sh TEX PDF
# Runs pdflatex until the page numbers settle.
set -eu
folder=$(dirname "$1")
job=${1%.tex}

# A fixed date makes the same sources give the same bytes.
export SOURCE_DATE_EPOCH="${SOURCE_DATE_EPOCH:-0}" max_print_line=1000

references() {
    cat "$job.aux" "$job.toc" 2>/dev/null | cksum
}

for _ in 1 2 3 4 5; do
    before=$(references)
    if ! pdflatex -interaction=nonstopmode -halt-on-error \
        -output-directory="$folder" "$1" >/dev/null </dev/null; then
        sed -n 's/^Source: //p' "$job.log" | tail -n 1 |
            sed 's/$/: pdflatex stopped in this file/' >&2
        sed -n '/^! /,/^l\.[0-9]/p' "$job.log" >&2
        rm -f "$job.aux" "$job.toc"
        exit 1
    fi
    if [ "$before" = "$(references)" ]; then
        mv "$job.pdf" "$2"
        exit 0
    fi
done
echo "$1: the page numbers did not settle" >&2
exit 1
