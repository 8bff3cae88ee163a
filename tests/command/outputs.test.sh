#!/bin/sh
# Where --save and --plot write, and what a signal leaves behind.
# shellcheck source=tests/harness.sh
. tests/harness.sh
[ -d /proc/self/fd ] || { echo 'ok - # SKIP this needs Linux' && exit; }
linreg=$top/build/checked/plain/linreg
table=$top/tests/reference/greenhouse.csv
cc -shared -fPIC -o "$scratch/interrupt.so" tests/unit/hosts/interrupt.c || exit

in_new_folder() {
    cd "$(mktemp -d "$scratch/XXXXXX")"
}

save() {
    "$linreg" fit "$table" --target growth --save "$@"
}

# What each test expects is made of an ordinary save and its report.
save "$scratch/model" >"$scratch/report" || exit

a_log_on_standard_output_is_added_to() {
    in_new_folder
    mkdir folder
    ln -s /dev/stdout first
    ln -s ../first folder/second
    ln -s /dev/fd descriptors
    echo earlier >log
    save "$1" >>log
    echo earlier | cat - "$scratch/model" "$scratch/report" | cmp - log
    {
        echo earlier
        save "$1"
        echo later
    } >log
    { echo earlier && cat "$scratch/model" "$scratch/report" && echo later; } | cmp - log
}
for name in /dev/stdout /dev/fd/1 /proc/self/fd/1 /proc/thread-self/fd/1 folder/second descriptors/1 log; do
    check a_log_on_standard_output_is_added_to $name
done

# a_log_on_another_descriptor_is_added_to NUMBER NAME
a_log_on_another_descriptor_is_added_to() {
    in_new_folder
    echo earlier >log
    eval "save $2 $1>>log"
    echo earlier | cat - "$scratch/model" | cmp - log
}
check a_log_on_another_descriptor_is_added_to 2 /dev/stderr
check a_log_on_another_descriptor_is_added_to 2 log
check a_log_on_another_descriptor_is_added_to 7 /dev/fd/7
check a_log_on_another_descriptor_is_added_to 7 /proc/self/fd/7

a_pipe_is_written_to() {
    save /dev/stdout | cat >"$out"
    cat "$scratch/model" "$scratch/report" | cmp - "$out"
}
check a_pipe_is_written_to

a_descriptor_that_is_closed_or_only_for_reading_is_refused() {
    in_new_folder
    echo earlier >log
    exits 1 save /dev/stdin <log
    [ "$(cat log)" = earlier ]
    exits 1 save /dev/fd/7 7>&-
}
check a_descriptor_that_is_closed_or_only_for_reading_is_refused

a_file_that_is_merely_open_is_replaced() {
    in_new_folder
    echo old >./7
    exec 7>>./7
    save 7
    cmp 7 "$scratch/model"
}
check a_file_that_is_merely_open_is_replaced

a_plot_is_added_to_a_log() {
    in_new_folder
    ln -s /dev/stdout plot.svg
    echo earlier >log
    "$linreg" fit "$table" --target growth --plot plot.svg >>log
    [ "$(head -n 1 log)" = earlier ]
    says '</svg>' log
    says R-squared log
}
check a_plot_is_added_to_a_log

# interrupted SIGNAL HANDLING OPTION. The sanitizers would insist on being loaded first.
interrupted() {
    env "--$2-signal" SIGNAL="$1" LD_PRELOAD="$scratch/interrupt.so" \
        "$top/build/bin/linreg" fit "$table" --target growth "$3" kept.svg
}

a_signal_leaves_only_the_old_file() {
    in_new_folder
    echo old >kept.svg
    exits $((128 + $1)) interrupted "$1" default "$2"
    [ "$(ls -A)" = kept.svg ]
    [ "$(cat kept.svg)" = old ]
}
for signal in 1 2 15; do
    check a_signal_leaves_only_the_old_file $signal --save
    check a_signal_leaves_only_the_old_file $signal --plot
done

an_ignored_signal_stays_ignored() {
    in_new_folder
    exits 0 interrupted 1 ignore --save
    says '"format": 2' kept.svg
}
check an_ignored_signal_stays_ignored

a_plot_is_drawn_though_sigchld_was_ignored() {
    in_new_folder
    exits 0 env --ignore-signal=CHLD "$linreg" fit "$table" --target growth --plot plot.svg
    xmllint --noout plot.svg
}
check a_plot_is_drawn_though_sigchld_was_ignored

a_path_or_argument_need_not_be_utf8() {
    in_new_folder
    name=$(printf 'caf\351')
    cp "$table" "$name.csv"
    exits 0 "$linreg" fit "$name.csv" --target growth --json --save "$name" --plot "$name.svg"
    cmp "$name" "$scratch/model"
    exits 1 "$linreg" fit "$name.csv" --target "$name" --json
    says 'caf?.csv: no column is named "caf?"'
}
check a_path_or_argument_need_not_be_utf8
