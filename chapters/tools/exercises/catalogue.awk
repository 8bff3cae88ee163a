# Reads the chapters, and prints a line for each exercise, with tabs between its
# name, kind, difficulty, title, file, and the title of its chapter.

BEGIN { chapter = "" }

function attribute(name, value) {
    match($0, name "=" value)
    return substr($0, RSTART + length(name) + 1, RLENGTH - length(name) - 1)
}

FNR == 1 {
    chapter = $0
    sub(/ *[{].*/, "", chapter)
    number = substr(FILENAME, length("chapters/") + 1, 2)
    chapter = (number ~ /^[0-9]/ ? (number + 0) "." : "Appendix:") substr(chapter, 2)
}

/^::: [{]#ex:/ {
    title = attribute("title", "\"[^\"]*\"")
    gsub(/["$]/, "", title)
    print substr($2, 6) "\t" attribute("kind", "[a-z]*") "\t" \
        attribute("difficulty", "[a-z-]*") "\t" title "\t" FILENAME "\t" chapter
}
