/* Tangled from chapters/23-speed.nw; edit that file. Checksum 258239125. */
#include "problem.h"
#include <float.h>
#include <linreg/twofold.h>
#include <linreg/vector.h>
#include <string.h>

lr_status lr_tsqr_problem(lr_tsqr *d, lr_fit_options o, lr_problem *s,
                          lr_arena *work, lr_error *err) {
    size_t n = d->cols, p = d->room.cols;
    lr_matrix T = lr_block(d->room, 0, 0, p, p);
    LR_TRY(lr_check_weight(d->weight, err));
    LR_TRY(d->by_gram ? lr_tsqr_factor_gram(d, work, err) : LR_OK);
    LR_TRY(lr_new_problem(s, n + 1, n, work, err));
    s->weight = d->weight;
    s->compressed = true;
    s->by_gram = d->by_gram;
    double per_row = sqrt((double)(n + 1) / d->weight);
    size_t longest = d->blocks > 1 ? d->room.rows : d->rows + p;
    double arithmetic = (double)(longest + d->blocks + 10) * DBL_EPSILON;
    for (size_t j = 0; j <= n; j++) {
        double *z = j < n ? lr_column(s->Z, j) : s->y;
        double above = d->ones ? LR_AT(T, 0, j + 1) : 0.0;
        memcpy(z, &LR_AT(T, d->ones, d->ones + j), (n + 1) * sizeof *z);
        lr_dd mean =
            lr_two_sum(d->shift[j], d->ones ? above / T.data[0] : 0.0);
        double spread = lr_norm(z, n + 1),
               length = hypot(spread, mean.high * sqrt(d->weight));
        double epsilon =
            fmax(d->rounding[j], o.rounding && j < n ? o.rounding[j] : 0.0);
        epsilon *= lr_exposed_share(d->anchor[j], spread,
                                    mean.high * sqrt(d->weight));
        double lost = arithmetic * d->added[j];
        double rounding = epsilon * length + lost;
        double bound = rounding + arithmetic * hypot(spread, above);
        LR_TRY(isfinite(length) ? LR_OK : lr_refuse_column(j, n, err));
        if (d->by_gram && fabs(above) > 30.0 * spread) {
            return LR_SINGULAR; /* the first rows were not typical */
        }
        if (j == n) {
            lr_divide(z, 1.0 / per_row, n + 1);
            s->y_mean = mean.high;
            s->y_rounding = per_row * bound;
            break;
        }
        s->mean[j] = length > lost ? mean.high : 0.0;
        s->mean_low[j] = mean.low;
        s->constant[j] = spread <= rounding;
        s->scale[j] = per_row * (!s->constant[j] ? spread
                                 : length > 0    ? length
                                                 : 1);
        s->rounding[j] = s->constant[j] ? arithmetic : bound / spread;
        lr_divide(z, s->constant[j] ? (double)INFINITY : spread, n + 1);
    }
    return LR_OK;
}

static lr_status compress(const lr_source *source, lr_fit_options o,
                          bool by_gram, lr_problem *s, lr_arena *work,
                          lr_error *err) {
    size_t n = source->cols;
    lr_tsqr d;
    LR_TRY(lr_tsqr_start(&d, n, !o.no_intercept, by_gram, work, err));
    LR_TRY(lr_tsqr_add(&d, source, err));
    return lr_tsqr_problem(&d, o, s, work, err);
}

static lr_status standardise_or_compress(const lr_source *source,
                                         lr_fit_options o, lr_problem *s,
                                         lr_arena *work, lr_error *err) {
    size_t m = source->rows, n = source->cols;
    if (o.solver != LR_AUTO || m < 2048 || m < 4 * n) {
        lr_matrix room = lr_new_matrix(work, m, source->read ? n : 0), F;
        LR_TRY(lr_arena_status(work, err));
        LR_TRY(lr_read_block(source, 0, room, &F, NULL, err));
        return lr_standardise(F, source->y, o, s, work, err);
    }
    lr_status status = compress(source, o, true, s, work, err);
    if (status == LR_SINGULAR) {
        status = compress(source, o, false, s, work, err);
    }
    return status;
}

lr_status lr_prepare_problem(lr_source rows, lr_fit_options o, lr_problem *s,
                             lr_arena *work, lr_error *err) {
    o.weights = rows.weights;
    LR_TRY(lr_check_matrix(rows.whole, err));
    LR_TRY(standardise_or_compress(&rows, o, s, work, err));
    s->rows = rows;
    return LR_OK;
}
