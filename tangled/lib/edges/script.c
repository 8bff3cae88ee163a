/* Tangled from chapters/A7-plots.nw; edit that file. Checksum 2394924409. */
#include "script.h"
#include <math.h>
#include <utf8proc.h>

#define LONGEST 24

void lr_begin_script(lr_picture kind, int width, int height, FILE *script) {
    if (kind == LR_PDF) {
        fprintf(script, "set terminal pdfcairo size %g,%g", width / 100.0,
                height / 100.0);
        fputs(" fontscale 0.5 dashlength 2", script);
    } else if (kind == LR_PNG) {
        fprintf(script, "set terminal pngcairo size %d,%d", 2 * width,
                2 * height);
        fputs(" fontscale 1.5 dashlength 4 linewidth 2 pointscale 2", script);
    } else {
        fprintf(script, "set terminal svg size %d,%d dynamic", width, height);
    }
    fputs(" noenhanced rounded background 'white' font 'Arial,14'\n"
          "set encoding utf8\n"
          "set style line 1 lc rgb '#2380c3' lw 2.2\n"
          "set style line 2 lc rgb '#d9680f' lw 2.2\n"
          "set style line 3 lc rgb '#0f9b77' lw 2.2\n"
          "set style line 4 lc rgb '#8a9099' lw 1.2 dt (4, 4)\n"
          "set style line 5 lc rgb '#502380c3' pt 7 ps 0.45\n"
          "set style line 6 lc rgb '#8a9099' lw 1\n"
          "set border 3 lc rgb '#8a9099'\n"
          "set tics nomirror out scale 0.6 textcolor black\n"
          "unset key\n",
          script);
}

static bool is_unprintable(utf8proc_int32_t c) {
    utf8proc_category_t kind = utf8proc_category(c);
    return kind == UTF8PROC_CATEGORY_CC || kind == UTF8PROC_CATEGORY_CN;
}

void lr_write_label(const char *name, FILE *script) {
    const utf8proc_uint8_t *at = (const void *)name;
    fputc('"', script);
    for (int shown = 0; *at != '\0' && shown < LONGEST; shown++) {
        utf8proc_int32_t c;
        utf8proc_ssize_t bytes = utf8proc_iterate(at, -1, &c);
        bool odd = bytes < 0 || is_unprintable(c) || (c == '&' && at[1] == '#');
        for (utf8proc_ssize_t k = 0; k < (odd ? 1 : bytes); k++) {
            fprintf(script, "\\%03o", odd ? (unsigned)'?' : (unsigned)at[k]);
        }
        at += bytes < 0 ? 1 : bytes;
    }
    fputs(*at != '\0' ? "...\"" : "\"", script);
}

lr_axis lr_axis_for(const double *values, size_t count, double included) {
    lr_axis a = {included, included, 0.0, 1.0};
    for (size_t i = 0; i < count; i++) {
        a.low = isfinite(values[i]) ? fmin(a.low, values[i]) : a.low;
        a.high = isfinite(values[i]) ? fmax(a.high, values[i]) : a.high;
    }
    if (isnan(a.low)) {
        a.low = a.high = 0.0;
    }
    double size = fmax(fabs(a.low), fabs(a.high)), span = a.high - a.low;
    double margin = span > 0.0 ? span / 16 : size > 0.0 ? size / 2
                                                        : 1.0;
    if (span > 0.0 && span < 1e-3 * size) {
        double step = pow(10, ceil(log10(span)));
        a.origin = step * floor(a.low / step);
        size = step;
    }
    if (size >= 1e5 || (size > 0.0 && size < 1e-3)) {
        a.unit = pow(10, 3 * floor(log10(fmax(size, 1e-300)) / 3));
    }
    a.low -= margin;
    a.high += margin;
    return a;
}

void lr_write_axis(char letter, lr_axis a, const char *words, const char *name,
                   FILE *script) {
    double low = lr_place_on(a, a.low), high = lr_place_on(a, a.high);
    double rough = (high - low) / 6, step = pow(10, floor(log10(rough)));
    step *= rough > 5 * step ? 10 : rough > 2 * step ? 5
                                                     : 2;
    fprintf(script, "set %crange [%.9g:%.9g]\nset %ctics %.9g\n", letter, low,
            high, letter, step);
    fprintf(script, "set %clabel '%s' . ", letter, words);
    lr_write_label(name, script);
    if (a.origin != 0.0) {
        fprintf(script, " . ' %+.15g'", -a.origin);
    }
    if (a.unit != 1.0) {
        fprintf(script, " . ', in units of %g'", a.unit);
    }
    fputc('\n', script);
}
