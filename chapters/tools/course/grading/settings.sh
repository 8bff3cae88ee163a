# shellcheck shell=sh
# Checks the settings of `make grade`, and the sandbox, before any work is done.
# shellcheck disable=SC2034,SC2154 # The variables are shared with grade.sh.

# Make keeps only the last of a repeated setting, so they are read from its command line.
every_value_of() {
    tr '\0' '\n' <"/proc/$MAKE_PID/cmdline" | sed -n "s/^$1=\\(.\\)/\\1/p"
}

read_deadline() {
    due=null
    [ -n "$DUE" ] || return 0
    case $DUE in
    [0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9][\ T][0-9][0-9]:[0-9][0-9]*) epoch=$(date -d "$DUE" +%s 2>/dev/null) ;;
    *) false ;;
    esac || die "Give the deadline with its time, as in DUE='2026-03-06 17:00'."
    due=$(jq -n --arg text "$DUE" "{\$text, epoch: $epoch}")
}

read_settings() {
    for setting in ROSTER SUBMISSIONS ONLY; do
        [ "$(every_value_of $setting | wc -l)" -le 1 ] || die "Give one $setting at a time. Each run adds to OUT."
    done
    submissions=${SUBMISSIONS:+$(path_of "$SUBMISSIONS")}
    [ -n "$submissions" ] || [ -d "$out/.state" ] ||
        die "Give your platform's download, or a folder of uploads, as in SUBMISSIONS=submissions.zip."
    [ -z "$submissions" ] || [ -e "$submissions" ] || die "There is no $submissions."
    read_deadline
    lost=
    if [ "$SECRET" = lost ] && [ ! -e lost ]; then lost=yes && use_no_secret; else find_secret must-exist; fi
}

# Under Ubuntu's AppArmor, bubblewrap gets its namespaces but no rights in them.
advise_on_sandbox() {
    if grep -Eqs 'RTM_NEWADDR: Operation not permitted|uid map: Permission denied' "$notes/printed"; then
        echo 'AppArmor seems to block bubblewrap, as it does on Ubuntu 24.04. This allows bubblewrap alone:
    sudo apt-get install apparmor-profiles
    sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d
    sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict'
    fi
    echo "See 'Without a sandbox' in book/guides/teaching.md."
}

open_sandbox() {
    open_boxes ''
    { sh chapters/tools/setup/need.sh bwrap prlimit bsdtar && new_box && confined run true; } ||
        die "The sandbox does not work here, so no student's code was run.
$(advise_on_sandbox)"
}
