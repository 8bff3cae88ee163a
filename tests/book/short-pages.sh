#!/bin/sh
# usage: short-pages.sh PDF [PERCENT]
# Lists the pages whose text stops short of PERCENT of the way down, 60 by default, and
# fails if there are any. A chapter's last page is excused: the next has no running head.
set -eu
boxes=$(pdftotext -bbox "$1" - 2>/dev/null)

# In points from the top of the paper, as book/templates/bookpage.sty sets them.
printf '%s\n' "$boxes" | awk -F '"' -v top=68 -v bottom=664 -v least="${2:-60}" '
    /<page / { lowest[++pages] = top }
    /<word / && $8 < top { headed[pages] = 1 }
    /<word / && $8 < bottom && $8 > lowest[pages] { lowest[pages] = $8 }
    END {
        for (page = 1; page < pages; page++) {
            full = 100 * (lowest[page] - top) / (bottom - top)
            if (headed[page + 1] && full < least) {
                printf "sheet %d of the PDF is %d%% full\n", page, full
                short = 1
            }
        }
        exit short
    }'
