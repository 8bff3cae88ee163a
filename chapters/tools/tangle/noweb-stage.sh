#!/bin/sh
# usage: noweb-stage.sh STAGE ARGUMENT...
# Runs a stage of noweb's pipeline. The stages are not on the PATH; the noweb
# command, a shell script, records where they are.
set -eu
lib=$(sed -n 's/^LIB=//p' "$(command -v noweb)" | tr -d '"')
stage=$1
shift
exec "$lib/$stage" "$@"
