#!/bin/sh
# usage: confine.sh open|build|run FOLDER COMMAND...
# Runs a command on students' files, in FOLDER, and ends all that it starts. Only a
# run may not write there. The status is the command's, and a line is written to
# descriptor 4 if it really started.
#
# Root first becomes a user who owns nothing, and bubblewrap then shows the command
# only the system's programs, with no network. It has no /proc, which cannot be
# mounted inside a container. CONFINE chooses less:
#   user     for Gradescope, which has no namespaces; $OFFLINE denies it sockets
#   limits   for the teacher's own code, which needs no guarding
set -eu
folder=$2
case $1 in
open) limits='--cpu=200:201 --as=640000000 --fsize=2000000000' processes=64 bind=--bind wall=600 ;;
build) limits='--cpu=20:21 --as=640000000 --fsize=33554432' processes=64 bind=--bind wall=60 ;;
run) limits='--cpu=5:6 --as=268435456 --fsize=1048576' processes=16 bind=--ro-bind wall=20 ;;
esac
shift 2
[ "${CONFINE:-}" = limits ] || limits="$limits --nproc=$processes"

# shellcheck disable=SC2086 # The limits are a list of words.
set -- prlimit $limits --nofile=64 --core=0 sh -c 'echo started >&4; exec "$@" 4>&-' sh "$@"

if [ -z "${CONFINE:-}" ]; then
    set -- --dev /dev --size 100000000 --tmpfs /tmp "$bind" "$folder" /work \
        --remount-ro / --remount-ro /dev --chdir /work "$@"
    for shown in /bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/include \
        /etc/alternatives /etc/ld.so.cache; do
        set -- --ro-bind-try "$shown" "$shown" "$@"
    done
    set -- bwrap --unshare-all --die-with-parent --new-session "$@"
fi

# A new one each time, since the dead count against the limit until they are reaped.
stranger=$((60600 + $$ % 500))
if [ "${CONFINE:-}" = user ] || { [ -z "${CONFINE:-}" ] && [ "$(id -u)" -eq 0 ]; }; then
    chown -hR $stranger "$folder"
    set -- setpriv --reuid=$stranger --regid=$stranger --clear-groups --no-new-privs "$@"
fi
[ "${CONFINE:-}" != user ] || set -- "$OFFLINE" "$@"

cd "$folder"
status=0
env -i PATH=/usr/bin:/bin LC_ALL=C timeout --foreground --kill-after=1 "$wall" "$@" || status=$?
if [ "${CONFINE:-}" = user ]; then
    for signal in STOP STOP KILL; do pkill -$signal -U $stranger || :; done
fi
exit "$status"
