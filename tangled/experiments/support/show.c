/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 2341409359. */
#include "lab.h"
#include <stdarg.h>
#include <stdio.h>

LR_PRINTF(3, 0)
static void write_line(const char *path, const char *mode, const char *format,
                       va_list values) {
    FILE *file = fopen(path, mode);
    if (file == NULL) {
        stop_at(path, 1, "cannot be written, or is a value shown twice");
    }
    vfprintf(file, format, values);
    fputc('\n', file);
    claim(fclose(file) == 0);
}

void show_value(const char *key, const char *format, ...) {
    va_list values;
    va_start(values, format);
    write_line(text("%s.value", key), "wx", format, values);
    va_end(values);
}

void show_row(const char *key, const char *format, ...) {
    va_list values;
    va_start(values, format);
    write_line(text("%s.table", key), "a", format, values);
    va_end(values);
}

void show_point(const char *key, const char *format, ...) {
    va_list values;
    va_start(values, format);
    write_line(text("%s.dat", key), "a", format, values);
    va_end(values);
}

void show_histogram(const char *key, const double *values, size_t count,
                    double low, double high, size_t bins) {
    double width = (high - low) / (double)bins, *tally = new_vector(bins);
    for (size_t i = 0; i < count; i++) {
        double place = floor((values[i] - low) / width);
        if (place >= 0 && place < (double)bins) {
            tally[(size_t)place] += 1 / ((double)count * width);
        }
    }
    for (size_t k = 0; k < bins; k++) {
        show_point(key, "%g %g", low + ((double)k + 0.5) * width, tally[k]);
    }
}

void show_gap(const char *key) {
    show_point(key, "%s", "");
}

void show_vector(const char *key, double x, const double *values, size_t n) {
    const char *line = text("%g", x);
    for (size_t j = 0; j < n; j++) {
        line = text("%s %g", line, values[j]);
    }
    show_point(key, "%s", line);
}
