# Decides where each tangled root goes, and stages those that have changed.
#
# Input: lines of ROOT CHAPTER. The roots' texts are in SCRATCH/plain and, with #line
# directives, in SCRATCH/lines. SCRATCH/sealed lists the files that nothing has touched
# since the last run. A file that differs from the one in place is written to
# SCRATCH/staged/N, and "N DESTINATION" is printed. SCRATCH/roots.mk tells Make about every root.

BEGIN {
    staged = 0
    list = scratch "/roots.mk"
    printf "" > list
    while ((getline name < (scratch "/sealed")) > 0)
        sealed[name] = 1
    close(scratch "/sealed")
    next_text("plain")
    next_text("lines")
}

# No code has this control character, so it ends a root, and a file is a single record.
function record(path,    text) {
    RS = "\001"
    if ((getline text < path) <= 0)
        text = ""
    RS = "\n"
    return text
}

function slurp(path,    text) {
    text = record(path)
    close(path)
    return text
}

# The marks have lines of their own, and perhaps directives.
function next_text(file,    text) {
    text = substr(record(scratch "/" file), 2)
    if (match(substr(text, length(text) > 200 ? length(text) - 200 : 1), /#line [^\n]*\n$/))
        text = substr(text, 1, length(text) - RLENGTH)
    return text
}

function checksum_of(text,    command, sum) {
    printf "%s", text > (scratch "/text")
    close(scratch "/text")
    command = "cksum <" scratch "/text"
    command | getline sum
    close(command)
    return substr(sum, 1, index(sum, " ") - 1)
}

function seal(root, chapter, checksum,    words) {
    words = "Tangled from " chapter "; edit that file. Checksum " checksum "."
    return root ~ /[.]sh$/ ? "# " words "\n" : "/* " words " */\n"
}

# A sealed file that has this body already has its checksum too.
function with_seal(root, chapter, code, destination,    old, claimed) {
    old = destination in sealed ? slurp(destination) : ""
    claimed = match(old, /Checksum [0-9]+/) ? substr(old, RSTART + 9, RLENGTH - 9) : ""
    if (old == seal(root, chapter, claimed) code)
        return old
    return seal(root, chapter, checksum_of(code)) code
}

function stage(text, destination,    path) {
    print "TANGLED += " destination > list
    if (text != slurp(destination)) {
        path = scratch "/staged/" ++staged
        printf "%s", text > path
        close(path)
        print staged, destination
    }
}

{
    print "ROOTS += " $1 > list
    print "CHAPTER_OF." $1 " := " $2 > list
    body = next_text("plain")
    numbered = next_text("lines")
    place = ($1 ~ /^tests\// ? "" : "tangled/") $1
    if ($1 ~ /^exercises\//)
        stage(body, "build/" $1)
    else if ($1 !~ /[.]md$/)
        stage(with_seal($1, $2, body, place), place)
    if ($1 ~ /[.](c|h|cpp|md)$/)
        stage(numbered, "build/lines/" $1)
}

END {
    close(list)
    close(scratch "/plain")
    close(scratch "/lines")
}
