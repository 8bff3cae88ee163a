# Reads the chapters, and prints each label, a tab, and what the book calls it.
# This is book/weave/read/numbering.lua for those who have no pandoc.

BEGIN {
    appendices = 0
    chapter = ""
    NOUN["eq"] = "Equation"
    NOUN["fig"] = "Figure"
    NOUN["tbl"] = "Table"
    NOUN["ex"] = "Exercise"
    NOUN["sec"] = "Section"
}

FNR == 1 {
    chapter = substr(FILENAME, length("chapters/") + 1, 2)
    chapter = chapter ~ /^[0-9]/ ? chapter + 0 : sprintf("%c", 65 + appendices++)
    NOUN["ch"] = chapter ~ /^[0-9]/ ? "Chapter" : "Appendix"
    for (kind in NOUN)
        count[kind] = 0
}

/^## / { count["sec"]++ }

match($0, /[{]#[a-z]+:[a-z0-9-]+/) {
    label = substr($0, RSTART + 2, RLENGTH - 2)
    kind = substr(label, 1, index(label, ":") - 1)
    number = kind == "ch" ? chapter : (chapter ? chapter "." : "") (count[kind] += kind != "sec")
    print label "\t" NOUN[kind] " " (kind == "eq" ? "(" number ")" : number)
}
