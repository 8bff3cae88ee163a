/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 3047714445. */
#ifndef CHECK_H
#define CHECK_H
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "experiments/support/lab.h"
#include <cmocka.h>

#define TEST(name)                                               \
    static void name(void **state);                              \
    __attribute__((constructor)) static void list_##name(void) { \
        list_test(#name, name);                                  \
    }                                                            \
    static void name(__attribute__((unused)) void **state)

/* Literal data. A matrix is written row by row, as on paper. */
#define VECTOR(...) ((const double[]){__VA_ARGS__})
#define MATRIX(m, p, ...) \
    from_rows(m, p, (const double[(m) * (p)]){__VA_ARGS__})

#define HERE __FILE__, __LINE__
#define assert_close(got, expected, tolerance) \
    check_close(VECTOR(got), VECTOR(expected), 1, tolerance, HERE)
#define assert_all_close(got, expected, count, tolerance) \
    check_close(got, expected, count, tolerance, HERE)
#define assert_contains(text, words) check_contains(text, words, HERE)

/* For calls that were given &why. A failure's message must hold the words. */
#define assert_ok(call) check_status(call, NULL, HERE)
#define assert_fails(call, words) check_status(call, words, HERE)

bool is_close(double got, double expected, double tolerance);
void list_test(const char *name, CMUnitTestFunction test);
lr_matrix from_rows(size_t m, size_t p, const double *entries);
void check_close(const double *got, const double *expected, size_t count,
                 double tolerance, const char *file, int line);
void check_contains(const char *whole, const char *words, const char *file,
                    int line);
void check_status(lr_status status, const char *words, const char *file,
                  int line);

#endif
