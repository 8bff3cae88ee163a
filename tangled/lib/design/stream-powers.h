/* Tangled from chapters/23-speed.nw; edit that file. Checksum 749421576. */
#ifndef LINREG_DESIGN_STREAM_POWERS_H
#define LINREG_DESIGN_STREAM_POWERS_H
#include "../linalg/tsqr.h"
#include "inputs.h"

/* What one pass remembers of a design's numeric inputs. */
typedef struct {
    lr_design *design;
    lr_tsqr *digest;
    lr_input_summary *seen;
    double *epsilon; /* the relative rounding of each */
} lr_stream_powers;

/* Before the digest is started. It restores every power to the design. */
lr_status lr_start_powers(lr_stream_powers *p, lr_design *design,
                          lr_tsqr *digest, lr_arena *arena, lr_error *err);

void lr_watch_powers(lr_stream_powers *p, lr_rows rows);

/* Moves the shifts that have strayed to their means, or else all to zero. */
lr_status lr_move_powers(lr_stream_powers *p, bool to_zero, lr_error *err);

lr_status lr_drop_redundant_powers(lr_stream_powers *p, bool no_intercept,
                                   lr_arena *arena, lr_error *err);

/* As lr_shift_inputs gives it, for the terms as they are now shifted. */
void lr_rounding_of_powers(const lr_stream_powers *p, double *rounding);

#endif
