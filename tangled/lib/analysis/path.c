/* Tangled from chapters/appendices/reports.nw; edit that file. Checksum 3570776344. */
#include "../design/absorbed.h"
#include "../design/prepare.h"
#include "../fit/solvers.h"
#include "names.h"
#include "steps.h"
#include <math.h>

/* Those by which the penalty divided; 0 for a constant. */
static lr_status find_term_deviations(lr_prepared p, lr_path_report *r,
                                      lr_arena *arena, lr_error *err) {
    lr_problem s;
    LR_TRY(lr_prepare_problem(p.source, r->options, &s, arena, err));
    lr_name_list constant = {0};
    r->deviations = s.scale;
    for (size_t t = 0; t < p.design.count; t++) {
        s.scale[t] = s.constant[t] ? 0.0 : s.scale[t] / sqrt((double)s.Z.rows);
        if (s.constant[t]) {
            lr_list_name(&constant, p.design.terms[t].name);
        }
    }
    if (constant.count > 0) {
        LR_NOTE(&r->warnings, arena, "a constant column gets no slope: %s",
                lr_join_names(&constant, arena));
    }
    return lr_arena_status(arena, err);
}

lr_status lr_follow_path(const lr_sample *s, lr_fit_options options,
                         lr_path_report *r, lr_arena *arena, lr_error *err) {
    lr_prepared p;
    lr_formula formula = s->formula;
    lr_agree_on_intercept(&formula, &options);
    LR_TRY(lr_prepare(s->rows, &formula, &p, arena, arena, err));
    if (p.design.count == 0) {
        return LR_FAIL(err, LR_INVALID, "there is no feature to penalise");
    }
    LR_TRY(lr_check_effort(&p.design, p.rows.count, false, err));
    *r = (lr_path_report){.design = p.design, .options = options};
    lr_copy_notes(s->notes, &r->warnings, arena);
    lr_warn_of_design(&p.design, s->degree, true, &r->warnings, arena);
    LR_TRY(lr_source_path(p.source, options, NULL, LR_STRENGTHS,
                          &r->path, arena, err));
    return find_term_deviations(p, r, arena, err);
}
