/* Tangled from chapters/23-speed.nw; edit that file. Checksum 4254113315. */
#include "../linalg/tsqr.h"

static lr_status compress(const lr_source *source, lr_fit_options o,
                          bool by_gram, lr_problem *s, lr_arena *work,
                          lr_error *err) {
    size_t n = source->cols;
    lr_tsqr d;
    LR_TRY(lr_tsqr_start(&d, n, !o.no_intercept, by_gram, work, err));
    LR_TRY(lr_tsqr_add(&d, source, err));
    return lr_tsqr_problem(&d, o, s, work, err);
}

lr_status lr_prepare_problem(const lr_source *source, lr_fit_options o,
                             lr_problem *s, lr_arena *work, lr_error *err) {
    size_t m = source->rows, n = source->cols;
    o.weights = source->weights;
    LR_TRY(lr_check_matrix(source->whole, err));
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
