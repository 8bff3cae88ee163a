# Prints the line that the fewest edits turn into the environment's WANTED.
# A line that contains it is nearest of all.

BEGIN {
    wanted = tolower(substr(ENVIRON["WANTED"], 1, 60))
    least = 1000
    best = ""
}

function smaller(a, b) {
    return a < b ? a : b
}

function distance(a, b,    i, j, d) {
    for (i = 0; i <= length(a); i++)
        for (j = 0; j <= length(b); j++)
            d[i, j] = !i || !j ? i + j : smaller(smaller(d[i - 1, j], d[i, j - 1]) + 1, \
                d[i - 1, j - 1] + (substr(a, i, 1) != substr(b, j, 1)))
    return d[length(a), length(b)]
}

{
    edits = index($0, wanted) ? 0 : distance($0, wanted)
    if (edits < least) {
        least = edits
        best = $0
    }
}

END { print best }
