/* Tangled from chapters/23-speed.nw; edit that file. Checksum 3238295688. */
#include <linreg/kernels.h>

void lr_run_tasks(size_t count, lr_task *task, void *context) {
    for (size_t k = 0; k < count; k++) {
        task(k, context);
    }
}

lr_status lr_reserve_for_kernels(lr_error *err) {
    (void)err;
    return LR_OK;
}
