/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 2571826974. */
#include "scene.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char request[1024], *inputs, json[1 << 16];
static size_t used;

static void say(const char *format, ...) LR_PRINTF(1, 2);
static void say(const char *format, ...) {
    va_list values;
    va_start(values, format);
    used += (size_t)vsnprintf(json + used, sizeof json - used, format, values);
    va_end(values);
    if (used >= sizeof json) {
        abort();
    }
}

/* JSON has no infinity, but every reader takes 1e999 for one. */
static void say_number(double x) {
    if (isfinite(x)) {
        say(",%.12g", x);
    } else {
        say(",%s", isnan(x) ? "null" : x > 0 ? "1e999"
                                             : "-1e999");
    }
}

static void say_range(range r) {
    say(",\"%s\",%g,%g", r.label, r.low, r.high);
}

static double next_input(double otherwise) {
    char *start = inputs;
    double x = strtod(start, &inputs);
    return inputs > start && isfinite(x) ? x : otherwise;
}

double slider(range r, double step, double first) {
    double x = fmin(fmax(next_input(first), r.low), r.high);
    say("],[\"slider\"");
    say_range(r);
    say_number(step);
    say_number(x);
    return x;
}

void handle(double *x, double *y) {
    *x = next_input(*x);
    *y = next_input(*y);
    say("],[\"handle\"");
    point(*x, *y);
}

void panel(range x, range y) {
    say("],[\"panel\"");
    say_range(x);
    say_range(y);
}

void marks(const char *kind, const char *colour, const char *label) {
    say("],[\"marks\",\"%s\",\"%s\",\"%s\"", kind, colour, label);
}

void point(double x, double y) {
    say_number(x);
    say_number(y);
}

void reading(const char *label, double value) {
    say("],[\"reading\",\"%s\"", label);
    say_number(value);
}

char *live_request(void) {
    return request;
}

const char *live_draw(void) {
    static const struct {
        const char *name;
        void (*draw)(void);
    } figures[] = {
        {"points", draw_points},
        {"rate", draw_rate},
        {"bowl", draw_bowl},
        {"degree", draw_degree},
        {"penalty", draw_penalty},
        {"noise", draw_noise},
    };
    size_t length = strcspn(request, " \n");
    inputs = request + length;
    used = 0;
    say("[[\"scene\"");
    for (size_t k = 0; k < sizeof figures / sizeof *figures; k++) {
        if (strlen(figures[k].name) == length &&
            strncmp(request, figures[k].name, length) == 0) {
            figures[k].draw();
        }
    }
    say("]]");
    clear_stage();
    return json;
}
