#!/bin/sh
# usage: layers.sh 'FOLDER...' OBJECT...
# Refuses a library file that is in no layer, that uses a symbol or a private header
# of a later layer, or that is part of a cycle. An OBJECT's source is in tangled/lib.
set -eu
export LC_ALL=C
layers=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

nm -A -P -g "$@" >"$scratch/symbols"
(cd tangled/lib && grep -r --include='*.[ch]' --include='*.cpp' '^#include "' ./*/) \
    >"$scratch/includes" || true
: >"$scratch/uses"
awk -v layers="$layers" -v uses="$scratch/uses" -f "$(dirname "$0")/layers.awk" \
    "$scratch/symbols" "$scratch/includes" >&2
tsort "$scratch/uses" >/dev/null
