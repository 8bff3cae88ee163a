#!/bin/sh
# usage: npm.sh fetch|find NAME
# The packages that Debian does not have, each pinned by its hash and kept in the user's cache.
# `find` prints the path of one's archive, if it is there and is intact.
set -eu
name=$2
case $name in
@yowasp/clang) # The HTML edition's C compiler: clang as WebAssembly.
    version=21.1.4-3
    integrity=sha512-xeAA7iFvDZ/C32d/h/BDSpmxEZePnorpi+EfaORDWwJN3c9rFXHvUVoHb+alo8U8jNaxJMWBLLGecT55D/YQKA==
    remedy="run 'make setup', or build with LIVE=no"
    ;;
axe-core) # The tests' check of accessibility.
    version=4.14.1
    integrity=sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==
    remedy="run 'make setup test'"
    ;;
esac
cache=${XDG_CACHE_HOME:-$HOME/.cache}/linreg
package=$(echo "${name#@}" | tr / -)-$version.tgz

is_intact() {
    [ -f "$1" ] && [ "$(sha512sum <"$1" | cut -d ' ' -f 1)" = \
        "$(echo "${integrity#sha512-}" | base64 -d | od -An -v -tx1 | tr -d ' \n')" ]
}

if is_intact "$cache/$package"; then
    [ "$1" = fetch ] || echo "$cache/$package"
elif [ "$1" = find ]; then
    echo "$name $version is missing: $remedy" >&2
    exit 1
else
    echo "Fetching: $name $version"
    mkdir -p "$cache"
    scratch=$(mktemp -d "$cache/fetch.XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
    (cd "$scratch" && npm pack --loglevel=error --ignore-scripts "$name@$version" >/dev/null)
    is_intact "$scratch/$package" || { echo "$name $version does not have its pinned hash" >&2 && exit 1; }
    mv "$scratch/$package" "$cache"
fi
