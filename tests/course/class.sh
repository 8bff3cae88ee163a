# shellcheck shell=sh
# What the tests of assignments share. Their commands use a secret of their own.
# shellcheck source=tests/harness.sh
. tests/harness.sh

echo 'a secret for the tests' >"$scratch/secret"
roster=$scratch/class.csv
assignment=moving-triangle

# teach STATUS TARGET SETTING...
teach() {
    expected=$1 target=$2
    shift 2
    exits "$expected" make "$target" A="$assignment" ROSTER="$roster" SECRET="$scratch/secret" "$@"
}

# grade STATUS SETTING... grades $scratch/uploads into $scratch/graded.
grade() {
    expected=$1
    shift
    teach "$expected" grade SUBMISSIONS="$scratch/uploads" OUT="$scratch/graded" "$@"
}

# has ID COLUMN VALUE looks in grades.csv, for a roster with no quoted cells.
has() {
    found=$(awk -F , -v id="$1" -v name="$2" 'NR == 1 { for (j = 1; j <= NF; j++) at[$j] = j }
        $1 "" == id { print "=" $at[name] }' "$scratch/graded/grades.csv")
    [ "$found" = "=$3" ] || fail "$1 has $2$found, not $3: $(cat "$scratch/graded/feedback/$1.txt")"
}

# is_told ID WORDS
is_told() {
    says "$2" "$scratch/graded/feedback/$1.txt"
}

# new_class ID... makes the roster, and a perfect upload for each student.
new_class() {
    rm -rf "$scratch/uploads" "$scratch/graded"
    printf '%s\n' id "$@" >"$roster"
    teach 0 key OUT="$scratch/uploads"
}
