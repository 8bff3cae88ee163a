/* Tangled from chapters/appendices/plots.nw; edit that file. Checksum 3403406439. */
#include "script.h"
#include <math.h>
#include <utf8proc.h>

void lr_begin_script(lr_picture kind, int width, int height, FILE *script) {
    if (kind == LR_PDF) {
        lr_fprintf(script, "set terminal pdfcairo size %g,%g", width / 100.0,
                   height / 100.0);
        fputs(" fontscale 0.5 dashlength 2", script);
    } else if (kind == LR_PNG) {
        lr_fprintf(script, "set terminal pngcairo size %d,%d", 2 * width,
                   2 * height);
        fputs(" fontscale 1.5 dashlength 4 linewidth 2 pointscale 2", script);
    } else {
        lr_fprintf(script, "set terminal svg size %d,%d dynamic", width,
                   height);
    }
    fputs(" noenhanced rounded background 'white' font 'Arial,14'\n"
          "set encoding utf8\n"
          "set style line 1 lc rgb '#2380c3' lw 2.2\n"
          "set style line 2 lc rgb '#d9680f' lw 2.2\n"
          "set style line 3 lc rgb '#0f9b77' lw 2.2\n"
          "set style line 4 lc rgb '#8a9099' lw 1.2 dt (4, 4)\n"
          "set style line 5 lc rgb '#502380c3' pt 7 ps 0.45\n"
          "set style line 6 lc rgb '#8a9099' lw 1\n"
          "set style line 7 lc rgb 'black' pt 6 ps 0.7\n"
          "hue(k) = word('#2380c3 #d9680f #0f9b77', k % 3 + 1)\n"
          "set style fill transparent solid 0.18 noborder\n"
          "set border 3 lc rgb '#8a9099'\n"
          "set tics nomirror out scale 0.6 textcolor black\n"
          "set pointintervalbox 0\n"
          "unset key\n",
          script);
    fputs(kind == LR_SVG ? "ampersand = '&#x26;'\ngreater = '&#x3E;'\n"
                         : "ampersand = '&'\ngreater = '>'\n",
          script);
}

static bool is_unprintable(utf8proc_int32_t c) {
    utf8proc_category_t kind = utf8proc_category(c);
    return kind == UTF8PROC_CATEGORY_CC || kind == UTF8PROC_CATEGORY_CN ||
           kind == UTF8PROC_CATEGORY_ZL || kind == UTF8PROC_CATEGORY_ZP;
}

void lr_write_string(const char *name, int longest, bool tick, FILE *script) {
    const utf8proc_uint8_t *at = (const void *)name;
    fputc('"', script);
    for (int shown = 0; *at != '\0' && shown < longest; shown++) {
        utf8proc_int32_t c;
        utf8proc_ssize_t bytes = utf8proc_iterate(at, -1, &c);
        if (bytes < 0 || is_unprintable(c)) {
            fputc('?', script);
        } else if (c == '%' && tick) {
            fputs("%%", script);
        } else if (c == '&' || c == '>') {
            fputs(c == '&' ? "\" . ampersand . \"" : "\" . greater . \"",
                  script);
        } else {
            for (utf8proc_ssize_t k = 0; k < bytes; k++) {
                lr_fprintf(script, "\\%03o", (unsigned)at[k]);
            }
        }
        at += bytes < 0 ? 1 : bytes;
    }
    fputs(*at != '\0' ? "...\"" : "\"", script);
}

lr_axis lr_axis_for(const double *values, size_t count, double included) {
    lr_axis a = {included, included, 0.0, 1.0, false};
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

/* The least of 1, 2, 5, 10, 20 and so on that is at least this. */
static double round_step(double rough) {
    double power = pow(10, floor(log10(rough)));
    if (rough > 2 * power) {
        return rough > 5 * power ? 10 * power : 5 * power;
    }
    return rough > power ? 2 * power : power;
}

/* About 40 characters fit across a panel, so long numbers get fewer ticks. */
static double tick_step(char letter, double low, double high) {
    double step = round_step((high - low) / 6);
    double whole = fmax(floor(log10(fmax(-low, high))), 0) + 1;
    double decimals = step < 1 ? 1 - floor(log10(step)) : 0;
    double characters = (low < 0 ? 1 : 0) + whole + decimals + 1;
    double least = letter == 'x' ? (high - low) * characters / 40 : 0;
    return step < least ? round_step(least) : step;
}

void lr_write_axis(char letter, lr_axis a, const char *words, const char *name,
                   FILE *script) {
    double low = lr_place_on(a, a.low), high = lr_place_on(a, a.high);
    double step = tick_step(letter, low, high);
    lr_fprintf(script, "set %crange [%.9g:%.9g]\nset %ctics %.9g\n", letter,
               low, high, letter, step);
    lr_fprintf(script, "set %clabel '%s' . ", letter, words);
    lr_write_string(name, 36, false, script);
    if (a.origin != 0.0) {
        lr_fprintf(script, " . ' %+.15g'", -a.origin);
    }
    if (a.unit != 1.0) {
        lr_fprintf(script, " . ', in units of %g'", a.unit);
    }
    fputc('\n', script);
}

void lr_write_strength_axis(lr_penalty penalty, double low, double high,
                            FILE *script) {
    lr_fprintf(script,
               "set xlabel '%s'\nset logscale x\nset xrange [%.6g:%.6g]\n"
               "set xtics 1e%.0f\nset format x '%%g'\nunset mxtics\n",
               penalty == LR_RIDGE ? "lambda" : "alpha", low, high,
               fmax(ceil((log10(high) - log10(low)) / 9), 1));
}
