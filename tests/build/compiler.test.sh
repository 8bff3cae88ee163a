#!/bin/sh
# The page's compiler is taken only if it has its pinned hash. A script stands in for npm.
# shellcheck source=tests/harness.sh
. tests/harness.sh

mkdir "$scratch/bin"
cat >"$scratch/bin/npm" <<'END'
#!/bin/sh
for package; do :; done
echo other >"yowasp-clang-${package##*@}.tgz"
END
chmod +x "$scratch/bin/npm"
export XDG_CACHE_HOME="$scratch/cache" PATH="$scratch/bin:$PATH"

a_missing_compiler_is_named() {
    exits 1 sh chapters/tools/editor/clang.sh "$scratch/packed"
    says "is missing: run 'make setup', or build with LIVE=no"
}
check a_missing_compiler_is_named

other_bytes_are_refused() {
    exits 1 sh chapters/tools/setup/npm.sh fetch @yowasp/clang
    says 'does not have its pinned hash'
    left=$(ls "$scratch/cache/linreg")
    [ -z "$left" ]
}
check other_bytes_are_refused
