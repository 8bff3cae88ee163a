# shellcheck shell=sh
# Turns A, ROSTER and SECRET into a kit: a private folder with the tangled
# assignment, its `key` program, and the lists `parts` and `students`.
# shellcheck source=chapters/tools/course/common.sh
. chapters/tools/course/common.sh
gradebook=$PWD/build/release/course/gradebook-tool

# find_secret may-create|must-exist
find_secret() {
    secret=$(path_of "${SECRET:-work/course-secret}")
    if [ ! -e "$secret" ] && [ -z "$SECRET" ] && [ "$1" = may-create ]; then
        mkdir -p work
        (umask 077 && set -C && od -An -N32 -tx1 /dev/urandom | tr -d ' \n' >"$secret")
        echo "Made the course's secret, $secret. Keep a copy: grading needs it."
    fi
    grep -qs '[^[:space:]]' "$secret" ||
        die "There is no secret in $secret. Give SECRET= the file that the handouts were made with."
}

# seed WORD. Changing this would change the data of handouts already given out.
seed() {
    { tr -d '[:space:]' <"$secret" && printf '\n%s\n%s\n' "$assignment" "$1"; } |
        sha256sum | cut -c 1-16
}

# parts_of KIND
parts_of() {
    awk -F "$tab" -v kind="$1" '$2 == kind { print $1 }' "$kit/parts"
}

check_the_roots() {
    for part in $(parts_of code); do
        for folder in starter solution calls; do
            [ -f "$kit/$folder/$part.c" ] || die "$source: there is no chunk <<$folder/$part.c>>"
        done
        sed -n "s/^$part *| *//p" "$kit/examples.txt" >"$kit/examples/$part.txt"
        [ -s "$kit/examples/$part.txt" ] || die "$source: examples.txt has no line for $part"
    done
    draw '' "$scratch/trial"
    for part in $(parts_of analysis); do
        grep -q "^$part " "$scratch/trial/key" || die "$source: key.c gives no answer for $part"
    done
}

# prepare may-create|must-exist
prepare() {
    find_assignment "$A"
    [ -n "$ROSTER" ] || die "Give the class's table, as in ROSTER=class.csv."
    [ -n "$OUT" ] || die "Give a folder for the results, as in OUT=results."
    roster=$(path_of "$ROSTER")
    out=$(path_of "$OUT")
    make_scratch
    kit=$scratch/kit
    sh "$scripts/tangle.sh" "$source" "$kit"
    (cd "$kit" && "$gradebook" rubric.csv >parts) || die "Mend the chunk <<rubric.csv>> in $source."
    "$gradebook" "$kit/rubric.csv" "$roster" >"$kit/students"
    find_secret "$1"
    cp -R tangled/course/handout "$kit/tools"
    cp tangled/course/teacher/memory.c "$kit/tools"
    mkdir "$kit/examples"
    # shellcheck disable=SC2086 # CC may hold several words.
    $CC -std=c11 -O2 -ffp-contract=off -I "$kit" -I tangled/include -I tangled/course/teacher \
        "$kit/key.c" "$kit"/solution/*.c tangled/course/teacher/key.c \
        build/release/plain/liblinreg.a -lm -o "$kit/key"
    check_the_roots
}

# draw STUDENT FOLDER writes data.csv, its answers in `key`, and id.txt. The
# checksum there shows later whether grading has drawn the same data.
draw() {
    mkdir -p "$2"
    (cd "$2" && "$kit/key" student "$(seed "student $1")" >key)
    printf 'id %s\ndata %s\n' "$1" "$(sha256sum <"$2/data.csv" | cut -c 1-32)" >"$2/id.txt"
}

# claim_out PURPOSE FILE... refuses to replace files in OUT that it did not make.
claim_out() {
    purpose="$1 of $assignment"
    shift
    made=$(cat "$out/.made-for" 2>/dev/null || :)
    if [ "$made" != "$purpose" ]; then
        for each in .made-for "$@"; do
            [ ! -e "$out/$each" ] || die "$out already holds other work: ${made:-$each}.
Give another OUT for the $purpose."
        done
    fi
    mkdir -p "$out"
    printf '%s\n' "$purpose" >"$out/.made-for"
}
