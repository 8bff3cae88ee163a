/* Tangled from chapters/21-california.nw; edit that file. Checksum 4051528215. */
#include "study.h"
#include "penalties.h"
#include <linreg/moments.h>
#include <stdlib.h>

/* The mean of the values in each square of a grid that has any. */
static void show_map(const char *key, lr_rows rows, const double *values,
                     double side) {
    lr_matrix sum = new_matrix(120, 120), count = new_matrix(120, 120);
    const double *x = values_of(rows, "longitude"),
                 *y = values_of(rows, "latitude");
    for (size_t i = 0; i < rows.count; i++) {
        size_t across = (size_t)((x[i] + 125.005) / side);
        size_t up = (size_t)((y[i] - 31.995) / side);
        LR_AT(sum, up, across) += values[i];
        LR_AT(count, up, across) += 1;
    }
    for (size_t across = 0; across < 120; across++) {
        for (size_t up = 0; up < 120; up++) {
            if (LR_AT(count, up, across) > 0) {
                show_point(key, "%g %g %.2f",
                           ((double)across + 0.5) * side - 125,
                           ((double)up + 0.5) * side + 32,
                           LR_AT(sum, up, across) / LR_AT(count, up, across));
            }
        }
    }
}

static double *test_errors(const lr_model *model, lr_rows rows) {
    double *r = values_of(rows, "price");
    lr_axpy(-1, predictions(model, rows), r, rows.count);
    return r;
}

static model_spec unpenalised(const study *s, size_t k) {
    return (model_spec){.target = "price", .recipe = s->tried[k].method.recipe};
}

static double standard_error(const double *x, size_t m) {
    return sqrt(lr_centred_product(x, x, m) / (double)(m - 1) / (double)m);
}

static void show_uncertainty(const study *s, const lr_model *logs) {
    size_t m = s->test.count;
    double *squares = test_errors(s->model, s->test);
    double *gains = test_errors(logs, s->test);
    for (size_t i = 0; i < m; i++) {
        squares[i] *= squares[i];
        gains[i] = gains[i] * gains[i] - squares[i];
    }
    const double *y = values_of(s->test, "price");
    double variance = lr_centred_product(y, y, m) / (double)m;
    double mse = lr_mean(squares, m), error = standard_error(squares, m);
    double gain = lr_mean(gains, m), gain_error = standard_error(gains, m);
    claim_in_book(s, gain > 10 * gain_error && error / variance > 0.005);
    show_value("mse", "%.3f", mse);
    show_value("mse_error", "%.3f", error);
    show_value("r2_error", "%.3f", error / variance);
    show_value("gain", "%.3f", gain);
    show_value("gain_error", "%.3f", gain_error);
    show_value("rmse_thousands", "%.0f", 100 * sqrt(mse));
}

static void show_test_scores(const study *s) {
    model_spec mean = {.target = "price"};
    const lr_model *models[] = {
        model_by(mean, s->training), model_by(unpenalised(s, 0), s->training),
        model_by(unpenalised(s, 1), s->training), s->model};
    const char *names[] = {"baseline", "raw", "logs", s->winner.name};
    const double known[4][2] = {
        {0}, {0.6373, 0.7049}, {0.6950, 0.6463}, {0.8039, 0.5183}};
    show_row("verdict", "Model\t$R^2$\tRMSE\tMAE");
    for (size_t k = 0; k < 4; k++) {
        lr_score t = score_model(models[k], s->test, "price");
        show_row("verdict", "%s\t%.4f\t%.4f\t%.4f", names[k], t.r2, t.rmse,
                 t.mae);
        claim_in_book(s, k == 0 || (matches(t.r2, known[k][0], 1e-4) &&
                                    matches(t.rmse, known[k][1], 1e-4)));
    }
    const lr_design *d = &s->model->design;
    size_t cells = d->inputs[d->input_count - 1].level_count;
    claim_in_book(s, cells == 492 && d->count == 656);
    show_value("cells", "%zu", cells);
    show_value("columns", "%zu", d->count);
    show_uncertainty(s, models[2]);
    show_map("prices", s->training, values_of(s->training, "price"), 0.1);
    show_map("logs_map", s->test, test_errors(models[2], s->test), 0.2);
    show_map("winner_map", s->test, test_errors(s->model, s->test), 0.2);
}

static void show_new_regions(const study *s) {
    size_t cells = dealt(s->training, "cell", 0).count;
    lr_folds folds = dealt(s->training, "cell", cells < 5 ? cells : 5);
    double winner =
        validated(s->training, s->winner.method, folds).scores[0].r2;
    double logs = validated(s->training, unpenalised(s, 1), folds).scores[0].r2;
    claim_in_book(s, winner < logs + 0.02);
    show_value("far_winner", "%.2f", winner);
    show_value("far_logs", "%.2f", logs);
}

typedef struct {
    double fitted, residual;
} prediction;

static int compare_fitted(const void *first, const void *second) {
    const prediction *a = first, *b = second;
    return (a->fitted > b->fitted) - (a->fitted < b->fitted);
}

static void show_cap_and_spread(const study *s) {
    size_t m = s->test.count, capped = 0, over = 0, negative = 0;
    const double *y = values_of(s->test, "price");
    const double *y_hat = predictions(s->model, s->test);
    prediction *all = allocated(lr_new_array(&lab, m, sizeof *all));
    for (size_t i = 0; i < m; i++) {
        all[i] = (prediction){y_hat[i], y[i] - y_hat[i]};
        capped += y[i] > 5 ? 1 : 0;
        over += y_hat[i] > 5.00001 ? 1 : 0;
        negative += y_hat[i] < 0 ? 1 : 0;
        show_point(y[i] > 5 ? "at_cap" : "below_cap", "%.2f %.2f", y_hat[i],
                   all[i].residual);
    }
    qsort(all, m, sizeof *all, compare_fitted);
    double spread[10] = {0};
    for (size_t k = 0; k < 10; k++) {
        size_t first = k * m / 10, last = (k + 1) * m / 10;
        for (size_t i = first; i < last; i++) {
            spread[k] = hypot(spread[k],
                              all[i].residual / sqrt((double)(last - first)));
        }
        show_point("spread", "%.2f %.3f", all[(first + last) / 2].fitted,
                   spread[k]);
    }
    claim_in_book(s, capped == 207 &&
                         largest_absolute(spread, 10) > 2 * spread[1]);
    show_value("capped", "%zu", capped);
    show_value("over", "%zu", over);
    show_value("negative", "%zu", negative);
    show_value("spread_low", "%.2f", spread[1]);
    show_value("spread_high", "%.2f", largest_absolute(spread, 10));
}

static void show_errors(const study *s) {
    model_spec raw = unpenalised(s, 0);
    const lr_estimate *plain =
        estimates_of(inferred(raw, s->training, LR_CLASSICAL));
    const lr_estimate *robust =
        estimates_of(inferred(raw, s->training, LR_HC0));
    const double known[] = {2.21, 0, 2.54, 3.53};
    for (size_t j = 0; j < 4; j++) {
        double ratio = robust[j + 1].error / plain[j + 1].error;
        claim_in_book(s, j == 1 || matches(ratio, known[j], 0.01));
        show_value(text("ratio_%s", raw.recipe.inputs[j].name), "%.2f", ratio);
    }
}

static void show_path(const study *s) {
    model_spec m = unpenalised(s, 1);
    dataset d =
        centred(prepared(s->training, "price", m.recipe), LR_STANDARDISE);
    m.options.penalty = LR_LASSO;
    lr_path path;
    must(lr_penalty_path(d.features, d.y, m.options, NULL, 100, &path, &lab,
                         &why));
    for (size_t k = 0; k < 100; k++) {
        show_vector("path", path.strengths[k], lr_column(path.theta, k) + 1, 8);
    }
    const double *early = lr_column(path.theta, 10) + 1;
    const double *last = lr_column(path.theta, 99) + 1;
    claim_in_book(s, matches(path.strengths[0], 0.7839, 1e-4) &&
                         early[0] == norm_1(early, 8) &&
                         0.97 * largest_absolute(last, 6) <
                             fmin(-last[6], -last[7]));
    show_value("alpha_max", "%.4f", path.strengths[0]);
    show_value("correlation", "%.2f",
               lr_dot(lr_column(d.features, 6), lr_column(d.features, 7),
                      d.features.rows) /
                   (double)d.features.rows);
    const double known[2][3] = {{0.1, 4, 0.5753}, {0.01, 8, 0.6914}};
    for (size_t k = 0; k < 2; k++) {
        m.options.strength = known[k][0];
        const lr_model *model = model_by(m, s->training);
        double r2 = score_model(model, s->test, "price").r2;
        double slopes = model->fit.effective_df - 1;
        claim_in_book(s,
                      slopes == known[k][1] && matches(r2, known[k][2], 1e-4));
        show_value(k ? "slopes_weak" : "slopes_strong", "%.0f", slopes);
        show_value(k ? "r2_weak" : "r2_strong", "%.4f", r2);
    }
}

void show_aftermath(const study *s) {
    show_test_scores(s);
    show_new_regions(s);
    show_cap_and_spread(s);
    show_errors(s);
    show_path(s);
}
