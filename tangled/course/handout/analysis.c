/* Tangled from chapters/appendices/handouts.nw; edit that file. Checksum 615636418. */
/* Yours to change. `make analysis` links it with all your parts, and runs it.
 * Include "assignment.h" to call them. Copy your results into answers.txt. */
#include "data.h"
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    table t = read_data();
    printf("%zu rows and %zu columns\n", t.rows, t.cols);
    free(t.cells);
    return 0;
}
