#!/bin/sh
# usage: run.sh RESULTS PROGRAM [COMMAND]
# Runs an experiment in a fresh folder, which becomes RESULTS if it succeeds.
# There it finds data/ and tangled/; what it prints is kept as output.txt.
# A program that takes options is told to write there, by --out.
# A PROGRAM that ends in .sh is a transcript, with COMMAND on its PATH and the
# library beside it.
set -eu
top=$PWD
results=$top/$1
scratch=$results.part
program=$top/$2

rm -rf "$scratch"
mkdir -p "$scratch"
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
ln -s "$top/data" "$top/tangled" .

export LC_ALL=C OPENBLAS_NUM_THREADS=1
case $program in
*.sh)
    folder=$top/$(dirname "$3")
    PATH=$folder:$PATH LIBRARY_PATH=$folder sh -e "$program" >output.txt 2>&1 ||
        { cat output.txt >&2 && exit 1; }
    ;;
*) "$program" --out . >output.txt ;;
esac

rm data tangled
touch output.txt
cd "$top"
rm -rf "$results"
mv "$scratch" "$results"
