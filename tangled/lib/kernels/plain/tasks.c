/* Tangled from chapters/23-speed.nw; edit that file. Checksum 1014282716. */
#include <linreg/kernels.h>

void lr_run_tasks(size_t count, lr_task *task, void *context) {
    for (size_t k = 0; k < count; k++) {
        task(k, context);
    }
}

size_t lr_kernel_memory(void) { return 0; }

lr_status lr_reserve_for_kernels(lr_error *err) {
    (void)err;
    return LR_OK;
}
