# Tangled from chapters/01-simple-regression.nw; edit that file. Checksum 2434143537.
cc -Itangled/include -o first-fit tangled/examples/first-fit.c \
    tangled/lib/*.c tangled/lib/kernels/plain/*.c -lm
./first-fit
