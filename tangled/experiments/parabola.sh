# Tangled from chapters/11-transformations.nw; edit that file. Checksum 2171202431.
cc -Itangled/include -o parabola tangled/examples/parabola.c \
    tangled/lib/*.c tangled/lib/kernels/plain/*.c -lm
./parabola
