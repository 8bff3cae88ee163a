/* Tangled from chapters/appendices/absorbing.nw; edit that file. Checksum 583840923. */
#include "scores.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <string.h>

lr_buckets lr_sort_by_key(const size_t *key, size_t n, size_t count,
                          lr_arena *work) {
    lr_buckets b = {.start = lr_new_array(work, count + 2, sizeof(size_t))};
    b.place = lr_new_array(work, n, sizeof(size_t));
    for (size_t i = 0; i < n && !work->failed; i++) {
        b.start[key[i] + 2]++;
    }
    for (size_t k = 2; k < count + 2 && !work->failed; k++) {
        b.start[k] += b.start[k - 1];
    }
    for (size_t i = 0; i < n && !work->failed; i++) {
        b.place[b.start[key[i] + 1]++] = i;
    }
    return b;
}

void lr_add_to_units(const lr_scores *s, const double *x, double *y) {
    double sum = 0.0;
    for (size_t i = 0; i < s->rows + s->width - 1; i++) {
        sum = s->width == 1 ? 0.0 : i >= s->width ? sum - x[i - s->width]
                                                  : sum;
        sum += i < s->rows ? x[i] : 0.0;
        y[s->unit != NULL ? s->unit[i] : i] += sum;
    }
}

void lr_scores_times(const lr_scores *s, const double *v, double *y,
                     double *room) {
    memset(y, 0, s->U.rows * sizeof *y);
    lr_times(s->W, v, room);
    lr_times(s->U, room, y);
    for (size_t i = 0; i < s->rows; i++) {
        room[i] = s->of_level[i] * v[s->rank + s->level[i]];
    }
    lr_add_to_units(s, room, y);
}

void lr_scores_transpose_times(const lr_scores *s, const double *y, double *v,
                               double *room) {
    memset(v, 0, s->axes * sizeof *v);
    lr_transpose_times(s->U, y, room);
    lr_transpose_times(s->W, room, v);
    double sum = 0.0;
    for (size_t k = 0; k + 1 < s->width; k++) {
        sum += y[k];
    }
    for (size_t i = 0; i < s->rows; i++) {
        size_t first = s->unit != NULL ? s->unit[i] : i;
        sum += y[first + s->width - 1];
        v[s->rank + s->level[i]] += s->of_level[i] * sum;
        sum = s->width > 1 ? sum - y[first] : 0.0;
    }
}
