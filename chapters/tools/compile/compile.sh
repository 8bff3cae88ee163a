#!/bin/sh
# usage: compile.sh ROOT OBJECT COMPILER FLAG...
# Compiles tangled/ROOT. If the compiler has anything to say, it is asked again
# about the copy with #line directives, so that it names the chapter's line.
set -u
root=$1
object=$2
shift 2

said=$("$@" -Itangled/include -Itangled -MMD -MP -c "tangled/$root" \
    -o "$object" 2>&1)
status=$?
[ -n "$said" ] || exit "$status"

again=
if [ -f "build/lines/$root" ]; then
    again=$("$@" -Ibuild/lines/include -Ibuild/lines -c "build/lines/$root" \
        -o /dev/null 2>&1)
fi
printf '%s\n' "${again:-$said}" >&2
exit "$status"
