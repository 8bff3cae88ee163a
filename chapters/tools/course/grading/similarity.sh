# shellcheck shell=sh
# Adds to the report the pairs of students whose code is most alike. The search reads
# students' files, and so it works in the sandbox.
# shellcheck disable=SC2154 # The variables are shared with grade.sh.

# own_code FOLDER prints the parts, less the lines that their starters had. A few lines
# prove nothing, since there are few ways to write them.
own_code() {
    for part in $coding_parts; do
        [ ! -f "$1/$part.c" ] || head -c 50000 "$1/$part.c"
    done | awk 'NR == FNR { given[$0] = /[a-z]/; next } !given[$0] { code = code $0 "\n"; statements += /;/ }
        END { if (statements >= 12) printf "%s", code }' "$scratch/starters" -
}

find_similar() {
    coding_parts=$(parts_of code)
    [ -n "$coding_parts" ] || return 0
    cat "$kit"/starter/*.c >"$scratch/starters"
    new_box
    own_code "$kit/solution" >"$box/(solution)"
    while IFS=$tab read -r student _; do own_code "$scratch/work/$student/files" >"$box/$student"; done <"$kit/students"
    (cd "$box" && find . -type f -size +0 | sort) >"$scratch/compared"
    [ "$(wc -l <"$scratch/compared")" -gt 1 ] || return 0
    confined open awk "$(cat "$scripts/grading/similarity.awk")" <"$scratch/compared"
    [ "$status" -eq 0 ] || { report "The search for similar code failed." && return; }
    sort -s -k 1,1nr "$notes/printed" | awk '{
            a = substr($2, 3); b = substr($3, 3)
            if (a == "(solution)" || seen[a, b]++ || seen[b, a]++) next
            if (!pairs++) print "\nCode that is unusually alike. This is a lead to follow, and never a verdict:"
            if (pairs <= 30) print "    " $1 "% of the code of " a " is also in " (b == "(solution)" ? "the solution" : "that of " b)
        }
        END { if (pairs > 30) print "    and " pairs - 30 " more pairs" }' >>"$new/report.txt"
}
