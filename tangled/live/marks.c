/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 4085742987. */
#include "items.h"
#include <stdarg.h>
#include <stdio.h>

const char *const shape_names[] = {"line", "thin", "dashes", "arrow",
                                   "area", "dots", "specks", "rings",
                                   "squares", "bars"};
const char *const hue_names[] = {"blue", "orange", "green", "grey", "ink"};

static void begin_panel(range x, range y, bool equal) {
    const double numbers[] = {x.low, x.high, x.log, y.low, y.high, y.log};
    begin_item("panel", x.label, y.label, "");
    for (size_t k = 0; k < 6; k++) {
        add_number(numbers[k]);
    }
    add_number(equal);
    the_scene.x = x;
    the_scene.y = y;
}

void panel(range x, range y) {
    begin_panel(x, y, false);
}

void equal_panel(range x, range y) {
    begin_panel(x, y, true);
}

void marks(int shape, hue colour, const char *label) {
    begin_item("marks", label, shape_names[shape], hue_names[colour]);
    the_scene.colour = colour;
}

void point(double x, double y) {
    add_number(x);
    add_number(y);
}

void lift_pen(void) {
    point(NAN, NAN);
}

static void print_words(const char *format, va_list values) LR_PRINTF(1, 0);
static void print_words(const char *format, va_list values) {
    scene_item *item = &the_scene.items[the_scene.count - 1];
    int size = (int)sizeof item->words[0];
    int length = vsnprintf(item->words[0], (size_t)size, format, values);
    insist(length < size ? LR_OK : LR_INVALID);
}

void annotate(note_side side, const char *format, ...) {
    const double *latest = the_scene.numbers + the_scene.used - 2;
    begin_item("note", "", hue_names[the_scene.colour], "");
    point(latest[0], latest[1]);
    point((side == RIGHT) - (side == LEFT), (side == ABOVE) - (side == BELOW));
    va_list values;
    va_start(values, format);
    print_words(format, values);
    va_end(values);
}

void reading(const char *label, double value) {
    begin_item("reading", label, "", "");
    add_number(value);
}

void remark(const char *format, ...) {
    begin_item("remark", "", "", "");
    va_list values;
    va_start(values, format);
    print_words(format, values);
    va_end(values);
}
