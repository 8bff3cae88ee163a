/* Tangled from chapters/19-sensor.nw; edit that file. Checksum 3033549128. */
#ifndef PADS_H
#define PADS_H
#include "doubt.h"

/* 180 readings, with the columns F, T, p (the pad's number) and y. Each of six
 * pads has an offset with this standard deviation. */
lr_rows read_pads(lr_random *rng, double offsets);

/* The fit of y to the first `count` of F, T and p. */
model_spec pad_method(size_t count);

double estimated_force(const lr_model *plane, double y, double temperature);

#endif
