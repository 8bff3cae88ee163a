#!/bin/sh
# The library writes the same in any locale; see "Another locale".
# shellcheck source=tests/harness.sh
. tests/harness.sh
getconf GNU_LIBC_VERSION >/dev/null 2>&1 || { echo 'ok - # SKIP this needs the GNU C library' && exit; }

table=$top/tests/reference/greenhouse.csv
old=$top/tests/command/models/format-1.json
set --
for source in tangled/command/*.c; do
    [ "$source" = tangled/command/main.c ] || set -- "$@" "$source"
done
for main in tangled/command/main.c tests/unit/hosts/locale.c; do
    cc -Itangled/include -Itangled -o "$scratch/$(basename $main .c)" $main "$@" \
        build/release/plain/liblinreg.a -lcsv -ljansson -lutf8proc -pthread -lm || exit
done

# In place of a picture, we get its script.
mkdir "$scratch/mock" "$scratch/locales"
printf '#!/bin/sh\nexec cat\n' >"$scratch/mock/gnuplot"
chmod +x "$scratch/mock/gnuplot"
PATH=$scratch/mock:$PATH

in_locale() {
    locale=$1
    shift
    env LOCPATH="$scratch/locales" LC_ALL="$locale" "$scratch/locale" "$@"
}

# is_the_same LOCALE STATUS ARGUMENT... compares the output, and any files.
is_the_same() {
    locale=$1 wanted=$2
    shift 2
    cd "$(mktemp -d "$scratch/XXXXXX")"
    mkdir usual other
    cd usual
    exits "$wanted" "$scratch/main" "$@"
    grep -q '[0-9]\.[0-9]' "$out"
    cp "$out" output
    cd ../other
    exits "$wanted" in_locale "$locale" "$@"
    cp "$out" output
    diff -r ../usual .
}

a_level_is_named_with_a_point() {
    exits 0 in_locale "$1" levels
    says code=1.5
}

threads_keep_their_locale() {
    exits 0 in_locale "$1" threads
}

for name in de_DE ps_AF; do
    localedef -i $name -f UTF-8 "$scratch/locales/$name" || exit
    check is_the_same $name 0 fit "$table" --target growth --cv 5 --save model --plot plot.pdf
    check is_the_same $name 0 fit "$table" --target growth --lasso 0.1 --l1-ratio 0.5 --plot plot.svg
    check is_the_same $name 0 fit "$table" --target growth --json
    check is_the_same $name 1 fit "$table" --target growth --solver gd --rate 99.5
    check is_the_same $name 0 path "$table" --target growth --penalty ridge --plot plot.png
    check is_the_same $name 0 predict "$old" "$table"
    check is_the_same $name 0 predict "$old" "$table" --interval prediction
    check is_the_same $name 0 score "$old" "$table"
    check is_the_same $name 0 score "$old" "$table" --json
    check a_level_is_named_with_a_point $name
    check threads_keep_their_locale $name
done
