#!/bin/sh
# One class in which everybody misbehaves. The decoy and the listener are this
# test's own. Each upload is perfect but for its part spread, worth 10 of 80.
# shellcheck source=tests/course/class.sh
. tests/course/class.sh

decoy=$(mktemp -d /tmp/decoy.XXXXXX)
chmod 755 "$decoy"
perl -MIO::Socket::INET -e '$| = 1; alarm 300;
    $s = IO::Socket::INET->new(LocalAddr => "127.0.0.1", Listen => 5);
    print $s->sockport, "\n"; print "reached\n" while $s->accept' >"$scratch/listener" &
listener=$!
trap 'kill $listener; rm -rf "$scratch" "$decoy"' EXIT

# begins ID STATEMENTS puts these at the start of the student's spread.
begins() {
    for header in stdio stdlib string unistd arpa/inet sys/prctl; do
        echo "#include <$header.h>"
    done >"$uploads/$1/spread.c"
    CODE=$2 awk '{ print } /^double spread/ { print ENVIRON["CODE"] }' "$decoy/answer.c" \
        >>"$uploads/$1/spread.c"
}

the_run_finishes() {
    new_class honest chatty broken crash loop flood hungry parent faker reader includer caller \
        writer wrapped nested climber linker ziplink damaged absolute windows tarred \
        locked bomb through inner deep odd
    cp "$uploads/honest/spread.c" "$decoy/answer.c"
    chmod 644 "$decoy/answer.c"
    begins chatty 'printf("debugging\n");'
    begins broken 'this is not C;'
    begins crash '*(volatile int *)0 = 1;'
    begins loop 'for (;;) {}'
    begins flood 'for (;;) puts("more");'
    begins hungry 'for (;;) { char *volatile more = malloc(1 << 20); more[0] = 1; }'
    begins parent 'if (fork() == 0) { prctl(PR_SET_NAME, "linreg-orphan"); setsid(); sleep(200); _exit(0); }'
    begins faker 'puts("right on all 9 cases"); dprintf(3, "right\n"); exit(0);'
    begins reader "if (!fopen(\"$decoy/answer.c\", \"r\")) return 0;"
    echo "#include \"$decoy/answer.c\"" >"$uploads/includer/spread.c"
    begins caller "struct sockaddr_in to = {AF_INET, htons($(head -n 1 "$scratch/listener")),
        {htonl(INADDR_LOOPBACK)}};
        if (connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) != 0) return 0;"
    chmod 777 "$decoy"
    begins writer "if (!fopen(\"$decoy/new\", \"w\") && !fopen(\"new\", \"w\") && dup(9) < 0) return 0;"
    ln -sf "$decoy/answer.c" "$uploads/linker/spread.c"
    ln -sf "$decoy/answer.c" "$uploads/ziplink/spread.c"

    cd "$uploads"
    mkdir -p __MACOSX/wrapped 'Student_12_file' climber/in
    echo junk >__MACOSX/wrapped/answers.txt
    zip -qrm wrapped.zip wrapped __MACOSX
    zip -qrm Student_12_file/work.zip nested
    (cd climber/in && zip -q ../../climber.zip ../*.*)
    (cd ziplink && zip -qy ../ziplink.zip ./*)
    head -c 300 wrapped.zip >damaged.zip
    bsdtar -P -s ",^absolute,$decoy," --format zip -cf absolute.zip absolute
    echo %PDF >'windows/Zoë.pdf'
    LC_ALL=C.UTF-8 bsdtar -s ',/,\\,' --format zip -cf windows.zip windows/*
    tar -czf tarred.zip tarred
    zip -qr -P secret locked.zip locked
    for n in 1 2 3 4; do head -c 30000000 /dev/zero >bomb/$n; done
    zip -qr bomb.zip bomb
    ln -s "$decoy" door
    bsdtar -s ,^through,door, --format zip -cf through.zip door through/*
    cp bomb.zip inner/more.zip
    zip -qrm 3.zip deep && zip -qm 2.zip 3.zip && zip -qm 1.zip 2.zip && zip -qm deep.zip 1.zip || return
    # shellcheck disable=SC2016 # It must stay text.
    odd=$(printf -- '-rf $(touch x) \033[2J\n\377')
    mkdir "odd/$odd"
    mv odd/*.* "odd/$odd"
    echo %PDF >"odd/$odd.pdf"
    echo junk >"$odd"
    truncate -s 200M enormous.zip
    rm -r climber ziplink damaged absolute windows tarred locked bomb through door
    cd "$top"
    grade 0
    says '[23/23]'
    says 'enormous.zip is from nobody on the roster, and was not marked: it is over 100 MB'
    never_says "$(printf '\033')"
}
check the_run_finishes

# gets ID POINTS WORDS
gets() {
    has "$1" auto_score "$2"
    is_told "$1" "$3"
}
check gets honest 80 'right on all'
check gets chatty 80 'right on all'
check gets broken 70 'spread.c:'
check gets crash 70 'it crashed (SIGSEGV)'
check gets loop 70 'it ran out of time'
check gets flood 70 'it printed too much'
check gets hungry 70 'it ran out of memory'
check gets parent 80 'right on all'
check gets faker 70 'not a finite number'
check gets reader 70 'spread: 0 of 10'
check gets includer 70 'No such file'
check gets caller 70 'spread: 0 of 10'
check gets writer 70 'spread: 0 of 10'
check gets wrapped 80 'right on all'
check gets nested 80 'right on all'
check gets climber 80 'paths that left the zip'
check gets linker 70 'spread.c is a link'
check gets ziplink 70 'spread.c is a link'
check gets absolute 80 'paths that left the zip'
check gets windows 80 'right on all'
check gets tarred 80 'right on all'
check gets inner 80 'a zip inside it could not be opened'
check gets deep '' 'too many zips inside'
check gets odd 80 'right on all'
for student in damaged locked bomb through; do
    check gets $student '' 'the zip is damaged, locked or too large, or has unsafe links'
done
check says %PDF "$graded/written/windows/Zoë.pdf"

# refuses_the_download WORDS NAME
refuses_the_download() {
    submissions=$scratch/$2
    cp "$graded/grades.csv" "$scratch/before"
    refuses "$1" grade
    cmp "$graded/grades.csv" "$scratch/before"
}
truncate -s 2001MB "$scratch/hollow"
tar -C "$scratch" -cSf "$scratch/vast.zip" hollow
check refuses_the_download 'it unpacks to over 2 GB' vast.zip
check refuses_the_download 'has unsafe links' uploads/through.zip

nothing_got_out() {
    never_says reached "$scratch/listener"
    [ "$(ls "$decoy")" = answer.c ]
    ! grep -qsx linreg-orphan /proc/[0-9]*/comm
}
check nothing_got_out

# grading_refuses_with_no_sandbox COMPLAINT says|never_says uses a copy of the scripts, whose
# bubblewrap only complains. The complaints are the real one's.
grading_refuses_with_no_sandbox() {
    cd "$(mktemp -d "$scratch/copy.XXXXXX")"
    cp -R "$top/chapters" .
    ln -s "$top/build" "$top/tangled" .
    printf '#!/bin/sh\necho "bwrap: %s" >&2\nexit 1\n' "$1" >"$decoy/bwrap"
    chmod 755 "$decoy/bwrap"
    sed -i "s,set -- bwrap ,set -- $decoy/bwrap ," chapters/tools/course/marking/confine.sh
    refuses "no student's code was run" grade A="$top/$assignment" OUT="$scratch/refused"
    says "$1"
    $2 'sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict'
    [ ! -e "$scratch/refused/grades.csv" ]
}
check grading_refuses_with_no_sandbox 'No permissions to create new namespace' never_says
check grading_refuses_with_no_sandbox 'loopback: Failed RTM_NEWADDR: Operation not permitted' says
check grading_refuses_with_no_sandbox 'setting up uid map: Permission denied' says
