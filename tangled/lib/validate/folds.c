/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 506167941. */
#include <linreg/descent.h>
#include <linreg/design.h>
#include <linreg/split.h>

static lr_status start_folds(lr_rows rows, const char *name, bool numeric,
                             size_t k, lr_folds *folds, size_t *count,
                             lr_arena *arena, lr_error *err) {
    lr_input input = {.name = name, .categorical = !numeric};
    lr_groups groups;
    LR_TRY(lr_number_groups(rows, input, &groups, arena, err));
    *count = groups.count;
    *folds = (lr_folds){.count = k > 0 ? k : *count, .fold = groups.group};
    if (folds->count < 2 || folds->count > *count) {
        return LR_FAIL(
            err, LR_INVALID,
            "validation needs from 2 folds up to one for each %s%.60s"
            ", of which there are %zu",
            name ? "value of " : "row", name ? name : "", *count);
    }
    return LR_OK;
}

lr_status lr_k_fold(lr_rows rows, const char *group, size_t k,
                    uint64_t seed, lr_folds *folds, lr_arena *arena,
                    lr_error *err) {
    size_t groups;
    LR_TRY(start_folds(rows, group, false, k, folds, &groups, arena, err));
    size_t *fold_of_group = lr_new_array(arena, groups, sizeof(size_t));
    LR_TRY(lr_arena_status(arena, err));
    lr_random rng = lr_random_seed(seed);
    for (size_t g = 0; g < groups; g++) {
        fold_of_group[g] = g % folds->count;
    }
    lr_shuffle(&rng, fold_of_group, groups);
    for (size_t i = 0; i < rows.count; i++) {
        folds->fold[i] = fold_of_group[folds->fold[i]];
    }
    folds->fold = group == NULL && k == 0 ? NULL : folds->fold;
    return LR_OK;
}

lr_status lr_hold_out(lr_rows rows, size_t held, uint64_t seed, lr_folds *folds,
                      lr_arena *arena, lr_error *err) {
    if (held == 0 || held >= rows.count) {
        return LR_FAIL(err, LR_INVALID, "%zu of %zu rows cannot be held out",
                       held, rows.count);
    }
    LR_TRY(lr_k_fold(rows, NULL, rows.count, seed, folds, arena, err));
    for (size_t i = 0; i < rows.count; i++) {
        folds->fold[i] = folds->fold[i] < held ? 1 : 0;
    }
    *folds = (lr_folds){2, folds->fold, true};
    return LR_OK;
}

lr_status lr_time_folds(lr_rows rows, const char *time, size_t k,
                        lr_folds *folds, lr_arena *arena, lr_error *err) {
    size_t times;
    LR_TRY(start_folds(rows, time, true, k, folds, &times, arena, err));
    for (size_t i = 0; i < rows.count; i++) {
        folds->fold[i] =
            (size_t)((uint64_t)folds->fold[i] * folds->count / times);
    }
    folds->forward = true;
    return LR_OK;
}

lr_status lr_split(lr_rows rows, lr_folds folds, size_t f, lr_rows *training,
                   lr_rows *held, lr_arena *arena, lr_error *err) {
    size_t *in = lr_new_array(arena, rows.count, sizeof *in);
    size_t *out = lr_new_array(arena, rows.count, sizeof *out);
    LR_TRY(lr_arena_status(arena, err));
    *training = (lr_rows){rows.table, in, 0};
    *held = (lr_rows){rows.table, out, 0};
    for (size_t i = 0; i < rows.count; i++) {
        if (lr_fold_of(folds, i) == f) {
            out[held->count++] = lr_row(rows, i);
        } else if (lr_fold_of(folds, i) < f || !folds.forward) {
            in[training->count++] = lr_row(rows, i);
        }
    }
    return LR_OK;
}
