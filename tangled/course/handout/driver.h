/* Tangled from chapters/appendices/handouts.nw; edit that file. Checksum 3473767239. */
#ifndef DRIVER_H
#define DRIVER_H
#include <stddef.h>

void call(void);

/* The case's next inputs, and room that is filled with NaN. */
double take(void);
size_t take_count(void);
double *take_all(size_t count);
double *room_for(size_t count);

/* Its outputs. */
void give(double x);
void give_all(const double *x, size_t count);

#endif
