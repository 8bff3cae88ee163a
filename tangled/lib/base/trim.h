/* Tangled from chapters/appendices/base.nw; edit that file. Checksum 1443798624. */
#ifndef LINREG_BASE_TRIM_H
#define LINREG_BASE_TRIM_H

/* Cuts white space from both ends, and returns the new start. */
char *lr_trim(char *text);

#endif
