/* Tangled from chapters/appendices/reports.nw; edit that file. Checksum 3619726665. */
#ifndef LINREG_IO_REPORT_JSON_H
#define LINREG_IO_REPORT_JSON_H
#include "../model/json.h"
#include <linreg/notes.h>
#include <linreg/score.h>

/* The parts that a fit's report shares with a scorecard. */
json_t *lr_json_notes(lr_notes notes);
void lr_json_set_score(json_t **object, lr_score score);

#endif
