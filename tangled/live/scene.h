/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 2410286771. */
#ifndef SCENE_H
#define SCENE_H
#include <linreg/fit.h>
#include <linreg/kernels.h>
#include <linreg/random.h>
#include <linreg/vector.h>
#include <math.h>

typedef struct {
    const char *label;
    double low, high;
} range;

/* A slider's value, and the place of a point that can be dragged in the panel.
 */
double slider(range r, double step, double first);
void handle(double *x, double *y);

/* Marks go in the latest panel. Their kinds are line, dashes, dots, rings and
 * bars, and their colours blue, orange, green, grey and ink. */
void panel(range x, range y);
void marks(const char *kind, const char *colour, const char *label);
void point(double x, double y);
void reading(const char *label, double value);

/* Memory and fits that last until the stage is cleared, after each scene. */
extern lr_arena stage;
void clear_stage(void);
lr_matrix scratch(size_t rows, size_t cols);
lr_fit fit_of(lr_matrix features, const double *y, lr_fit_options options);
double predicted(const double *theta, lr_matrix features, size_t row);

extern const double dose[5], growth[5];
void draw_points(void), draw_rate(void), draw_bowl(void);
void draw_degree(void), draw_penalty(void), draw_noise(void);

/* The page writes a name and some numbers here, and gets the scene as JSON. */
char *live_request(void);
const char *live_draw(void);

#endif
