/* Tangled from chapters/appendices/term-tests.nw; edit that file. Checksum 678559369. */
#include "../design/inputs.h"
#include "restrictions.h"
#include "scores.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

/* Lists of numbers, one for each key. A link is its place, and 0 ends a list.
 */
typedef struct {
    size_t *first, *next, *value, count;
} chains;

static chains new_chains(size_t keys, size_t links, lr_arena *work) {
    chains c = {.first = lr_new_array(work, keys, sizeof(size_t))};
    c.next = lr_new_array(work, links + 1, sizeof(size_t));
    c.value = lr_new_array(work, links + 1, sizeof(size_t));
    return c;
}

static void push_link(chains *c, size_t key, size_t value) {
    c->next[++c->count] = c->first[key];
    c->value[c->count] = value;
    c->first[key] = c->count;
}

typedef struct {
    const lr_model *model;
    bool classical;
    lr_matrix fitted, named; /* see lr_lay_out_estimates */
    lr_matrix V;             /* dependent columns' row space, standardised */
    chains columns;          /* of each term */
    chains products;         /* the terms that multiply each input by others */
    size_t *places;          /* room for every column */
    bool *marked;            /* likewise; NULL if no input is shifted */
} term_tester;

/* The restrictions so far, and the coefficients that went to remove the null
 * space from them. Above each column is its part in that space. */
typedef struct {
    lr_matrix G, spent;
    double *along; /* room for V.cols */
} restriction_list;

/* The SVD leaves a basis whose columns are orthogonal in standardised units. */
static lr_status find_row_space(const lr_fit *fit, size_t first, lr_matrix *V,
                                lr_arena *work, lr_error *err) {
    *V = lr_new_matrix(work, fit->cols, fit->ols->basis.cols - first);
    LR_TRY(lr_arena_status(work, err));
    for (size_t k = 0; k < V->cols; k++) {
        double *v = lr_column(*V, k);
        for (size_t j = 0; j < V->rows; j++) {
            v[j] =
                LR_AT(fit->ols->basis, j + 1, first + k) * fit->ols->scale[j];
        }
        lr_divide(v, lr_norm(v, V->rows), V->rows);
    }
    return LR_OK;
}

/* Writes slope j's part in the null space above the rest of h, and subtracts
 * from h what earlier slopes can cancel. True if that leaves none of the part,
 * so that the data determine h. If they do not, h joins those slopes. */
static bool cancel_null_part(const term_tester *s, size_t j, double *h,
                             restriction_list *list) {
    const lr_fit *fit = &s->model->fit;
    size_t n = s->V.rows, length = list->spent.rows;
    for (size_t k = 0; k < s->V.cols; k++) {
        list->along[k] = LR_AT(s->V, j, k);
    }
    lr_times(s->V, list->along, h);
    for (size_t i = 0; i < n; i++) {
        double part = (i == j ? 1.0 : 0.0) - h[i];
        h[i] = fit->identified[i + 1] ? 0.0 : part / fit->ols->scale[j];
    }
    double before = lr_norm(h, n);
    for (size_t k = 0; k < 2 * list->spent.cols;
         k++) { /* twice, for accuracy */
        const double *earlier = lr_column(list->spent, k % list->spent.cols);
        lr_axpy(-lr_dot(earlier, h, n), earlier, h, length);
    }
    double left = lr_norm(h, n);
    if (left <= 1e-7 * before) {
        return true;
    }
    lr_divide(h, left, length);
    memcpy(lr_column(list->spent, list->spent.cols++), h, length * sizeof *h);
    return false;
}

/* Whether no marked column is a shifted input short of an unmarked one. Then
 * the marked slopes are zero as named just if they are as fitted, and the
 * fitted ones are far less correlated. */
static bool ignores_shifts(const lr_design *d, const bool *marked) {
    for (size_t j = 0; j < d->count; j++) {
        const lr_design_column *c = &d->terms[j];
        for (size_t k = 0; k < c->degree && !marked[j + 1]; k++) {
            if (d->inputs[c->factors[k].input].shift != 0.0 &&
                marked[c->lower[k]]) {
                return false;
            }
        }
    }
    return true;
}

/* Adds the restrictions that these slopes are zero, and marks them. */
static void restrict_slopes(const term_tester *s, const size_t *places,
                            size_t count, restriction_list *list) {
    for (size_t k = 0; k < count && s->marked != NULL; k++) {
        s->marked[places[k]] = true;
    }
    const lr_fit *fit = &s->model->fit;
    bool alike =
        s->marked == NULL || ignores_shifts(&s->model->design, s->marked);
    lr_matrix E = alike ? s->fitted : s->named;
    for (const size_t *j = places; j < places + count; j++) {
        double *h = lr_column(list->G, list->G.cols);
        for (size_t k = 0; k < E.cols; k++) {
            h[list->G.rows - E.cols + k] = LR_AT(E, *j, k);
        }
        bool determined = fit->identified[*j];
        if (!determined && list->along != NULL) {
            determined = cancel_null_part(s, *j - 1, h, list);
        }
        list->G.cols += determined ? 1 : 0;
    }
}

/* Adds the places in theta of a term's columns to a list of `count`. */
static size_t list_places(const term_tester *s, size_t t, size_t count) {
    for (size_t k = s->columns.first[t]; k > 0; k = s->columns.next[k]) {
        s->places[count++] = s->columns.value[k];
    }
    return count;
}

/* Lists those of every term that contains term t. */
static size_t list_containing(const term_tester *s, const lr_formula *f,
                              size_t t) {
    size_t count = 0, k = s->products.first[f->terms[t].factors[0]];
    for (; k > 0; k = s->products.next[k]) {
        size_t u = s->products.value[k];
        count = lr_term_contains(f, u, t) ? list_places(s, u, count) : count;
    }
    return count;
}

static lr_status test_term(const term_tester *s, const lr_formula *f, size_t t,
                           lr_term_test *row, lr_arena *work, lr_error *err) {
    const lr_design *d = &s->model->design;
    const lr_covariance *u = &s->model->covariance;
    size_t containing = list_containing(s, f, t);
    size_t count = list_places(s, t, containing);
    bool cancel = s->V.rows > 0 && count > 1;
    size_t n = cancel ? s->V.rows : 0, length = n + s->named.cols;
    if (s->marked != NULL) {
        memset(s->marked, 0, (d->count + 1) * sizeof *s->marked);
    }
    restriction_list list = {lr_new_matrix(work, length, count),
                             lr_new_matrix(work, length, cancel ? count : 0),
                             cancel ? lr_new_vector(work, s->V.cols) : NULL};
    LR_TRY(lr_arena_status(work, err));
    list.G.cols = list.spent.cols = 0;
    restrict_slopes(s, s->places, containing, &list);
    size_t given = list.G.cols;
    restrict_slopes(s, s->places + containing, count - containing, &list);
    size_t q = list.G.cols - given;
    double statistic = 0.0;
    if (q > 0) {
        lr_matrix G = lr_block(list.G, n, 0, length - n, given + q);
        LR_TRY(lr_wald_statistic(G, q, &statistic, work, err));
    }
    row->sum_sq = s->classical ? statistic : (double)NAN;
    statistic = s->classical ? statistic / u->sigma / u->sigma : statistic;
    row->test = lr_f_of_wald(u, statistic, q, given + q);
    return LR_OK;
}

static lr_status index_terms(term_tester *s, const lr_formula *f,
                             lr_arena *work, lr_error *err) {
    const lr_design *d = &s->model->design;
    size_t factors = 0;
    bool shifted = false;
    for (size_t t = 0; t < f->term_count; t++) {
        factors += f->terms[t].degree;
    }
    for (size_t j = 0; j < d->input_count; j++) {
        shifted |= d->inputs[j].shift != 0.0;
    }
    s->columns = new_chains(f->term_count, d->count, work);
    s->products = new_chains(f->input_count, factors, work);
    s->places = lr_new_array(work, d->count, sizeof *s->places);
    s->marked = shifted ? lr_new_array(work, d->count + 1, sizeof(bool)) : NULL;
    LR_TRY(lr_arena_status(work, err));
    for (size_t j = d->count; j > 0; j--) {
        if (d->terms[j - 1].term >= f->term_count) {
            return LR_FAIL(err, LR_INVALID, "the model has another formula");
        }
        push_link(&s->columns, d->terms[j - 1].term, j);
    }
    for (size_t t = f->term_count; t-- > 0;) {
        lr_term term = f->terms[t];
        for (size_t k = 0; k < term.degree && term.degree > 1; k++) {
            if (lr_power_in_term((lr_term){k, term.factors}, term.factors[k]) ==
                0) {
                push_link(&s->products, term.factors[k], t);
            }
        }
    }
    return LR_OK;
}

static lr_status prepare_term_tests(term_tester *s, const lr_formula *f,
                                    lr_arena *work, lr_error *err) {
    const lr_model *model = s->model;
    const lr_design *d = &model->design;
    LR_TRY(lr_check_testable(model, err));
    LR_TRY(index_terms(s, f, work, err));
    LR_TRY(
        lr_lay_out_estimates(model, true, s->classical, &s->named, work, err));
    s->fitted = s->named;
    if (d->degree > 1) {
        LR_TRY(lr_lay_out_estimates(model, false, s->classical, &s->fitted,
                                    work, err));
    }
    size_t first = d->no_intercept ? 0 : 1;
    return model->fit.ols->basis.cols < first + d->count
               ? find_row_space(&model->fit, first, &s->V, work, err)
               : LR_OK;
}

lr_status lr_test_terms(const lr_model *model, const lr_formula *formula,
                        lr_term_test **terms, lr_arena *arena, lr_error *err) {
    *terms = lr_new_array(arena, formula->term_count, sizeof **terms);
    LR_TRY(lr_arena_status(arena, err));
    const lr_design *d = &model->design;
    size_t absorbed = model->absorbed ? d->terms[d->absorbed.first].term : 0;
    if (model->absorbed != NULL && absorbed >= formula->term_count) {
        return LR_FAIL(err, LR_INVALID, "the model has another formula");
    }
    lr_arena work = {0}, for_term = {0};
    term_tester s = {lr_dense_model(model),
                     .classical = model->covariance.kind == LR_CLASSICAL};
    lr_status status = prepare_term_tests(&s, formula, &work, err);
    for (size_t t = 0; t < formula->term_count && status == LR_OK; t++) {
        (*terms)[t].name = lr_term_name(formula, t, arena);
        status = test_term(&s, formula, t, &(*terms)[t], &for_term, err);
        lr_arena_free(&for_term);
    }
    if (status == LR_OK && model->absorbed != NULL) {

        status = lr_test_span(model, model->absorbed->columns,
                              model->absorbed->rounding, !d->no_intercept,
                              &(*terms)[absorbed], err);
    }
    lr_arena_free(&work);
    return status != LR_OK ? status : lr_arena_status(arena, err);
}
