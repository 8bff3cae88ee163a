# Names each file's first line that is not UTF-8, and fails if there is one. It must
# run with LC_ALL=C, so as to see bytes. The sequences are those of RFC 3629.

BEGIN {
    failed = 0
    T = "[\200-\277]"
    SEQUENCE = "[\302-\337]" T "|\340[\240-\277]" T "|[\341-\354\356\357]" T T "|\355[\200-\237]" T \
        "|\360[\220-\277]" T T "|[\361-\363]" T T T "|\364[\200-\217]" T T
}

/[\200-\377]/ && !(FILENAME in named) {
    gsub(SEQUENCE, "")
    if (/[\200-\377]/) {
        print FILENAME ":" FNR ": this line is not valid UTF-8; save the file as UTF-8"
        named[FILENAME] = failed = 1
    }
}

END { exit failed }
