/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 3979111119. */
#include "support/check.h"

TEST(closeness_sees_every_digit_and_never_accepts_nan) {
    assert_true(is_close(1.5, 1.25, 0.25));
    assert_true(is_close(-0.0, 0.0, 0));
    assert_false(is_close(1.25, 1.5, 0.2));
    assert_false(is_close(nextafter(1, 2), 1, 0));
    assert_false(is_close(NAN, 1, INFINITY));
    assert_false(is_close(1, NAN, 1));
    assert_false(is_close(1, 1, NAN));
    assert_false(is_close(INFINITY, INFINITY, 1));
}

TEST(the_measures_of_error_do_not_hide_a_nan) {
    assert_close(distance_from_ones(VECTOR(1.5, -1, 2), 3), 2, 0);
    assert_true(isnan(largest_absolute(VECTOR(1, NAN, 2), 3)));
    assert_close(correct_digits(100.1, 100), 3, 1e-9);
    assert_close(fewest_digits(VECTOR(1, NAN), VECTOR(1, 1), 2), 0, 0);
}
