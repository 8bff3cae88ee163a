/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 369405552. */
#include "items.h"
#include <stdio.h>
#include <string.h>

#define LENGTH_OF(array) (sizeof(array) / sizeof *(array))

scene_list the_scene;

void begin_item(const char *kind, const char *a, const char *b, const char *c) {
    insist(the_scene.count < LENGTH_OF(the_scene.items) ? LR_OK : LR_NO_MEMORY);
    scene_item *item = &the_scene.items[the_scene.count++];
    *item = (scene_item){.kind = kind, .first = the_scene.used};
    const char *words[] = {a, b, c};
    for (size_t k = 0; k < 3; k++) {
        size_t length = strlen(words[k]);
        insist(length < sizeof item->words[k] ? LR_OK : LR_INVALID);
        memcpy(item->words[k], words[k], length + 1);
    }
}

void add_number(double x) {
    bool room = the_scene.used < LENGTH_OF(the_scene.numbers);
    insist(room ? LR_OK : LR_NO_MEMORY);
    the_scene.numbers[the_scene.used++] = x;
    the_scene.items[the_scene.count - 1].count++;
}

static struct {
    const char *name;
    void (*draw)(void);
} figures[64];
static size_t figure_count;

void list_figure(const char *name, void (*draw)(void)) {
    insist(figure_count < LENGTH_OF(figures) ? LR_OK : LR_NO_MEMORY);
    figures[figure_count].name = name;
    figures[figure_count++].draw = draw;
}

const char *figure_name(size_t k) {
    return k < figure_count ? figures[k].name : NULL;
}

/* The words are the figures' own, and have no quotes or backslashes. */
static const char *outline(void) {
    static char json[2 * sizeof the_scene.items];
    char *end = json;
    for (size_t k = 0; k < the_scene.count; k++) {
        const scene_item *item = &the_scene.items[k];
        end += snprintf(end, 2 * sizeof *item,
                        "%c[\"%s\",%zu,%zu,\"%s\",\"%s\",\"%s\"]",
                        k == 0 ? '[' : ',', item->kind, item->first,
                        item->count, item->words[0], item->words[1],
                        item->words[2]);
    }
    memcpy(end, "]", 2);
    return json;
}

char *live_request(void) {
    static char request[REQUEST_SIZE];
    return request;
}

const char *live_draw(void) {
    char *request = live_request();
    size_t length = strcspn(request, " \n"), k = 0;
    while (k < figure_count &&
           (strlen(figures[k].name) != length ||
            strncmp(request, figures[k].name, length) != 0)) {
        k++;
    }
    insist(k < figure_count ? LR_OK : LR_INVALID);
    the_scene.count = the_scene.used = 0;
    the_scene.inputs = request + length;
    begin_item("scene", figures[k].name, "", "");
    figures[k].draw();
    clear_stage();
    return outline();
}

const double *live_numbers(void) {
    return the_scene.numbers;
}
