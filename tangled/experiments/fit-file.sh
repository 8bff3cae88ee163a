# Tangled from chapters/A8-command.nw; edit that file. Checksum 597932571.
cc -Itangled/include -o fit-file tangled/examples/fit-file.c \
    -llinreg -lcsv -ljansson -lutf8proc -lm
./fit-file data/nist/norris.csv y
