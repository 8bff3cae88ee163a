#!/bin/sh
# usage: typeset.sh FILE.tex
# Makes the PDF beside the file, or explains why not.
set -eu
stem=${1%.tex}

# A fixed date makes the same sources give the same bytes.
if ! TEXINPUTS=book/templates: SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-0} max_print_line=1000 \
    latexmk -norc -pdf -g -interaction=nonstopmode -halt-on-error -outdir="${1%/*}" "$1" \
    >build/book/latexmk.log 2>&1 </dev/null; then
    awk -f book/tex-error.awk "$stem.log" >&2
    rm -f "$stem.aux" "$stem.toc"
    exit 1
fi

# TeX only warns when two places have one name, and then links lead to the wrong one.
awk '/^Source: / { source = substr($0, 9) }
    /destination with the same identifier/ && match($0, /name[{][^}]*[}]/) {
        print source ": two link destinations share the " substr($0, RSTART, RLENGTH)
        repeated = 1
    }
    END { exit repeated }' "$stem.log" >&2
