/* Tangled from chapters/A5-report.nw; edit that file. Checksum 2636546472. */
#ifndef LINREG_WARNINGS_H
#define LINREG_WARNINGS_H
#include <linreg/report.h>

/* Adds the sample's notes, and then all that the report itself calls for. */
lr_status lr_warn(const lr_sample *s, lr_report *r, lr_error *err);

#endif
