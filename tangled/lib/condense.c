/* Tangled from chapters/16-at-speed.nw; edit that file. Checksum 609042770. */
#include "digest.h"

static lr_status digest_all(const lr_source *source, lr_fit_options o,
                            bool by_gram, lr_standard *s, lr_arena *work,
                            lr_error *err) {
    size_t n = source->cols;
    lr_digest d;
    LR_TRY(lr_start_digest(&d, n, !o.no_intercept, by_gram, work, err));
    LR_TRY(lr_digest_rows(&d, source, err));
    return lr_finish_digest(&d, o, s, work, err);
}

lr_status lr_condense(const lr_source *source, lr_fit_options o, lr_standard *s,
                      lr_arena *work, lr_error *err) {
    size_t m = source->rows, n = source->cols;
    o.weights = source->weights;
    LR_TRY(lr_check_matrix(source->whole, err));
    if (o.solver != LR_AUTO || m < 2048 || m < 4 * n) {
        lr_matrix room = lr_new_matrix(work, m, source->read ? n : 0), F;
        LR_TRY(lr_arena_status(work, err));
        LR_TRY(lr_read_block(source, 0, room, &F, NULL, err));
        return lr_standardise(F, source->y, o, s, work, err);
    }
    lr_status status = digest_all(source, o, true, s, work, err);
    if (status == LR_SINGULAR) {
        status = digest_all(source, o, false, s, work, err);
    }
    return status;
}
