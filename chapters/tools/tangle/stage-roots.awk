# Decides where each tangled root goes, and stages those that have changed.
#
# Input: lines of ROOT CHAPTER CHECKSUM SIZE ROOT. The tangled text is in
# SCRATCH/plain and, with #line directives, in SCRATCH/lines. A file that differs
# from the one in place is written to SCRATCH/staged/N, and "N DESTINATION" is
# printed. SCRATCH/roots.mk tells Make about every root.

BEGIN {
    staged = 0
    list = scratch "/roots.mk"
    printf "" > list
}

# No code has this control character, so a file is a single record.
function slurp(path,    text) {
    RS = "\001"
    if ((getline text < path) <= 0)
        text = ""
    RS = "\n"
    close(path)
    return text
}

function seal(root, chapter, checksum,    words) {
    words = "Tangled from " chapter "; edit that file. Checksum " checksum "."
    return root ~ /[.]sh$/ ? "# " words "\n" : "/* " words " */\n"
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
    body = slurp(scratch "/plain/" $1)
    if ($1 ~ /^exercises\//)
        stage(body, "build/" $1)
    else if ($1 !~ /[.]md$/)
        stage(seal($1, $2, $3) body, ($1 ~ /^tests\// ? "" : "tangled/") $1)
    if ($1 ~ /[.](c|h|cpp|md)$/)
        stage(slurp(scratch "/lines/" $1), "build/lines/" $1)
}

END { close(list) }
