/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 2330894577. */
#ifndef PLAY_H
#define PLAY_H
#include "../scene.h"

/* Makes a request, as in play("rate %g", 0.05). */
void play(const char *format, ...) LR_PRINTF(1, 2);

/* From its scene: a reading; the first marks of this look, with a column for
 * each point; and whether any remark or note has these words. */
double read_off(const char *label);
lr_matrix plotted(int shape, hue colour);
bool scene_says(const char *words);

#define FROM_R(key, count) reference("tests/reference/live.json", key, count)

#endif
