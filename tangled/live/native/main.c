/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 2988657902. */
#include "../scene.h"
#include <stdio.h>

/* Answers each line of standard input with a scene. */
int main(void) {
    while (fgets(live_request(), 1024, stdin) != NULL) {
        puts(live_draw());
    }
    return 0;
}
