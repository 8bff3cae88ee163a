#!/bin/sh
# usage: unpack.sh PART.c...
# Runs in the sandbox. Looks in ./upload, a folder or a zip, for the folder that
# holds the work, and copies only ordinary files from there to ./files. Prints
# what the teacher should know, and fails if the upload cannot be read.
set -eu
mkdir files /tmp/all

refuse() {
    echo "$1"
    exit 1
}

# Status 1 is a warning, such as for a ../ that unzip has removed from a path.
extract() {
    status=0
    unzip -qq -o -P '' "$1" -d "$2" </dev/null >/dev/null 2>&1 || status=$?
    [ "$status" -le 1 ] || refuse 'the zip is damaged, locked or too large, or has unsafe links'
    ! unzip -Z1 "$1" | grep -q '^/\|\.\./' || echo 'paths that left the zip were kept inside it'
}

# The shallowest folders with any file of ours.
candidates() {
    for name in id.txt answers.txt "$@"; do
        find /tmp/all -name "$name" ! -type d ! -path '*/__MACOSX/*' ! -path '*/checks/*' \
            -printf '%d %h\n'
    done | sort -u | sort -n | awk 'NR == 1 { depth = $1 } $1 == depth' | cut -d ' ' -f 2-
}

if [ -d upload ]; then
    cp -RP upload /tmp/all 2>/dev/null || refuse 'the folder is too large'
else
    extract upload /tmp/all
fi
if [ -z "$(candidates "$@")" ]; then
    find /tmp/all -type f -iname '*.zip' ! -name '._*' | head -n 2 >/tmp/zips
    count=0
    while IFS= read -r inner; do extract "$inner" "/tmp/all/inner-$((count += 1))"; done </tmp/zips
fi
candidates "$@" >/tmp/found
[ -s /tmp/found ] || refuse "it has none of the assignment's files"
[ "$(wc -l </tmp/found)" -eq 1 ] || refuse 'it has two copies of the work'

top=$(cat /tmp/found)
for file in "$top"/* ; do
    name=${file##*/}
    case " id.txt answers.txt $* " in
    *" $name "*) most=1000 ;;
    *) case $name in *.h | *.c) most=1000 ;; *.[Pp][Dd][Ff]) most=30000 ;; *) continue ;; esac ;;
    esac
    if [ -L "$file" ] || [ ! -f "$file" ]; then
        echo "$name is a link or not a file, and was left out"
    elif [ "$(wc -c <"$file")" -gt $((most * 1000)) ]; then
        echo "$name is over $most kB, and was left out"
    else
        cat "$file" >"files/$name"
    fi
done
