#!/bin/sh
# usage: pack.sh PARENT FOLDER ARCHIVE
# Packs PARENT/FOLDER, so that the same files always give the same bytes.
set -eu
export LC_ALL=C TZ=UTC
trap 'rm -f "$3.tar" "$3.tar.gz"' EXIT

chmod -R u=rwX,go=rX "$1/$2"
find "$1/$2" -exec touch -t 200001010000 {} +
(cd "$1" && find "$2" -type f | sort |
    tar --format=ustar --owner=0 --group=0 --numeric-owner -cf - -T -) >"$3.tar"
gzip -9n "$3.tar"
mv "$3.tar.gz" "$3"
