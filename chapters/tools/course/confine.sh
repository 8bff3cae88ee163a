#!/bin/sh
# usage: confine.sh build|run FOLDER COMMAND...
# Runs a command on a student's files, in FOLDER, and ends all that it starts. A
# build may write there. The status is the command's, and a line is written to
# descriptor 4 if it really started.
#
# Root first becomes a user who owns nothing. With CONFINE=user, as on Gradescope,
# that and the limits are all there is. Otherwise bubblewrap shows the command only
# the system's programs, with no network.
set -eu
folder=$2
if [ "$1" = build ]; then
    limits='--cpu=20:21 --as=640000000 --fsize=33554432 --nproc=64' bind=--bind wall=60
else
    limits='--cpu=5:6 --as=268435456 --fsize=1048576 --nproc=16' bind=--ro-bind wall=20
fi
shift 2

# shellcheck disable=SC2086 # The limits are a list of words.
set -- env -i PATH=/usr/bin:/bin LC_ALL=C prlimit $limits --nofile=64 --core=0 \
    sh -c 'echo started >&4; exec "$@" 4>&-' sh "$@"

if [ "${CONFINE:-}" != user ]; then
    set -- --proc /proc --dev /dev --size 100000000 --tmpfs /tmp "$bind" "$folder" /work \
        --remount-ro / --remount-ro /dev --chdir /work "$@"
    for shown in /bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/include \
        /etc/alternatives /etc/ld.so.cache; do
        set -- --ro-bind-try "$shown" "$shown" "$@"
    done
    set -- bwrap --unshare-all --die-with-parent --new-session "$@"
fi

# A new one each time, since the dead count against the limit until they are reaped.
stranger=$((60600 + $$ % 500))
if [ "$(id -u)" -eq 0 ] || [ "${CONFINE:-}" = user ]; then
    chown -hR $stranger "$folder"
    set -- setpriv --reuid=$stranger --regid=$stranger --clear-groups --no-new-privs "$@"
fi

cd "$folder"
status=0
env -i PATH=/usr/bin:/bin timeout --foreground --kill-after=1 "$wall" "$@" || status=$?
if [ "${CONFINE:-}" = user ]; then
    for signal in STOP STOP KILL; do pkill -$signal -U $stranger || :; done
fi
exit "$status"
