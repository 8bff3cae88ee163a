/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 3469550340. */
#include "play.h"
#include "../items.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void play(const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = vsnprintf(live_request(), REQUEST_SIZE, format, values);
    va_end(values);
    insist(length < REQUEST_SIZE ? LR_OK : LR_INVALID);
    live_draw();
}

double read_off(const char *label) {
    for (size_t k = 0; k < the_scene.count; k++) {
        const scene_item *item = &the_scene.items[k];
        if (strcmp(item->kind, "reading") == 0 &&
            strcmp(item->words[0], label) == 0) {
            return the_scene.numbers[item->first];
        }
    }
    abort();
}

lr_matrix plotted(int shape, hue colour) {
    for (size_t k = 0; k < the_scene.count; k++) {
        const scene_item *item = &the_scene.items[k];
        if (strcmp(item->words[1], shape_names[shape]) == 0 &&
            strcmp(item->words[2], hue_names[colour]) == 0) {
            double *first = the_scene.numbers + item->first;
            return lr_from_columns(first, 2, item->count / 2);
        }
    }
    abort();
}

bool scene_says(const char *words) {
    bool found = false;
    for (size_t k = 0; k < the_scene.count; k++) {
        const scene_item *item = &the_scene.items[k];
        bool speaks = strcmp(item->kind, "remark") == 0 ||
                      strcmp(item->kind, "note") == 0;
        found = found || (speaks && strstr(item->words[0], words) != NULL);
    }
    return found;
}
