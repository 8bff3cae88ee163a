# Tangled from chapters/appendices/packaging.nw; edit that file. Checksum 769222776.
cc -Itangled/include -o fit-file tangled/examples/fit-file.c \
    -llinreg -lcsv -ljansson -lutf8proc -pthread -lm
./fit-file data/nist/norris.csv y
