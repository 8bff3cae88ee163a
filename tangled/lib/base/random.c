/* Tangled from chapters/appendices/base.nw; edit that file. Checksum 3494701968. */
#include <linreg/random.h>
#include <math.h>

lr_random lr_random_seed(uint64_t seed) {
    return (lr_random){seed};
}

static uint64_t xor_shift(uint64_t bits, int shift) {
    return bits ^ (bits >> shift);
}

uint64_t lr_random_bits(lr_random *rng) {
    rng->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t once = xor_shift(rng->state, 30) * UINT64_C(0xBF58476D1CE4E5B9);
    return xor_shift(xor_shift(once, 27) * UINT64_C(0x94D049BB133111EB), 31);
}

double lr_uniform(lr_random *rng) {
    return (double)(lr_random_bits(rng) >> 11) * 0x1p-53;
}

size_t lr_below(lr_random *rng, size_t n) {
    return (size_t)(lr_random_bits(rng) % n);
}

double lr_normal(lr_random *rng) {
    double distance = sqrt(-2.0 * log(1.0 - lr_uniform(rng)));
    return distance * cos(6.283185307179586 * lr_uniform(rng));
}
