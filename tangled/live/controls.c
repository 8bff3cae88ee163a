/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 1133968276. */
#include "items.h"
#include <stdlib.h>

range linear(const char *label, double low, double high) {
    return (range){label, low, high, false};
}

range logarithmic(const char *label, double low, double high) {
    return (range){label, low, high, true};
}

static double next_input(double first, double low, double high) {
    char *start = the_scene.inputs;
    double x = strtod(start, &the_scene.inputs);
    x = the_scene.inputs > start && isfinite(x) ? x : first;
    x = fmin(fmax(x, low), high);
    add_number(x);
    return x;
}

double slider(range r, double step, double first) {
    begin_item("slider", r.label, "", "");
    double x = next_input(first, r.low, r.high);
    add_number(step);
    add_number(r.low);
    add_number(r.high);
    add_number(r.log);
    return x;
}

size_t one_of(const char *label, const char *options) {
    double last = 0;
    for (const char *c = options; *c != '\0'; c++) {
        last += *c == '|' ? 1 : 0;
    }
    begin_item("choice", label, options, "");
    return (size_t)next_input(0, 0, last);
}

uint64_t presses(const char *label) {
    begin_item("button", label, "", "");
    return (uint64_t)next_input(0, 0, 1e9);
}

void handle(const char *name, double *x, double *y, double across, double up) {
    range a = across > 0 ? the_scene.x : linear("", *x, *x);
    range b = up > 0 ? the_scene.y : linear("", *y, *y);
    begin_item("handle", name, "", "");
    *x = next_input(*x, a.low, a.high);
    *y = next_input(*y, b.low, b.high);
    add_number(across);
    add_number(up);
}
