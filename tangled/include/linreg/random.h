/* Tangled from chapters/appendices/base.nw; edit that file. Checksum 1700731443. */
#ifndef LINREG_RANDOM_H
#define LINREG_RANDOM_H
#include <linreg/status.h>
#include <stdint.h>
LR_BEGIN_DECLS

/* For simulation, not for secrets. Every seed is a good one. */
typedef struct {
    uint64_t state;
} lr_random;

lr_random lr_random_seed(uint64_t seed);
uint64_t lr_random_bits(lr_random *rng);

/* Uniform on [0, 1). */
double lr_uniform(lr_random *rng);

/* Uniform on 0, 1, ..., n - 1, for n > 0. */
size_t lr_below(lr_random *rng, size_t n);

/* Normal, with mean 0 and standard deviation 1. */
double lr_normal(lr_random *rng);

LR_END_DECLS
#endif
