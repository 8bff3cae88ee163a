/* Tangled from chapters/15-choosing-variables.nw; edit that file. Checksum 2153959799. */
#ifndef LINREG_VALIDATE_SEARCH_SUBSETS_H
#define LINREG_VALIDATE_SEARCH_SUBSETS_H
#include "candidates.h"
#include "subsets.h"

/* One search of these rows, with that share of LR_MOST_SEARCH_WORK. By LR_BY_CV
 * it finds a model of every size. */
lr_status lr_search_subsets(lr_rows rows, const lr_formula *f, lr_search search,
                            double share, lr_candidates *c, lr_subsets *s,
                            lr_arena *work, lr_error *err);

#endif
