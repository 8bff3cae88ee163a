/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 674843078. */
#ifndef LINREG_VALIDATE_MOVING_SCALES_H
#define LINREG_VALIDATE_MOVING_SCALES_H
#include <linreg/spectrum.h>

#define LR_RIDGE_BLOCK 240
#define LR_MOST_CHANGE 0.6 /* in a variance, for a row that is not refitted */

/* For a matrix with a column for each penalty: the squares of column k are at
 * most norm[k]^2 times the column of `most` for its group. */
typedef struct {
    lr_matrix most;
    double *norm;
    lr_matrix rows; /* for a block: the root of its squares times `most` */
} lr_envelope;

/* A block of rows that are each to be left out of ridge. */
typedef struct {
    lr_spectrum spectrum; /* with no singular value of 0 */
    double *lambda;       /* for each penalty */
    lr_matrix removed, w; /* 1 - f and the slopes, under each */

    double share[LR_RIDGE_BLOCK]; /* each row's, of the total weight */
    double root[LR_RIDGE_BLOCK];  /* by which the row has been scaled */

    double even[LR_RIDGE_BLOCK], own[LR_RIDGE_BLOCK]; /* see lr_change_of */

    double largest[LR_RIDGE_BLOCK]; /* of its changes, in absolute value */
    bool skip[LR_RIDGE_BLOCK];
    lr_matrix Z, U;                      /* its features and its coordinates */
    lr_matrix U_squared, change_squared; /* entry by entry */
    lr_matrix top, bottom;               /* r and 1 - h, for each penalty */

    /* The rest is private. */
    lr_matrix Vt, gain; /* g is V times a row of U times the gain */
    lr_envelope of_gain, of_w;
    double *typical; /* for each penalty, at most the mean absolute error */
    bool *doubtful;  /* for each row, and then each penalty */

    double *u, *delta;                      /* of one row */
    lr_matrix change, G, term, along, back; /* a column for each series */
} lr_ridge_rows;

/* The Delta of row i, in a column where its entry of Z is q. */
static inline double lr_change_of(const lr_ridge_rows *b, size_t i, double q) {
    return b->even[i] - b->own[i] * q * q;
}

/* Given the first four members, makes room for a block of at most m rows. */
lr_status lr_start_ridge_rows(lr_ridge_rows *b, size_t m, lr_arena *work,
                              lr_error *err);

/* Replaces `top` by the held-out errors, or by NaN in the rows to skip. */
void lr_move_scales(lr_ridge_rows *b);

#endif
