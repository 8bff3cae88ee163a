/* Tangled from chapters/appendices/absorbing.nw; edit that file. Checksum 2031977685. */
#include "scores.h"
#include <linreg/kernels.h>
#include <linreg/leverage.h>
#include <linreg/vector.h>
#include <math.h>

typedef struct {
    const lr_fit *fit;
    const lr_levels *l;
    lr_matrix Q;
    lr_null_sum null;

    /* The cluster has a cell for each level in it. */
    size_t *cell_of, *level, *rows; /* cell_of is by level, and counts from 1 */
    double *weight, *v;
    lr_matrix lost, G, V; /* lost has the cluster's rows, and then its cells */
} blind_search;

/* Fills `lost`, and returns the number of cells. */
static size_t list_lost_rows(blind_search *s, const size_t *list, size_t size) {
    size_t cells = 0;
    for (size_t k = 0; k < size; k++) {
        size_t i = list[k], g = s->l->of_row[i];
        bool fresh = s->cell_of[g] == 0;
        s->cell_of[g] = fresh ? ++cells : s->cell_of[g];
        size_t c = s->cell_of[g] - 1;
        double w = s->fit->weights != NULL ? s->fit->weights[i] : 1.0,
               root = sqrt(w);
        s->level[c] = g;
        s->rows[c] = (fresh ? 0 : s->rows[c]) + 1;
        s->weight[c] = (fresh ? s->l->weight[g] : s->weight[c]) - w; /* left */
        for (size_t j = 0; j < s->Q.cols; j++) {
            double *sum = &LR_AT(s->lost, size + c, j);
            LR_AT(s->lost, k, j) = LR_AT(s->Q, i, j);
            *sum = (fresh ? 0.0 : *sum) + root * LR_AT(s->Q, i, j);
        }
    }
    for (size_t c = 0; c < cells; c++) {
        size_t g = s->level[c];
        if (s->rows[c] == s->l->rows[g] || !(s->weight[c] > 0.0)) {
            s->null.sum.data[s->Q.cols + g] +=
                1e5 * (1.0 + lr_uniform(&s->null.rng));
            s->weight[c] = INFINITY;
        }
        for (size_t j = 0; j < s->Q.cols; j++) {
            LR_AT(s->lost, size + c, j) /= sqrt(s->weight[c]);
        }
        s->cell_of[g] = 0;
    }
    return cells;
}

static lr_status search_cluster(blind_search *s, const size_t *list,
                                size_t size, lr_error *err) {
    size_t r = s->Q.cols, cells = list_lost_rows(s, list, size);
    lr_matrix lost = lr_block(s->lost, 0, 0, size + cells, r);
    double trace = 0.0, *blind = s->null.sum.data;
    for (size_t j = 0; j < r; j++) {
        trace += lr_dot(lr_column(lost, j), lr_column(lost, j), lost.rows);
    }
    if (trace < 0.999) {
        return LR_OK;
    }
    lr_gram(lost, s->G);
    LR_TRY(lr_svd(s->G, s->v, s->V, err));
    for (size_t k = 0;
         k < r && s->v[k] > 1.0 - 1e-6 * lr_leverage_margin(s->fit); k++) {
        double factor = 1e5 * (1.0 + lr_uniform(&s->null.rng));
        lr_axpy(factor, lr_column(s->V, k), blind, r);
        for (size_t c = 0; c < cells; c++) {
            double share = sqrt(s->l->weight[s->level[c]] / s->weight[c]);
            for (size_t j = 0; j < r; j++) {
                blind[r + s->level[c]] += factor * share *
                                          LR_AT(lost, size + c, j) *
                                          LR_AT(s->V, j, k);
            }
        }
    }
    return LR_OK;
}

static lr_status search_clusters(blind_search *s, lr_error_options o,
                                 lr_arena *work, lr_error *err) {
    size_t r = s->Q.cols, levels = s->l->count, largest = 0;
    lr_buckets b = lr_sort_by_key(o.cluster, s->fit->rows, o.clusters, work);
    for (size_t k = 0; k < o.clusters && !work->failed; k++) {
        size_t size = b.start[k + 1] - b.start[k];
        largest = size > largest ? size : largest;
    }
    s->cell_of = lr_new_array(work, levels, sizeof(size_t));
    s->level = lr_new_array(work, levels, sizeof(size_t));
    s->rows = lr_new_array(work, levels, sizeof(size_t));
    s->weight = lr_new_vector(work, levels);
    s->v = lr_new_vector(work, r);
    s->lost = lr_new_matrix(work, largest + levels, r);
    s->G = lr_new_matrix(work, r, r);
    s->V = lr_new_matrix(work, r, r);
    LR_TRY(lr_arena_status(work, err));
    for (size_t k = 0; k < o.clusters; k++) {
        LR_TRY(search_cluster(s, b.place + b.start[k],
                              b.start[k + 1] - b.start[k], err));
    }
    return LR_OK;
}

lr_status lr_find_blind_axes(const lr_fit *within, lr_measured_rows rows,
                             lr_error_options o, double *blind, lr_arena *work,
                             lr_error *err) {
    blind_search s = {within, within->ols->levels, .Q = rows.Q};
    size_t r = rows.Q.cols, axes = r + s.l->count;
    s.null = lr_new_null_sum(axes, o.clusters > 0, work);
    LR_TRY(lr_arena_status(work, err));
    for (size_t i = 0; i < within->rows; i++) {
        if (isnan(rows.one_minus_h[i])) {
            double factor = 1e7 * (1.0 + lr_uniform(&s.null.rng));
            for (size_t k = 0; k < r; k++) {
                blind[k] += factor * LR_AT(rows.Q, i, k);
            }
            blind[r + s.l->of_row[i]] +=
                factor * sqrt(lr_level_leverage(within, i));
        }
    }
    LR_TRY(o.clusters > 0 ? search_clusters(&s, o, work, err) : LR_OK);
    lr_axpy(1.0, s.null.sum.data, blind, axes);
    return LR_OK;
}
