#!/bin/sh
# usage: draw.sh SCRIPT SVG
# Draws one figure in the shared style, for a phone if the name ends in .narrow.svg.
set -eu
trap 'rm -f "$2.raw" "$2.log" "$2.part"' EXIT

# The scripts are UTF-8, whatever the user's locale.
export LC_ALL=C.UTF-8

case $2 in *.narrow.svg) narrow=1 ;; *) narrow=0 ;; esac

# gnuplot only warns of a data file that is missing or empty, and draws on.
if ! gnuplot -d -e "NARROW = $narrow" figures/style.gp "$1" >"$2.raw" 2>"$2.log" ||
    [ -s "$2.log" ]; then
    sed 's/^"\([^"]*\)" line \([0-9]*\):/\1:\2:/' "$2.log" >&2
    exit 1
fi

# Black becomes the colour of the text, which is light on a dark page. The
# titles, which quote the script, would show as tooltips. librsvg drops the
# spaces around a change of font unless it is told to keep them.
black="['\"](black|rgb\(  0,   0,   0\))['\"]"
sed -E -e "s/(stroke|fill) ?= ?$black/\1='currentColor'/g" \
    -e "s/ color=($black|\"white\")//g" \
    -e 's/<text>/<text xml:space="preserve">/' \
    -e '/^<desc>/r figures/theme.xml' \
    -e 's|<title>.*</title>||' "$2.raw" >"$2.part"
mv "$2.part" "$2"
