/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 1199861087. */
#ifndef LINREG_VALIDATE_MOVING_SCALES_H
#define LINREG_VALIDATE_MOVING_SCALES_H
#include <linreg/spectrum.h>

#define LR_RIDGE_BLOCK 256
#define LR_MOST_CHANGE 0.6 /* in a variance, for a row that is not refitted */

/* A block of rows that are each to be left out of ridge. */
typedef struct {
    lr_spectrum spectrum; /* with no singular value of 0 */
    lr_matrix Vt;
    double *lambda; /* for each penalty */
    lr_matrix w;    /* the slopes under each */

    double share[LR_RIDGE_BLOCK];   /* each row's, of the total weight */
    double root[LR_RIDGE_BLOCK];    /* by which the row has been scaled */
    double largest[LR_RIDGE_BLOCK]; /* of its changes, in absolute value */
    bool skip[LR_RIDGE_BLOCK];
    lr_matrix U, change; /* its coordinates, and its Delta */

    /* For each row and penalty: r and 1 - h, and the squared norms of g and of
     * Delta w. */
    lr_matrix top, bottom, g_squared, moved_squared;

    lr_matrix G, term, pending_change, along, back; /* room for the series */
} lr_ridge_rows;

/* Room for a block of at most m rows. The caller checks the arena. */
void lr_new_ridge_rows(lr_ridge_rows *b, lr_spectrum s, size_t m,
                       size_t penalties, lr_arena *work);

/* Replaces `top` by the held-out errors, or by NaN in the rows to skip. */
void lr_move_scales(lr_ridge_rows *b);

#endif
