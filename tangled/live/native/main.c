/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 1906890622. */
#include "../items.h"
#include <stdio.h>

/* Answers each line of standard input with an outline and a line of numbers. */
int main(void) {
    while (fgets(live_request(), REQUEST_SIZE, stdin) != NULL) {
        puts(live_draw());
        for (size_t k = 0; k < the_scene.used; k++) {
            printf("%.17g ", the_scene.numbers[k]);
        }
        putchar('\n');
    }
    return 0;
}
