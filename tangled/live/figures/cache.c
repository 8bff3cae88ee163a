/* Tangled from chapters/appendices/live-solvers.nw; edit that file. Checksum 426805288. */
#include "../scene.h"

/* Moves column j to the front of the list of those that have been used. The
 * result is whether it lay beyond the cache's room, or was not in the list. */
static bool fetches(size_t j, size_t *list, size_t *count, double room) {
    size_t place = 0;
    while (place < *count && list[place] != j) {
        place++;
    }
    bool absent = place == *count || (double)place + 1 > room;
    *count += place == *count ? 1 : 0;
    for (; place > 0; place--) {
        list[place] = list[place - 1];
    }
    list[0] = j;
    return absent;
}

/* Each row of a block costs p * p flops, and one number for each fetch. */
static double intensity(size_t p, double cache, double rows) {
    size_t list[32], count = 0, fetched = 0;
    for (size_t k = 0; k < p; k++) {
        for (size_t j = 0; j <= k; j++) {
            fetched += fetches(j, list, &count, cache / rows);
            fetched += j < k && fetches(k, list, &count, cache / rows);
        }
    }
    return (double)(p * p) / (double)fetched;
}

FIGURE(cache) {
    range blocks = logarithmic("rows in a block", 100, 1e6);
    double rows = slider(blocks, 0.1, 2e5);
    size_t p = (size_t)slider(linear("columns p", 4, 32), 1, 20);
    double cache =
        slider(logarithmic("numbers in the cache", 1e4, 1e6), 0.1, 1e5);
    panel(blocks, linear("flops for each fetch", 0, 32));
    marks(LINE, BLUE, "the Gram matrix");
    for (int k = 40; k <= 120; k++) {
        point(pow(10, k / 20.0), intensity(p, cache, pow(10, k / 20.0)));
    }
    marks(DOTS, INK, "");
    point(rows, intensity(p, cache, rows));
    reading("intensity", intensity(p, cache, rows));
    reading("block / cache", rows * (double)p / cache);
    if (rows * (double)p <= cache) {
        remark("The block fits, so each number is fetched only once.");
    }
}
