/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 1125162212. */
#ifndef ITEMS_H
#define ITEMS_H
#include "scene.h"

typedef struct {
    const char *kind;
    char words[3][160];
    size_t first, count; /* its share of the scene's numbers */
} scene_item;

typedef struct {
    scene_item items[100];
    double numbers[10000];
    size_t count, used;
    char *inputs; /* what is left of the request */
    range x, y;   /* of the latest panel */
    hue colour;   /* of the latest marks */
} scene_list;

extern scene_list the_scene;
extern const char *const shape_names[], *const hue_names[];
void begin_item(const char *kind, const char *a, const char *b, const char *c);
void add_number(double x);
void clear_stage(void);
const char *figure_name(size_t k); /* NULL after the last */

#define REQUEST_SIZE 1024
char *live_request(void);
const char *live_draw(void);
const double *live_numbers(void);

#endif
