/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 310912412. */
#include "check.h"
#include <string.h>

#define MOST_TESTS 256

static struct CMUnitTest tests[MOST_TESTS];
static size_t listed;

void list_test(const char *name, CMUnitTestFunction test) {
    claim(listed < MOST_TESTS);
    tests[listed++] = (struct CMUnitTest){.name = name, .test_func = test};
}

int main(void) {
    claim(listed > 0);
    return _cmocka_run_group_tests("tests", tests, listed, NULL, NULL) != 0;
}

lr_matrix from_rows(size_t m, size_t p, const double *entries) {
    lr_matrix A = new_matrix(m, p);
    for (size_t k = 0; k < m * p; k++) {
        LR_AT(A, k / p, k % p) = entries[k];
    }
    return A;
}

bool is_close(double got, double expected, double tolerance) {
    return fabs(got - expected) <= tolerance;
}

static void fail_at(const char *file, int line, const char *message) {
    print_error("%s:%d: %s\n", file, line, message);
    _fail(file, line);
}

void check_close(const double *got, const double *expected, size_t count,
                 double tolerance, const char *file, int line) {
    for (size_t k = 0; k < count; k++) {
        if (!is_close(got[k], expected[k], tolerance)) {
            fail_at(file, line,
                    text("value %zu is %.17g; expected %.17g to within %g", k,
                         got[k], expected[k], tolerance));
        }
    }
}

void check_contains(const char *whole, const char *words, const char *file,
                    int line) {
    if (strstr(whole, words) == NULL) {
        fail_at(file, line, text("no \"%s\" in \"%s\"", words, whole));
    }
}

void check_status(lr_status status, const char *words, const char *file,
                  int line) {
    if ((status == LR_OK) != (words == NULL)) {
        fail_at(file, line, words ? "the call did not fail" : why.message);
    } else if (words != NULL) {
        check_contains(why.message, words, file, line);
    }
}
