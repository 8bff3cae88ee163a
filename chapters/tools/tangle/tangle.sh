#!/bin/sh
# usage: tangle.sh LIST WIDTH CHAPTER...
# Tangles every root in a scratch folder. Only if all is well does it move
# the changed files into place, remove those whose root is gone, and write
# LIST, the list of roots that Make includes.
set -eu
export LC_ALL=C

scripts=$(cd "$(dirname "$0")" && pwd)
list=$1
width=$2
shift 2
mkdir -p build tangled tests/unit build/lines build/exercises
scratch=$(mktemp -d build/tangle.XXXXXX)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

# expand FILE [OPTION] writes all the roots in turn, each followed by a control character.
expand() (
    file=$1
    shift
    # shellcheck disable=SC2046 # A root's name has no spaces.
    printf '@begin code 0\n@defn =\n@nl\n@text \001\n@nl\n@end code 0\n' | cat "$scratch/markup" - |
        sh "$scripts/noweb-stage.sh" nt "$@" -R= $(sed 's/\([^ ]*\) .*/-R\1 -R=/' "$scratch/roots") \
            >"$scratch/$file"
)

# The checksum that a file's first line claims, if it has one.
claimed_checksum() {
    sed -n '1s/^.* Tangled from .* Checksum \([0-9]*\)\..*$/\1/p' "$1"
}

# refuse_if_edited FILE REPLACEMENT
refuse_if_edited() {
    [ "$(claimed_checksum "$1")" = "$(sed 1d "$1" | cksum | cut -d' ' -f1)" ] &&
        return
    sed 1d "$1" >"$scratch/old"
    line=$(sed 1d "$2" | diff "$scratch/old" - | sed -n '1s/[^0-9].*//p')
    echo "$1:$((${line:-0} + 1)): edited by hand; make the change in its" \
        "chapter, then delete this file to tangle it afresh" >&2
    edited=yes
}

sh "$scripts/noweb-stage.sh" markup -t "$@" </dev/null >"$scratch/markup"
awk -v width="$width" -f "$scripts/check-chunks.awk" "$scratch/markup" \
    >"$scratch/roots"

expand plain &
expand lines -L'#line %L "%F"%N'
wait $!

mkdir "$scratch/staged"
: >"$scratch/sealed"
[ ! -f "$list" ] || find tangled tests/unit -type f ! -newer "$list" >"$scratch/sealed"
awk -v scratch="$scratch" -f "$scripts/stage-roots.awk" "$scratch/roots" >"$scratch/changed"

sed -n 's/^TANGLED += //p' "$scratch/roots.mk" | sort >"$scratch/wanted"
find tangled tests/unit build/lines build/exercises -type f \
    \( -name '*.[ch]' -o -name '*.cpp' -o -name '*.sh' -o -name '*.txt' -o -name '*.md' \) |
    sort | comm -23 - "$scratch/wanted" >"$scratch/gone"

edited=no
while read -r number file; do
    case $file in build/*) continue ;; esac
    [ ! -f "$file" ] || refuse_if_edited "$file" "$scratch/staged/$number"
done <"$scratch/changed"
while read -r file; do
    case $file in build/*) continue ;; esac
    refuse_if_edited "$file" /dev/null
done <"$scratch/gone"
[ "$edited" = no ] || exit 1

while read -r number file; do
    [ -d "${file%/*}" ] || mkdir -p "${file%/*}"
    mv "$scratch/staged/$number" "$file"
done <"$scratch/changed"
while read -r file; do
    rm "$file"
    rmdir -p "${file%/*}" 2>/dev/null || true
done <"$scratch/gone"
mv "$scratch/roots.mk" "$list"
touch "$list"
