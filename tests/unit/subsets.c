/* Tangled from chapters/15-choosing-variables.nw; edit that file. Checksum 3438400716. */
#include "experiments/support/choices.h"
#include "support/check.h"
#include <string.h>

/* Here g and h are categories with an empty cell, t is far from zero, and d is
 * a + b. The target is made from a different few columns each time. */
static lr_sample awkward_sample(size_t trial) {
    static const char *const formulas[] = {
        "a + b + d + c + factor(g)", "a * factor(g) + b * c",
        "factor(g) * factor(h) + a", "ns(a, 2) * factor(h) + poly(t, 3)",
        "t * a + t^2 + b", "factor(g):factor(h) + factor(g):c + b",
        "b:c + a:factor(h) + h + h^2"};
    lr_random rng = lr_random_seed(trial);
    lr_matrix A = random_matrix(&rng, 45, 9);
    double *slopes = random_vector(&rng, 5);
    for (size_t i = 0; i < A.rows; i++) {
        LR_AT(A, i, 3) = (double)(i % 3);
        LR_AT(A, i, 4) = i % 3 == 0 ? 1 : (double)(i % 2 + 1);
        for (size_t j = 0; j < 5; j++) {
            LR_AT(A, i, 8) +=
                0.4 * slopes[j] * LR_AT(A, i, j) * LR_AT(A, i, j / 2);
        }
        LR_AT(A, i, 5) += 50;
        LR_AT(A, i, 6) = LR_AT(A, i, 0) + LR_AT(A, i, 1);
        LR_AT(A, i, 7) = (double)(i % 8);
    }
    lr_sample s = sample_for(
        table_of(A, "abcghtdwy"),
        text("y ~ %s%s", formulas[trial % 7], trial % 4 == 3 ? " - 1" : ""));
    s.formula.weights = trial % 3 == 1 ? "w" : NULL;
    return s;
}

/* The least AIC among the subsets of this size, or of any if it is SIZE_MAX. */
static double try_every_subset(lr_sample s, size_t size, lr_formula *winner) {
    size_t n = s.formula.term_count;
    double least = INFINITY;
    for (unsigned bits = 0; bits < 1U << n; bits++) {
        bool keep[10], allowed = true;
        for (size_t t = 0; t < n; t++) {
            keep[t] = (bits >> t & 1) == 1;
        }
        for (size_t k = 0; k < n * n; k++) {
            allowed &= keep[k % n] || !keep[k / n] ||
                       !lr_term_contains(&s.formula, k / n, k % n);
        }
        lr_formula f = keeping(s.formula, keep);
        if (allowed && (size == SIZE_MAX || f.term_count == size)) {
            double aic = lr_fit_criteria(&refitted(s.rows, f)->fit).aic;
            *winner = aic < least ? f : *winner;
            least = fmin(aic, least);
        }
    }
    return least;
}

TEST(branch_and_bound_finds_the_best_of_all_the_subsets) {
    for (size_t trial = 0; trial < 42; trial++) {
        lr_sample s = awkward_sample(trial);
        lr_search search = {.select = LR_BEST_SUBSET, .by = LR_BY_AIC};
        lr_formula f = selected(s, search).method.formula;
        double aic = lr_fit_criteria(&refitted(s.rows, f)->fit).aic;
        assert_close(aic, try_every_subset(s, SIZE_MAX, &f), 1e-7);
    }
}

static double held_out_rss(lr_rows training, lr_rows held, lr_formula f) {
    double *e = predictions(refitted(training, f), held);
    lr_axpy(-1, values_of(held, "y"), e, held.count);
    double *weights = f.weights != NULL ? values_of(held, f.weights) : NULL;
    return lr_score_weighted(e, e, weights, held.count).rss;
}

TEST(the_curve_is_that_of_searching_and_fitting_in_each_fold) {
    for (size_t trial = 0; trial < 8; trial++) {
        lr_sample s = awkward_sample(trial), part = s;
        lr_search search = {.folds = 3, .seed = 1, .select = LR_BEST_SUBSET};
        lr_choice c = selected(s, search);
        assert_int_equal(c.curve.count, s.formula.term_count + 1);
        assert_int_equal(c.method.formula.term_count, c.curve.best);
        for (size_t size = 0; size < c.curve.count; size++) {
            double rss = 0;
            for (size_t f = 0; f < 3; f++) {
                lr_rows held;
                lr_formula best = {0};
                assert_ok(lr_split(s.rows, dealt(s.rows, NULL, 3), f,
                                   &part.rows, &held, &lab, &why));
                try_every_subset(part, size, &best);
                rss += held_out_rss(part.rows, held, best);
            }
            assert_close(c.curve.scores[size].rss / rss, 1, 1e-8);
        }
    }
}

TEST(nesting_repeats_the_whole_search_in_each_fold) {
    for (size_t trial = 0; trial < 9; trial++) {
        lr_sample s = awkward_sample(trial), part = s;
        lr_search search = {.folds = 3,
                            .one_se = trial == 1,
                            .select = (lr_strategy)(1 + trial % 3),
                            .by = (lr_criterion)(trial / 3)};
        lr_folds outer = dealt(s.rows, NULL, 4);
        double rss = 0;
        for (size_t f = 0; f < 4; f++) {
            lr_rows held;
            assert_ok(
                lr_split(s.rows, outer, f, &part.rows, &held, &lab, &why));
            rss += held_out_rss(part.rows, held,
                                selected(part, search).method.formula);
        }
        lr_validation v;
        lr_method method = {.formula = s.formula};
        assert_ok(lr_nested_cross_validate(s.rows, method, outer, search, &v,
                                           &lab, &why));
        assert_close(v.scores[0].rss / rss, 1, 1e-10);
    }
}

/* A search for the best of every size, which has done this much work. */
static lr_subsets searched(lr_sample sample, lr_strategy how, double work) {
    lr_candidates c;
    size_t n = sample.formula.term_count;
    assert_ok(lr_list_candidates(sample.rows, &sample.formula, &c, &lab, &why));
    lr_subsets s = {{&sample.formula, 1e-9, work},
                    .rows = 1,
                    .most_rank = n,
                    .every_size = true,
                    .best = new_vector(n + 1),
                    .arena = &lab};
    s.in = allocated(lr_new_array(&lab, n, sizeof *s.in));
    s.subsets = allocated(lr_new_array(&lab, n + 1, sizeof(void *)));
    for (size_t k = 0; k <= n; k++) {
        s.best[k] = INFINITY;
    }
    lr_triangle t = lr_triangle_of(&s.u, c.all, c.all);
    (how == LR_FORWARD    ? lr_select_forward
     : how == LR_BACKWARD ? lr_select_backward
                          : lr_select_best)(&s, t);
    return s;
}

TEST(each_search_finds_the_subsets_that_leaps_does) {
    const char *const names[] = {NULL, "exhaustive", "forward", "backward"};
    lr_sample s = patients();
    for (lr_strategy how = LR_BEST_SUBSET; how <= LR_BACKWARD; how++) {
        double *rss =
            reference("tests/reference/selection.json", names[how], 10);
        bool **subsets = every_size(s, how).subsets;
        for (size_t k = 1; k <= 10; k++) {
            lr_model *model = refitted(s.rows, keeping(s.formula, subsets[k]));
            assert_close(pow(model->fit.miss, 2) / rss[k - 1], 1, 1e-12);
        }
    }
}

/* Nearly equal slopes on many rows are where the closer bound does its work. */
TEST(the_closer_bound_loses_no_subset_of_any_size) {
    lr_random rng = lr_random_seed(9);
    for (size_t trial = 0; trial < 6; trial++) {
        size_t n = 6, m = trial % 2 ? 150 : 20;
        lr_sample s = pure_noise(&rng, m, n);
        const lr_table_column *columns = s.rows.table->columns;
        for (size_t j = 0; j < n; j++) {
            lr_axpy(0.2 * (double)trial, columns[j].values, columns[n].values,
                    m);
        }
        bool **subsets = every_size(s, LR_BEST_SUBSET).subsets, keep[6];
        double least[7];
        for (size_t k = 0; k <= n; k++) {
            least[k] =
                refitted(s.rows, keeping(s.formula, subsets[k]))->fit.miss;
        }
        for (size_t bits = 0; bits < 64; bits++) {
            size_t size = 0;
            for (size_t j = 0; j < n; j++) {
                size += keep[j] = bits >> j & 1;
            }
            double miss = refitted(s.rows, keeping(s.formula, keep))->fit.miss;
            assert_true(least[size] <= miss * (1 + 1e-12));
        }
    }
}

TEST(a_search_stops_when_its_work_runs_out) {
    lr_random rng = lr_random_seed(4);
    lr_sample s = pure_noise(&rng, 100, 60);
    for (lr_strategy how = LR_BEST_SUBSET; how <= LR_BACKWARD; how++) {
        lr_subsets ended = searched(s, how, LR_MOST_SEARCH_WORK - 5e4);
        assert_false(lr_may_go_on(&ended));
        assert_true(ended.u.work < LR_MOST_SEARCH_WORK + 2e5);
    }
}

TEST(an_updated_triangle_has_the_rss_of_a_fresh_fit) {
    lr_sample s = patients();
    lr_candidates c;
    assert_ok(lr_list_candidates(s.rows, &s.formula, &c, &lab, &why));
    lr_updates u = {.formula = &s.formula};
    lr_triangle t = lr_triangle_of(&u, c.all, c.all);
    bool keep[10];
    memset(keep, true, sizeof keep);
    double tss =
        pow(refitted(s.rows, keeping(s.formula, (bool[10]){0}))->fit.miss, 2);
    while (t.count > 0) {
        keep[t.terms[t.count / 3].term] = false;
        t = lr_drop_term(&u, t, t.count / 3, t);
        lr_model *fresh = refitted(s.rows, keeping(s.formula, keep));
        assert_close(t.rss, pow(fresh->fit.miss, 2) / tss, 1e-13);
    }
}
