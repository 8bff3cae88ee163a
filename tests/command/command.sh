# shellcheck shell=sh
# Running the command, and questioning its JSON.
# shellcheck source=tests/harness.sh
. tests/harness.sh

# fit KERNELS ARGUMENT... leaves the JSON in $out.
fit() {
    kernels=$1
    shift
    "build/checked/$kernels/linreg" fit "$@" --json >"$out"
}

# holds FILTER [JQ-ARGUMENT...] asks jq about $out.
holds() {
    filter=$1
    shift
    [ -s "$out" ] || fail "there is nothing of which to ask $filter"
    jq -e -L tests/command "$@" "include \"compare\"; $filter" "$out" ||
        fail "$filter is false of $(cat "$out")"
}
