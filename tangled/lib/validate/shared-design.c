/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 2207790225. */
#include "shared-design.h"
#include "../design/inputs.h"
#include <float.h>
#include <math.h>
#include <string.h>

struct lr_shared_design {
    lr_prepared p;
    bool tall, categories;
    lr_tsqr gram; /* if it is tall */
    lr_matrix F;  /* if not */
};

bool lr_learns_from_values(lr_rows rows, const lr_formula *f) {
    for (size_t j = 0; j < f->input_count; j++) {
        lr_input in = f->inputs[j];
        if (in.kind == LR_SPLINE) {
            return true;
        }
        const lr_table_column *c =
            f->fill ? lr_column_of(rows.table, in) : NULL;
        bool numeric = c != NULL && c->kind == LR_NUMBERS && !in.categorical;
        for (size_t i = 0; i < rows.count && numeric; i++) {
            if (isnan(c->values[lr_row(rows, i)])) {
                return true;
            }
        }
    }
    return false;
}

static lr_status learn_shared(lr_shared_design *all, lr_rows rows,
                              const lr_formula *f, lr_arena *work,
                              lr_error *err) {
    LR_TRY(lr_prepare(rows, f, &all->p, work, work, err));
    const lr_source *source = &all->p.source;
    size_t m = source->rows, n = source->cols;
    for (size_t j = 0; j < f->input_count; j++) {
        all->categories |= f->inputs[j].categorical;
    }
    all->tall = m >= 2048 && m >= 4 * n;
    if (all->tall) {
        LR_TRY(lr_tsqr_start(&all->gram, n, !f->no_intercept, true, work, err));
        return lr_tsqr_add(&all->gram, source, err);
    }
    lr_matrix room = lr_new_matrix(work, m, n);
    LR_TRY(lr_arena_status(work, err));
    return lr_read_block(source, 0, room, &all->F, NULL, err);
}

/* Any other failure is left for the fold that meets it to explain. */
lr_status lr_share_design(lr_rows rows, const lr_formula *f,
                          const lr_shared_design **shared, lr_arena *work,
                          lr_error *err) {
    *shared = NULL;
    bool products = false;
    for (size_t t = 0; t < f->term_count; t++) {
        products |= f->terms[t].degree > 1;
    }
    for (size_t j = 0; j < f->input_count; j++) {
        products |= f->inputs[j].kind == LR_POWERS;
    }
    if (products || lr_learns_from_values(rows, f)) {
        return LR_OK;
    }
    lr_shared_design *all = lr_new_array(work, 1, sizeof *all);
    LR_TRY(lr_arena_status(work, err));
    lr_status status = learn_shared(all, rows, f, work, err);
    *shared = status == LR_OK ? all : NULL;
    return status == LR_NO_MEMORY ? status : LR_OK;
}

/* True also if memory ran out. */
static bool lacks_a_level(const lr_design *d, lr_rows rows, lr_arena *work) {
    for (const lr_learned *in = d->inputs; in < d->inputs + d->input_count;
         in++) {
        if (in->input.categorical) {
            const lr_table_column *c = lr_column_of(rows.table, in->input);
            bool *seen = lr_new_array(work, in->level_count + 1, sizeof *seen);
            size_t found = 0, k;
            for (size_t i = 0;
                 seen && i < rows.count && found < in->level_count; i++) {
                lr_find_level(d, in, c, lr_row(rows, i), &k);
                found += seen[k] || k == in->level_count ? 0 : 1;
                seen[k] = true;
            }
            if (found < in->level_count) {
                return true;
            }
        }
    }
    return false;
}

/* The places of some rows among all, and then the places of the rest. */
static size_t *places_among(lr_rows all, lr_rows some, lr_arena *work) {
    size_t *places = lr_new_array(work, all.count, sizeof *places);
    for (size_t i = 0, in = 0, out = some.count; places && i < all.count; i++) {
        bool found = in < some.count && lr_row(all, i) == lr_row(some, in);
        places[found ? in++ : out++] = i;
    }
    return places;
}

static void pick_rows(lr_matrix from, const size_t *places, lr_matrix to) {
    for (size_t j = 0; j < to.cols; j++) {
        for (size_t i = 0; i < to.rows; i++) {
            LR_AT(to, i, j) = LR_AT(from, places[i], j);
        }
    }
}

/* Returns the norm that z had about its mean, or 0 if the test fails. */
static double standardise_plainly(const double *restrict x,
                                  const size_t *places, size_t m,
                                  bool intercept, double length,
                                  double *restrict z, double *mean) {
    double sum[2] = {0}, squares[2] = {0};
    size_t even = m / 2 * 2;
    for (size_t i = 0; i < even; i += 2) {
        sum[0] += z[i] = x[places[i]];
        sum[1] += z[i + 1] = x[places[i + 1]];
    }
    sum[0] += even < m ? z[even] = x[places[even]] : 0.0;
    double centre = intercept ? (sum[0] + sum[1]) / (double)m : 0.0;
    for (size_t i = 0; i < even; i += 2) {
        squares[0] += (z[i] - centre) * (z[i] - centre);
        squares[1] += (z[i + 1] - centre) * (z[i + 1] - centre);
    }
    double last = z[m - 1] - centre;
    double total = squares[0] + squares[1] + (even < m ? last * last : 0.0);
    if (!(total > 1e-250 + 1e-3 * (double)m * centre * centre &&
          total < 1e250)) {
        return 0.0;
    }
    double spread = sqrt(total), factor = length / spread;
    for (size_t i = 0; i < even; i++) {
        z[i] = (z[i] - centre) * factor;
    }
    z[m - 1] = last * factor;
    *mean = centre;
    return spread;
}

static lr_status standardise_carefully(lr_problem *s, size_t j, const double *y,
                                       lr_fit_options o, lr_arena *work,
                                       lr_error *err) {
    lr_problem one;
    lr_matrix z = lr_block(s->Z, 0, j, s->Z.rows, 1);
    o.rounding = o.rounding != NULL ? o.rounding + j : NULL;
    lr_status status = lr_standardise(z, y, o, &one, work, err);
    LR_TRY(status == LR_INVALID ? lr_refuse_column(j, s->Z.cols, err) : status);
    if (s->length != 1.0) {
        lr_use_unit_deviations(&one);
    }
    lr_copy(one.Z, z);
    s->mean[j] = one.mean[0];
    s->mean_low[j] = one.mean_low[0];
    s->scale[j] = one.scale[0];
    s->rounding[j] = one.rounding[0];
    s->constant[j] = one.constant[0];
    return LR_OK;
}

static lr_status standardise_rows(lr_training *t, const size_t *places,
                                  lr_fit_options o, bool deviations,
                                  lr_arena *work, lr_error *err) {
    lr_source rows = t->p.source;
    lr_problem *s = &t->s, room;
    size_t m = rows.rows, n = rows.cols;
    LR_TRY(lr_new_problem(&room, m, n, work, err));
    LR_TRY(
        lr_standardise(lr_block(room.Z, 0, 0, m, 0), rows.y, o, s, work, err));
    s->Z = room.Z;
    s->mean = room.mean;
    s->mean_low = room.mean_low;
    s->scale = room.scale;
    s->rounding = room.rounding;
    s->constant = room.constant;
    s->rows = rows;
    s->length = deviations ? sqrt((double)m) : 1.0;
    bool plain = o.weights == NULL && o.rounding == NULL;
    double rounding = (double)(m + n + 1000) * DBL_EPSILON * s->length;
    for (size_t j = 0; j < n; j++) {
        lr_matrix x = lr_block(t->shared->F, 0, j, t->shared->F.rows, 1);
        lr_matrix z = lr_block(s->Z, 0, j, m, 1);
        double spread =
            plain ? standardise_plainly(x.data, places, m, !o.no_intercept,
                                        s->length, z.data, &s->mean[j])
                  : 0.0;
        s->scale[j] = spread / s->length;
        s->rounding[j] = rounding;
        if (spread == 0.0) {
            lr_arena own = {0};
            pick_rows(x, places, z);
            lr_status status =
                standardise_carefully(s, j, rows.y, o, &own, err);
            lr_arena_free(&own);
            LR_TRY(status);
        }
    }
    return LR_OK;
}

static void negate_into(lr_matrix from, lr_matrix to) {
    for (size_t j = 0; j < from.cols; j++) {
        for (size_t i = 0; i <= j; i++) {
            LR_AT(to, i, j) = -LR_AT(from, i, j);
        }
    }
}

/* LR_SINGULAR, with no message, if it would not be safe or would save nothing.
 */
static lr_status downdate_gram(lr_training *t, size_t *others, lr_method m,
                               lr_arena *work, lr_error *err) {
    const lr_tsqr *whole = &t->shared->gram;
    lr_rows all = t->shared->p.rows;
    lr_rows lacking = {all.table, others, all.count - t->p.rows.count};
    if (lacking.count > t->p.rows.count) {
        return LR_SINGULAR;
    }
    for (size_t i = 0; i < lacking.count; i++) {
        others[i] = lr_row(all, others[i]);
    }
    lr_prepared p = {.design = t->p.design};
    LR_TRY(lr_bind_rows(lacking, &m.formula, &p, work, err));
    size_t n = whole->cols;
    lr_tsqr d;
    LR_TRY(lr_tsqr_start(&d, n, !m.formula.no_intercept, true, work, err));
    memcpy(d.shift, whole->shift, (n + 1) * sizeof *d.shift);
    memcpy(d.rounding, whole->rounding, (n + 1) * sizeof *d.rounding);
    d.rows = whole->rows; /* which fixes the shifts */
    d.blocks = whole->blocks;
    negate_into(whole->room, d.room);
    LR_TRY(lr_tsqr_add(&d, &p.source, err));
    negate_into(d.room, d.room);
    d.anchor = whole->anchor;
    d.rows = t->p.rows.count;
    d.weight = whole->weight - d.weight;
    bool safe = 8.0 * d.weight > whole->weight;
    for (size_t j = 0; j < d.room.cols; j++) {
        safe &= 8.0 * LR_AT(d.room, j, j) > LR_AT(whole->room, j, j);
    }
    LR_TRY(safe ? lr_tsqr_problem(&d, m.options, &t->s, work, err)
                : LR_SINGULAR);
    t->s.rows = t->p.source;
    return LR_OK;
}

lr_status lr_prepare_training(const lr_shared_design *shared, lr_rows rows,
                              lr_method m, bool deviations, lr_training *t,
                              lr_arena *work, lr_error *err) {
    lr_agree_on_intercept(&m.formula, &m.options);
    m.options.solver = LR_AUTO;
    bool same =
        shared != NULL &&
        !(shared->categories && lacks_a_level(&shared->p.design, rows, work));
    t->shared = same ? shared : NULL;
    lr_status status = LR_SINGULAR;
    if (same) {
        size_t *places = places_among(shared->p.rows, rows, work);
        LR_TRY(lr_arena_status(work, err));
        t->p.design = shared->p.design;
        LR_TRY(lr_bind_rows(rows, &m.formula, &t->p, work, err));
        m.options.weights = t->p.source.weights;
        if (!shared->tall) {
            return standardise_rows(t, places, m.options, deviations, work,
                                    err);
        }
        status = downdate_gram(t, places + rows.count, m, work, err);
    } else {
        LR_TRY(lr_prepare(rows, &m.formula, &t->p, work, work, err));
    }
    if (status == LR_SINGULAR) {
        status = lr_prepare_problem(t->p.source, m.options, &t->s, work, err);
    }
    LR_TRY(status);
    if (deviations) {
        lr_use_unit_deviations(&t->s);
    }
    return LR_OK;
}

lr_status lr_held_matrix(const lr_training *t, lr_rows held, lr_matrix F,
                         lr_arena *work, lr_error *err) {
    if (t->shared == NULL || t->shared->tall) {
        return lr_design_matrix(&t->p.design, held, F, err);
    }
    size_t *places = places_among(t->shared->p.rows, held, work);
    LR_TRY(lr_arena_status(work, err));
    pick_rows(t->shared->F, places, F);
    return LR_OK;
}
