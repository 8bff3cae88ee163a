#!/bin/sh
# Compilers, sanitizers and failed tests point at the chapter's line.
# shellcheck source=tests/fixture/fixture.sh
. tests/fixture/fixture.sh
one=chapters/01-first.nw
two=chapters/02-second.nw

a_compiler_error_names_the_chapter() {
    fixture
    edit $two 's/x -= 0/x -= nought/'
    exits 2 make html
    says "$(at $two nought):"
    never_says tangled/lib/twice.c:
}
check a_compiler_error_names_the_chapter

# with_test STATEMENT adds a cmocka test to the second chapter.
with_test() {
    fixture
    cat >>$two <<EOF
<<tests/unit/twice.c>>=
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <cmocka.h>
#include <linreg/twice.h>
#include <stdlib.h>
static void one(void **state) {
    (void)state;
    $1
}
int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
@
EOF
}

a_passing_test_runs_on_both_kernels() {
    with_test 'assert_int_equal(twice(2), 4);'
    exits 0 make -j2 test CH=02
    says '2 passed, 0 failed'
}
check a_passing_test_runs_on_both_kernels

a_skipped_test_is_not_a_pass() {
    with_test 'skip();'
    exits 0 make test CH=second
    says '0 passed, 0 failed, 2 skipped'
}
check a_skipped_test_is_not_a_pass

an_appendix_is_tangled_and_chosen_by_name() {
    with_test 'assert_int_equal(twice(2), 4);'
    mkdir chapters/appendices
    mv $two chapters/appendices/extra.nw
    exits 0 make test CH=extra
    says '2 passed, 0 failed'
}
check an_appendix_is_tangled_and_chosen_by_name

a_failed_test_names_the_chapter() {
    with_test 'assert_int_equal(twice(2), 5);'
    exits 2 make -j2 test CH=02
    says "$(at $two 'twice(2), 5')"
    says '0 passed, 2 failed'
}
check a_failed_test_names_the_chapter

undefined_arithmetic_names_the_chapter() {
    with_test 'assert_true(twice(2000000000) != 1);'
    exits 2 make -j2 test CH=02
    says "$(at $one 'x *= 2'):"
    says 'signed integer overflow'
}
check undefined_arithmetic_names_the_chapter

a_stray_access_names_the_chapter() {
    with_test 'int *volatile p = calloc(1, (size_t)twice(2)); assert_int_equal(p[1], 0);'
    exits 2 make -j2 test CH=02
    says "$(at $two 'p[1]')"
    says heap-buffer-overflow
}
check a_stray_access_names_the_chapter

a_chapter_with_no_tests_is_not_a_pass() {
    fixture
    exits 2 make test CH=09
    says 'no tests match CH=09'
}
check a_chapter_with_no_tests_is_not_a_pass
