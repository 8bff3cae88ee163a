/* Tangled from chapters/appendices/plots.nw; edit that file. Checksum 3880126209. */
#include "overlay.h"
#include <math.h>

/* Sizes as shares of a panel, with a little to spare. */
#define DIGIT (7.0 / 330)
#define LINE (13.0 / 240)

typedef struct {
    double x, y, width, height; /* x and y are its centre */
} box;

static bool is_clear(box b, const box *taken, size_t count) {
    bool clear = b.y > 0.0 && b.y < 1.0;
    for (size_t k = 0; k < count; k++) {
        clear &= fabs(b.x - taken[k].x) >= (b.width + taken[k].width) / 2 ||
                 fabs(b.y - taken[k].y) >= (b.height + taken[k].height) / 2;
    }
    return clear;
}

/* Above, right, left and below; then further and further above and below. */
static box place(box point, size_t number, const box *taken, size_t count) {
    double width = DIGIT * (snprintf(NULL, 0, "%zu", number) + 0.5);
    box b = {0.0, 0.0, width, LINE};
    for (int k = 0; k < 24; k++) {
        int side = (k == 1) - (k == 2), tier = k < 4 ? 0 : k / 2 - 1;
        int sign = side != 0 ? 0 : 1 - k % 2 * 2;
        b.x = point.x + side * (width + 1.1 * DIGIT) / 2;
        b.x = fmin(fmax(b.x, width / 2), 1 - width / 2);
        b.y = point.y + sign * LINE * (0.8 + 1.05 * tier);
        if (is_clear(b, taken, count)) {
            break;
        }
    }
    return b;
}

void lr_write_labels(lr_axis across, lr_axis up, const lr_label *labels,
                     size_t count, FILE *script) {
    double width = across.high - across.low, height = up.high - up.low;
    box taken[2 * LR_MOST_LABELS];
    for (size_t k = 0; k < count; k++) {
        taken[k] = (box){(labels[k].x - across.low) / width,
                         (labels[k].y - up.low) / height, DIGIT, LINE / 2};
        lr_write_point(across, up, labels[k].x, labels[k].y, script);
    }
    fputs("e\n", script);
    for (size_t k = 0; k < count; k++) {
        box b = place(taken[k], labels[k].number, taken, count + k);
        taken[count + k] = b;
        lr_fprintf(script, "%.6g %.6g %zu\n",
                   lr_place_on(across, across.low + b.x * width),
                   lr_place_on(up, up.low + b.y * height), labels[k].number);
    }
    fputs("e\n", script);
}
