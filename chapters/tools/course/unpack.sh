#!/bin/sh
# usage: unpack.sh PART.c...
# Runs in the sandbox. Looks in ./upload, a folder or an archive, for the folder that
# holds the work, and copies only ordinary files from there to ./files. Prints
# what the teacher should know, and exits with 1 if the upload cannot be read.
# ./starter has the files as they were handed out.
set -eu
mkdir files /tmp/all /tmp/inner

refuse() {
    echo "$1"
    exit 1
}

# bsdtar knows an archive's format by its contents, and never writes through a link.
# The passphrase only stops it from asking for one.
extract() {
    mkdir -p "$2"
    LC_ALL=C.UTF-8 bsdtar -xf "$1" -C "$2" -s ',[.][.]/,,g' --passphrase none \
        </dev/null >/dev/null 2>&1 || return
    ! LC_ALL=C.UTF-8 bsdtar -tf "$1" | grep -q '^/\|\.\./' ||
        echo 'paths that left the zip were kept inside it'
}

# locate FOLDER NAME allows for another case, and for an editor's added .txt.
locate() {
    find "$1" -maxdepth 1 ! -type d \( -iname "$2" -o -iname "$2.txt" \) | sort -r | head -n 1
}

# The folders under $1 with any file of ours, the shallowest first.
folders() {
    for name in id.txt $wanted; do
        find "$1" \( -iname "$name" -o -iname "$name.txt" \) ! -type d ! -path '*/__MACOSX/*' \
            ! -path '*/checks/*' -printf '%d %h\n'
    done | sort -u | sort -n | head -n 50
}

has_work() {
    for name in $wanted; do
        file=$(locate "$1" "$name")
        if [ "$name" = answers.txt ]; then
            [ ! -f "$file" ] || ! grep -qa '=.*[0-9]' "$file" || return 0
        elif [ -f "$file" ]; then
            tr -d '\r' <"$file" | cmp -s - "starter/$name" || return 0
        fi
    done
    return 1
}

# Work beats an untouched handout, and loose files beat a zip among them.
choose_top() {
    for place in /tmp/all /tmp/inner; do
        folders $place | while read -r depth folder; do
            ! has_work "$folder" || echo "$depth $folder"
        done >/tmp/found
        [ ! -s /tmp/found ] || break
    done
    if [ ! -s /tmp/found ]; then
        { folders /tmp/all && folders /tmp/inner; } | head -n 1 >/tmp/found
        [ -s /tmp/found ] || refuse "it has none of the assignment's files"
        echo 'nothing in it differs from the handout'
    fi
    read -r depth top </tmp/found
    [ "$(grep -c "^$depth " /tmp/found)" -eq 1 ] || refuse 'it has two copies of the work'
    [ "$(wc -l </tmp/found)" -eq 1 ] || echo 'it has several copies of the work; the outermost was graded'
}

# take FILE NAME KILOBYTES
take() {
    if [ -L "$1" ] || [ ! -f "$1" ]; then
        echo "$2 is a link or not a file, and was left out"
    elif [ "$(wc -c <"$1")" -gt $(($3 * 1000)) ]; then
        echo "$2 is over $3 kB, and was left out"
    elif [ "$(head -c 2 "$1")" = "$(printf '\377\376')" ]; then
        iconv -c -f UTF-16 -t UTF-8 "$1" >"files/$2" || :
    else
        cat "$1" >"files/$2"
    fi
}

wanted="answers.txt $*"
if [ -d upload ]; then
    cp -RP upload /tmp/all 2>/dev/null || refuse 'the folder is too large'
else
    extract upload /tmp/all || refuse 'the zip is damaged, locked or too large, or has unsafe links'
fi
find /tmp/all -type f -iname '*.zip' ! -name '._*' | sort | head -n 4 >/tmp/zips
count=0
while IFS= read -r inner; do
    extract "$inner" "/tmp/inner/$((count += 1))" || echo 'a zip inside it could not be opened'
done </tmp/zips
choose_top

for file in "$top"/*.[ch]; do
    case " $wanted *.[ch] " in *" ${file##*/} "*) ;; *) take "$file" "${file##*/}" 1000 ;; esac
done
for name in id.txt $wanted; do
    file=$(locate "$top" "$name")
    if [ -n "$file" ]; then take "$file" "$name" 1000; else echo "it has no $name"; fi
done
find /tmp/inner /tmp/all -iname '*.pdf' ! -type d ! -name '._*' ! -name statement.pdf | head -n 20 |
    while IFS= read -r file; do take "$file" "${file##*/}" 30000; done
