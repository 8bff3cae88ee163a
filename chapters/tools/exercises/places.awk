# Replaces each label in a check's report by its title and chapter. The first file is
# the manifest, whose cells are parted by tabs. An unknown label is left as it is.

NR == FNR && $1 == "page" { chapter = $4 == "main" ? "chapter " $7 : $6 " " $7 }
NR == FNR && $1 == "label" {
    gsub(/[$`]|\[\[|\]\]/, "", $7)
    PLACE["@" $3] = ($7 == "" ? $6 : "\"" $7 "\"") ($3 ~ /^ch:/ ? ", " : ", in ") chapter
}
NR == FNR { next }

{
    done = ""
    for (rest = $0; match(rest, /@[a-z]+:[a-z0-9-]+/); rest = substr(rest, RSTART + RLENGTH)) {
        label = substr(rest, RSTART, RLENGTH)
        done = done substr(rest, 1, RSTART - 1) (label in PLACE ? PLACE[label] : label)
    }
    print done rest
}
