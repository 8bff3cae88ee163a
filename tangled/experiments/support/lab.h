/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 1603332634. */
#ifndef LAB_H
#define LAB_H
#include "datasets.h"
#include "measures.h"
#include "show.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>

extern lr_arena lab; /* memory that lasts until the program ends */
extern lr_error why; /* the place for every error message */

/* Stops the program, and so the build, unless the condition holds. */
#define claim(condition) \
    ((condition) ? (void)0 : stop_at(__FILE__, __LINE__, "false: " #condition))

/* Stops the program unless the call, which was given &why, succeeds. */
#define must(call) \
    ((call) == LR_OK ? (void)0 : stop_at(__FILE__, __LINE__, why.message))

_Noreturn void stop_at(const char *file, int line, const char *message);

double *new_vector(size_t m);
lr_matrix new_matrix(size_t m, size_t p);
#define text(...) ((char *)allocated(lr_new_text(&lab, __VA_ARGS__)))
void *allocated(void *memory);

#endif
