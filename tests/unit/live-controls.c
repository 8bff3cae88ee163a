/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 4227631888. */
#include "live/items.h"
#include "live/native/play.h"
#include "support/check.h"
#include <string.h>

static bool is_a(const scene_item *item, const char *kinds) {
    return strstr(kinds, item->kind) != NULL;
}

static const char *layout(void) {
    const char *kinds = "";
    for (size_t k = 0; k < the_scene.count; k++) {
        const scene_item *item = &the_scene.items[k];
        if (is_a(item, "panel slider choice button handle")) {
            kinds = text("%s %s", kinds, item->kind);
        }
    }
    return kinds;
}

/* A value for each control of the scene, this far along its range, or else
 * anywhere. The ends and the middle make points coincide. */
static const char *setting(lr_random *rng, double part) {
    const char *values = "";
    const double *axes = the_scene.numbers;
    for (size_t k = 0; k < the_scene.count; k++) {
        const scene_item *item = &the_scene.items[k];
        const double *n = the_scene.numbers + item->first;
        double a =
            part >= 0 ? part : fmin(fmax(2 * lr_uniform(rng) - 0.5, 0), 1);
        double b = part >= 0 ? part : lr_uniform(rng);
        if (is_a(item, "panel")) {
            axes = n;
        } else if (is_a(item, "handle")) {
            values = text("%s %g %g", values, axes[0] + a * (axes[1] - axes[0]),
                          axes[3] + b * (axes[4] - axes[3]));
        } else if (is_a(item, "slider")) {
            double x = n[4] > 0 ? n[2] * pow(n[3] / n[2], a)
                                : n[2] + a * (n[3] - n[2]);
            values = text("%s %g", values, x);
        } else if (is_a(item, "choice button")) {
            values = text("%s %g", values, floor(3 * a));
        }
    }
    return values;
}

TEST(no_setting_stops_a_figure_or_changes_its_controls) {
    lr_random rng = lr_random_seed(1);
    assert_non_null(figure_name(0));
    for (size_t k = 0; figure_name(k) != NULL; k++) {
        play("%s", figure_name(k));
        const char *first = layout();
        for (int trial = 0; trial < 8; trial++) {
            play("%s%s", figure_name(k), setting(&rng, 1 - trial / 2.0));
            assert_string_equal(layout(), first);
        }
    }
}
