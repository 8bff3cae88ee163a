# usage: awk -v folder=DIR -f mistake.awk SOLUTION MISTAKES
# Each paragraph of MISTAKES is a message, and then the edits that put the
# mistake into the solution: lines marked "-" give way to those marked "+".
# Writes DIR/N.txt and DIR/N.c for the Nth. Indentation is ignored.

BEGIN {
    solution = edited = old = new = message = ""
    count = failed = 0
}

function apply(    at) {
    if (old == "")
        return
    old = substr(old, 2)
    at = index(edited, old)
    if (!at || index(substr(edited, at + 1), old)) {
        printf "%s:%d: the solution must have this once: %s\n", FILENAME, FNR, old | "cat >&2"
        failed = 1
    }
    edited = substr(edited, 1, at - 1) substr(new, 2) substr(edited, at + length(old))
    old = new = ""
}

function write(text, path) {
    printf "%s", text > path
    close(path)
}

function finish() {
    apply()
    if (message != "") {
        write(message, folder "/" (++count) ".txt")
        write(edited, folder "/" count ".c")
    }
    message = ""
    edited = solution
}

NR == FNR { sub(/^ +/, ""); edited = solution = solution $0 "\n"; next }
/^$/ { finish(); next }
/^- / { if (new != "") apply(); old = old "\n" substr($0, 3); next }
/^[+]( |$)/ { new = new "\n" substr($0, 3); next }
{ message = message $0 "\n" }

END {
    finish()
    close("cat >&2")
    exit failed
}
