/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 1558000303. */
#include "experiments/support/folds.h"
#include "support/check.h"
#include <string.h>

/* Column g holds each row's number modulo 7. */
static lr_rows numbered(size_t m) {
    lr_matrix A = new_matrix(m, 1);
    for (size_t i = 0; i < m; i++) {
        A.data[i] = (double)(i % 7);
    }
    return all_rows(table_of(A, "g"));
}

TEST(random_folds_are_equal_and_hold_out_each_row_once) {
    for (size_t m = 5; m < 40; m++) {
        lr_rows rows = numbered(m), training, held;
        lr_folds folds = dealt(rows, NULL, 5);
        double *times_held = new_vector(m);
        for (size_t f = 0; f < 5; f++) {
            assert_ok(lr_split(rows, folds, f, &training, &held, &lab, &why));
            assert_true(held.count == m / 5 || held.count == (m + 4) / 5);
            assert_int_equal(training.count + held.count, m);
            for (size_t i = 0; i < held.count; i++) {
                times_held[lr_row(held, i)]++;
            }
        }
        assert_close(distance_from_ones(times_held, m), 0, 0);
    }
}

TEST(a_seed_fixes_a_split_of_the_size_asked_for) {
    lr_rows rows = numbered(50), training, held;
    lr_folds a, b, c;
    assert_ok(lr_hold_out(rows, 13, 1, &a, &lab, &why));
    assert_ok(lr_hold_out(rows, 13, 1, &b, &lab, &why));
    assert_ok(lr_hold_out(rows, 13, 2, &c, &lab, &why));
    assert_memory_equal(a.fold, b.fold, 50 * sizeof(size_t));
    assert_memory_not_equal(a.fold, c.fold, 50 * sizeof(size_t));
    assert_ok(lr_split(rows, a, 1, &training, &held, &lab, &why));
    assert_true(training.count == 37 && held.count == 13);
}

TEST(a_group_is_never_on_both_sides) {
    for (size_t k = 2; k <= 7; k++) {
        lr_folds folds = dealt(numbered(40), "g", k);
        bool used[7] = {false};
        for (size_t i = 0; i < 40; i++) {
            assert_int_equal(folds.fold[i], folds.fold[i % 7]);
            used[folds.fold[i]] = true;
        }
        assert_null(memchr(used, 0, k));
    }
    assert_int_equal(dealt(numbered(40), "g", 0).count, 7);
}

TEST(every_training_time_is_before_every_held_one) {
    lr_rows rows = numbered(40), training, held;
    lr_folds folds;
    assert_ok(lr_time_folds(rows, "g", 3, &folds, &lab, &why));
    for (size_t f = 1; f < 3; f++) {
        assert_ok(lr_split(rows, folds, f, &training, &held, &lab, &why));
        double latest =
            largest_absolute(values_of(training, "g"), training.count);
        assert_close(latest, 2 * (double)f, 0);
        assert_int_equal(rows_below(held, "g", latest + 0.5, true).count, 0);
    }
}

TEST(impossible_splits_are_refused) {
    lr_rows rows = numbered(10);
    lr_folds f;
    assert_fails(lr_k_fold(rows, NULL, 1, 0, &f, &lab, &why), "from 2");
    assert_fails(lr_k_fold(rows, NULL, 11, 0, &f, &lab, &why), "are 10");
    assert_fails(lr_k_fold(rows, "g", 8, 0, &f, &lab, &why), "are 7");
    assert_fails(lr_time_folds(rows, "t", 2, &f, &lab, &why), "no column");
    assert_fails(lr_hold_out(rows, 10, 0, &f, &lab, &why), "cannot be held");
    rows.table->columns[0].values[3] = NAN;
    assert_fails(lr_k_fold(rows, "g", 2, 0, &f, &lab, &why), "row 4: g");
}
