#!/bin/sh
# Grades SUBMISSIONS. All is built in a scratch folder, and moved into OUT only at
# the end, so a run that fails or is stopped leaves the old results whole.
# shellcheck source=chapters/tools/course/papers.sh
. chapters/tools/course/papers.sh

# Whether a submission's own id still draws the data that its handout had.
has_our_data() {
    stamp=$(field "$1" data)
    [ -n "$stamp" ] || return 0
    draw "$(field "$1" id)" "$scratch/again" || die "The assignment's key failed."
    [ "$stamp" = "$(field "$scratch/again" data)" ] && echo >>"$scratch/matched"
}

# triage ID starts the record, and queues the student if there is work to mark.
triage() {
    claim=$scratch/claims/$1
    state=graded
    words=$([ ! -d "$claim" ] || paste -sd ';' "$claim/remarks" | sed 's/;/; /g')
    if [ ! -d "$claim" ]; then
        state=missing words='nothing was handed in'
    elif [ "$(wc -l <"$claim/uploads")" -gt 1 ]; then
        state=duplicate words="remove all but one of $(paste -sd ' ' "$claim/uploads")"
    elif [ ! -d "$claim/files" ]; then
        state=unreadable
    elif ! has_our_data "$claim/files"; then
        state=error words=$OTHER_DATA
        echo >>"$scratch/mismatched"
    else
        draw "$1" "$claim/drawn"
        echo "$1" >>"$scratch/queue"
    fi
    printf 'status\t%s\t%s\n' "$state" "$words" >"$new/record/$1.tsv"
    rm -f "$new/record/$1.log"
}
OTHER_DATA='the handout was made with another secret, or another assignment or name for it'

mark_queue() {
    total=$(wc -l <"$scratch/queue")
    xargs -r -d '\n' -n 1 -P "$(nproc)" sh "$scripts/mark-student.sh" "$scratch" "$boxes" \
        <"$scratch/queue" | {
        count=0
        while read -r student; do progress $((count += 1)) "$total" "$student"; done
        [ "$count" -eq "$total" ] || die "Grading was cut short. The grades are as they were."
    }
}

summarise() {
    (cd "$new/record" && awk -F "$tab" '$1 == "status" && $3 != "" {
        print substr(FILENAME, 3, length(FILENAME) - 6) ": " ($2 == "graded" ? "" : $2 "; ") $3 }' ./*.tsv) >>"$scratch/report"
    [ ! -f "$out/.state/ledger" ] ||
        awk -F "$tab" 'NR == FNR { was[$1, $2] = $3; next }
            ($1, $2) in was && was[$1, $2] != $3 && $2 !~ /max/ {
                print "Changed: " $1 " " $2 ", from " (was[$1, $2] == "" ? "blank" : was[$1, $2]) \
                    " to " ($3 == "" ? "blank" : $3) }' "$out/.state/ledger" "$new/ledger" >>"$scratch/report"
    awk -F "$tab" '$2 == "status" { n[$3]++ } END { for (s in n) print n[s], s }' "$new/ledger" |
        sort -k 2 | paste -sd ',' | sed 's/,/, /g; s/$/./' >>"$scratch/report"
}

# Copying may be slow or fail, so it comes first. Only renames replace anything.
publish() {
    for log in "$new"/record/*.log; do
        [ ! -f "$log" ] || cat "$log" >>"$new/feedback/$(basename "$log" .log).txt"
    done
    staged=$out/.unfinished
    rm -rf "$staged" && mkdir -p "$staged/.state"
    cp -R "$new/grades.csv" "$new/feedback" "$staged"
    cp "$scratch/report" "$staged/report.txt"
    cp -R "$new/record" "$new/ledger" "$new/marks.csv" "$new/kept" "$staged/.state"
    trap '' HUP INT TERM
    if [ -e "$out/marks.csv" ]; then
        [ ! -f "$out/.state/marks.csv" ] || cp "$out/.state/marks.csv" "$staged/.state"
    else
        cp "$new/marks.csv" "$out"
    fi
    rm -rf "$out/.state" "$out/feedback"
    mv "$staged/.state" "$staged/feedback" "$staged/report.txt" "$staged/grades.csv" "$out"
    rmdir "$staged"
}

submissions=$(path_of "$SUBMISSIONS")
[ -n "$SUBMISSIONS" ] || die "Give the folder of uploads, as in SUBMISSIONS=uploads."
[ -d "$submissions" ] || die "There is no folder $submissions."
prepare must-exist
only=${ONLY:+$(student_called "$ONLY")}
[ -z "$ONLY" ] || [ -n "$only" ] || die "$ONLY is not on the roster."
claim_out grades grades.csv feedback written report.txt .state
new=$scratch/new
mkdir -p "$new/record" "$new/feedback"
: >"$scratch/report"
find_marks
# A slip in the marks should be found at once.
write_gradebook 2>"$scratch/said" || die "$(cat "$scratch/said")"
add_hidden_cases
collect "$submissions"

[ -z "$only" ] || [ ! -d "$out/.state/record" ] || cp -R "$out/.state/record" "$new"
: >"$scratch/queue"
chosen=${only:-$(cut -f 1 "$kit/students")}
for student in $chosen; do triage "$student"; done
[ ! -f "$scratch/mismatched" ] || [ -f "$scratch/matched" ] ||
    die "Nothing was graded: $OTHER_DATA."
mark_queue
write_gradebook 2>>"$scratch/report" || die "$(tail -n 1 "$scratch/report")"
# shellcheck disable=SC2086 # These names have no spaces or patterns.
deliver_papers $chosen
summarise
publish
cat "$scratch/report"
echo "The grades are in $out/grades.csv."
! grep -q "${tab}status${tab}error\$" "$new/ledger"
