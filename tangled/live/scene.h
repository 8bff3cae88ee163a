/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 2361526631. */
#ifndef SCENE_H
#define SCENE_H
#include <linreg/fit.h>
#include <linreg/kernels.h>
#include <linreg/line.h>
#include <linreg/moments.h>
#include <linreg/random.h>
#include <linreg/vector.h>
#include <math.h>

#define FIGURE(name)                                             \
    static void figure_##name(void);                             \
    __attribute__((constructor)) static void list_##name(void) { \
        list_figure(#name, figure_##name);                       \
    }                                                            \
    static void figure_##name(void)
void list_figure(const char *name, void (*draw)(void));

typedef struct {
    const char *label;
    double low, high;
    bool log;
} range;
range linear(const char *label, double low, double high);
range logarithmic(const char *label, double low, double high);

/* On a logarithmic range, the step is in powers of ten. */
double slider(range r, double step, double first);
/* The place of the chosen option, from 0. Options have bars between them. */
size_t one_of(const char *label, const char *options);
/* How often a button has been pressed. Add it to a seed for a new sample. */
uint64_t presses(const char *label);
/* A point of the latest panel that can be dragged, and so changes x and y. It
 * moves in these steps, and not along an axis whose step is 0. */
void handle(const char *name, double *x, double *y, double across, double up);

typedef enum { LINE,
               THIN,
               DASHES,
               ARROW,
               AREA } path_shape;
typedef enum { DOTS = AREA + 1,
               SPECKS,
               RINGS,
               SQUARES,
               BARS } symbol_shape;
typedef enum { BLUE,
               ORANGE,
               GREEN,
               GREY,
               INK } hue;
typedef enum { ABOVE,
               BELOW,
               LEFT,
               RIGHT } note_side;

/* Axes with no labels are not drawn. An equal panel widens one of its ranges
 * until a unit is as long across as it is up. */
void panel(range x, range y);
void equal_panel(range x, range y);

/* Marks with a label are listed in the figure's key. */
void marks(int shape, hue colour, const char *label);
void point(double x, double y);
void lift_pen(void);
/* Words beside the latest point, in its colour. */
void annotate(note_side side, const char *format, ...) LR_PRINTF(2, 3);

/* A number, and a sentence, to go beneath the panels. */
void reading(const char *label, double value);
void remark(const char *format, ...) LR_PRINTF(1, 2);

void draw_points(const double *x, const double *y, size_t m);
void draw_segment(double x0, double y0, double x1, double y1);
/* These two go right across the panel. */
void draw_line(double intercept, double slope);
void draw_level(double y);
/* The points `centre` + d at which X d has this norm, for two columns. */
void draw_contour(lr_matrix X, const double *centre, double norm);

/* Memory and fits last until the next scene. A failure stops the figure. */
extern lr_arena stage;
void insist(lr_status status);
lr_matrix scratch(size_t rows, size_t cols);
lr_fit fit_with(lr_matrix features, const double *y, lr_fit_options options);
lr_fit fit_of(lr_matrix features, const double *y);
double *predicted(lr_fit fit, lr_matrix features);
lr_line line_of(const double *x, const double *y, size_t m);

/* Standard normal numbers, and columns of them with this correlation. */
double *normals(lr_random *rng, size_t m);
lr_matrix normal_columns(lr_random *rng, size_t m, size_t n, double rho);

/* The five seedlings, and their design matrix. */
extern const double seedling_dose[5], seedling_growth[5];
lr_matrix ones_and(const double *x, size_t m);

/* Letters for labels. */
#define ALPHA "\u03b1"
#define ETA "\u03b7"
#define THETA "\u03b8"
#define KAPPA "\u03ba"
#define LAMBDA "\u03bb"
#define SIGMA "\u03c3"
#define SUB_0 "\u2080"
#define SUB_1 "\u2081"
#define SUB_2 "\u2082"
#define SQUARED "\u00b2"

#endif
