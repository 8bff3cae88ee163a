/* Tangled from chapters/16-ridge.nw; edit that file. Checksum 2604241832. */
#include "support/folds.h"
#include "support/penalties.h"

static void show_curves(dataset d) {
    dataset few = d, others = d;
    few.features.rows = 40;
    others.features = lr_block(d.features, 40, 0, 402, 10);
    others.y += 40;
    lr_rows rows = rows_of(few.features, few.y);
    model_spec m = plain_method(rows);
    m.options.penalty = LR_RIDGE;
    lr_validation v = chosen(rows, m, (lr_folds){.count = 40});
    double rmse = 0;
    for (size_t k = 0; k < v.count; k++) {
        m.options.strength = v.strengths[k];
        double *theta = fitted_with(few.features, few.y, m.options).theta;
        double fresh = score_on(others, theta).rmse;
        show_point("curves", "%g %g %g %g", v.strengths[k],
                   score_on(few, theta).rmse, v.scores[k].rmse, fresh);
        rmse = k == v.best ? fresh : rmse;
    }
    m.options.strength = 0;
    double *theta = fitted_with(few.features, few.y, m.options).theta;
    double plain = score_on(others, theta).rmse;
    claim(rmse < plain && v.best > 0 && v.best + 1 < v.count);
    show_point("best", "%g %g", v.strengths[v.best], v.scores[v.best].rmse);
    show_value("lambda", "%.1f", v.strengths[v.best]);
    show_value("plain", "%.1f", plain);
    show_value("chosen", "%.1f", rmse);
}

static void claim_same_score(dataset d, lr_penalty penalty) {
    lr_rows rows = rows_of(d.features, d.y);
    model_spec m = plain_method(rows);
    lr_folds folds = dealt(rows, NULL, 10);
    double plain = validated(rows, m, folds).scores[0].rmse;
    m.options.penalty = penalty;
    claim(fabs(nested(rows, m, folds).rmse / plain - 1) < 0.01);
}

int main(void) {
    dataset d = load_diabetes();
    show_curves(d);
    claim_same_score(d, LR_RIDGE);
    return 0;
}
