#!/bin/sh
# Progress on a terminal, which script(1) provides. Work is made long by holding back
# its input or its gnuplot until the line has appeared, so nothing depends on speed.
# shellcheck source=tests/harness.sh
. tests/harness.sh

linreg=build/checked/plain/linreg
screen=$scratch/screen

cat >"$scratch/await" <<END
#!/bin/sh
for _ in \$(seq 600); do
    ! grep -q "\$1" "$screen" || break
    sleep 0.1
done
END
chmod +x "$scratch/await"

on_a_terminal() {
    : >"$screen"
    SHELL=/bin/sh script -qefc "$1" /dev/null >"$screen" </dev/null
}

# What is left on the screen: a carriage return lets later text cover earlier.
at_last() {
    awk -F '\r' '{
        line = ""
        for (k = 1; k <= NF; k++) line = $k substr(line, length($k) + 1)
        sub(/ +$/, "", line)
        if (line != "") print line
    }' "$screen"
}

# shows PATTERN COMMAND: and then the screen holds just what a file would.
shows() {
    on_a_terminal "$2 || :"
    grep -q "$1" "$screen"
    at_last >"$scratch/left"
    sh -c "$2 || :" 2>&1 | sed 's/ *$//; /^$/d' >"$scratch/plain"
    cmp "$scratch/left" "$scratch/plain"
}

slowly() { echo "{ $scratch/await '$1'; cat $2; }"; }

reading_is_shown_and_wiped() {
    shows 'linreg: reading ([0-9]* s)' "$(slowly reading data/engel.csv) | $linreg fit - --target food"
    grep -q income "$scratch/left"
}
check reading_is_shown_and_wiped

a_failure_has_the_line_to_itself() {
    shows 'linreg: reading' "$(slowly reading data/engel.csv) | $linreg path - --target z --penalty ridge"
    grep -q '^linreg: -: ' "$scratch/left"
}
check a_failure_has_the_line_to_itself

a_stream_counts_its_rows() {
    awk 'BEGIN { print "x,y"; for (i = 0; i < 400000; i++) print i % 97 "," i % 89 }' >"$scratch/long.csv"
    shows 'linreg: reading, [0-9]* rows' \
        "{ cat $scratch/long.csv; $scratch/await rows; } | $linreg fit - --target y --stream"
}
check a_stream_counts_its_rows

drawing_is_shown() {
    mkdir "$scratch/bin"
    printf '#!/bin/sh\n%s drawing\n' "$scratch/await" >"$scratch/bin/gnuplot"
    chmod +x "$scratch/bin/gnuplot"
    shows 'linreg: drawing' \
        "PATH=$scratch/bin:\$PATH $linreg fit data/engel.csv --target food --plot $scratch/plot.svg"
}
check drawing_is_shown
