/* Tangled from chapters/appendices/forecasts.nw; edit that file. Checksum 1762265437. */
#include "../../base/format.h"
#include "json.h"
#include <linreg/forecast.h>
#include <math.h>

lr_status lr_write_scorecard(const lr_scorecard *card, bool json, FILE *out,
                             lr_error *err) {
    lr_score s = card->score;
    if (json) {
        json_t *root = json_object();
        lr_json_set(&root, "rows_used", lr_json_count(card->rows_used));
        lr_json_set(&root, "rows_dropped", lr_json_count(card->rows_dropped));
        lr_json_set_score(&root, s);
        lr_json_set(&root, "warnings", lr_json_notes(card->warnings));
        return lr_json_write(root, JSON_INDENT(2), out, err);
    }
    lr_fprintf(out, "Rows: %zu scored, %zu dropped.\n\n", card->rows_used,
               card->rows_dropped);
    lr_fprintf(out, "MSE       %#16.7g\nRMSE      %#16.7g\nMAE       %#16.7g\n",
               s.mse, s.rmse, s.mae);
    if (isnan(s.r2)) {
        lr_fprintf(out, "R-squared %16s\n", "undefined");
    } else {
        lr_fprintf(out, "R-squared %#16.7g\n", s.r2);
    }
    return LR_OK;
}
