/* Tangled from chapters/appendices/lapack-kernels.nw; edit that file. Checksum 3390237842. */
#define _GNU_SOURCE /* NOLINT: the C library asks for this name */
#include <linreg/kernels.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#define MOST_THREADS 16

typedef struct {
    lr_task *task;
    void *context;
    size_t count;
    atomic_size_t next;
} task_queue;

static void *take_tasks(void *queue) {
    task_queue *q = queue;
    for (size_t k = q->next++; k < q->count; k = q->next++) {
        q->task(k, q->context);
    }
    return NULL;
}

static long allowed_threads(void) {
    const char *setting = getenv("OMP_NUM_THREADS");
    long count = setting != NULL ? strtol(setting, NULL, 10) : 0;
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (count < 1 && sched_getaffinity(0, sizeof cores, &cores) == 0) {
        count = CPU_COUNT(&cores);
    }
#endif
    count = count < 1 ? sysconf(_SC_NPROCESSORS_ONLN) : count;
    return count < 1 ? 1 : count < MOST_THREADS ? count
                                                : MOST_THREADS;
}

void lr_run_tasks(size_t count, lr_task *task, void *context) {
    task_queue q = {task, context, count, 0};
    pthread_t threads[MOST_THREADS];
    size_t started = 0, wanted = count > 1 ? (size_t)allowed_threads() : 1;
    while (started + 1 < wanted && started + 1 < count &&
           pthread_create(&threads[started], NULL, take_tasks, &q) == 0) {
        started++;
    }
    take_tasks(&q);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
}
