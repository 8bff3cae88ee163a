# Tangled from chapters/07-gradient-descent.nw; edit that file. Checksum 3380418411.
cc -Itangled/include -o descend tangled/examples/descend.c \
    tangled/lib/*.c tangled/lib/kernels/plain/*.c -lm
for rate in 0.01 0.05 0.093; do ./descend $rate; done
