/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 1652795429. */
#include "lab.h"
#include <stdio.h>
#include <stdlib.h>

lr_arena lab;
lr_error why;

void stop_at(const char *file, int line, const char *message) {
    fprintf(stderr, "%s:%d: %s\n", file, line, message);
    exit(1);
}

void *allocated(void *memory) {
    claim(memory != NULL);
    return memory;
}

double *new_vector(size_t m) {
    return allocated(lr_new_vector(&lab, m));
}

lr_matrix new_matrix(size_t m, size_t p) {
    lr_matrix A = lr_new_matrix(&lab, m, p);
    allocated(A.data);
    return A;
}
