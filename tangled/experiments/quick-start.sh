# Tangled from chapters/appendices/packaging.nw; edit that file. Checksum 1883809705.
cc -Itangled/include -o quick-start tangled/examples/quick-start.c \
    tangled/lib/*.c tangled/lib/kernels/plain/*.c -lm
./quick-start
