/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 2621379500. */
#include "cells.h"
#include "conventions.h"
#include <math.h>
#include <string.h>

typedef struct {
    int year, month, day, hour, minute;
} moment;

/* These return the end of what they read; or else NULL. */
static const char *read_digits(const char *text, int least, int most, int *n) {
    int k = 0;
    for (*n = 0; k < most && text[k] >= '0' && text[k] <= '9'; k++) {
        *n = 10 * *n + (text[k] - '0');
    }
    return k >= least ? text + k : NULL;
}

static const char *read_month(const char *text, int *month) {
    char name[10] = {0};
    size_t length = strcspn(text, " -");
    memcpy(name, text, length < sizeof name ? length : 0);
    const char *const *found = lr_among(lr_months, name);
    *month = found != NULL ? (int)(found - lr_months) % 12 + 1 : 0;
    return found != NULL ? text + length : NULL;
}

static const char *read_format(const char *text, const char *f, moment *t) {
    for (; *f != '\0' && text != NULL; f++) {
        if (*f == 'Y') {
            text = read_digits(text, 4, 4, &t->year);
        } else if (*f == 'm' || *f == 'd') {
            text = read_digits(text, 1, 2, *f == 'm' ? &t->month : &t->day);
        } else if (*f == 'H' || *f == 'M') {
            text = read_digits(text, 2, 2, *f == 'H' ? &t->hour : &t->minute);
        } else if (*f == 'b') {
            text = read_month(text, &t->month);
        } else {
            text = *text == *f ? text + 1 : NULL;
        }
    }
    return text;
}

/* The part of a day that follows a date; or NaN if it is no time of day. */
static double time_of_day(const char *text) {
    if (*text != 'T' && *text != ' ') {
        return *text == '\0' ? 0.0 : NAN;
    }
    moment t = {0};
    double second = 0.0;
    text = read_format(text + 1, "H:M", &t);
    if (text != NULL && *text == ':') {
        const char *end = text + 1 + strspn(text + 1, "0123456789.");
        text = lr_parse_number(text + 1, end, '.', &second);
    }
    bool valid = text != NULL && text[*text == 'Z' ? 1 : 0] == '\0' &&
                 t.hour < 24 && t.minute < 60 && second < 61;
    return valid ? (3600.0 * t.hour + 60.0 * t.minute + second) / 86400 : NAN;
}

static int days_since_1970(int year, int month, int day) {
    int y = month > 2 ? year : year - 1, since_march = (month + 9) % 12;
    int leap_days = y / 4 - y / 100 + y / 400;
    return 365 * y + leap_days + (153 * since_march + 2) / 5 + day - 719469;
}

static bool exists(moment t) {
    return t.year > 0 && t.month >= 1 && t.month <= 12 && t.day >= 1 &&
           days_since_1970(t.year, t.month, t.day) <
               days_since_1970(t.year + t.month / 12, t.month % 12 + 1, 1);
}

double lr_days_of(const char *text, const char *format) {
    moment t = {0};
    const char *rest = read_format(text, format, &t);
    if (rest == NULL || !exists(t)) {
        return NAN;
    }
    return days_since_1970(t.year, t.month, t.day) + time_of_day(rest);
}

lr_reading lr_read_date(const char *text) {
    bool has_digits = strpbrk(text, "0123456789") != NULL;
    for (const char *const *f = lr_date_formats; has_digits && *f; f++) {
        double days = lr_days_of(text, *f);
        if (!isnan(days)) {
            return (lr_reading){LR_PLAIN, LR_DATE, days};
        }
    }
    return (lr_reading){LR_WORD, LR_BARE, NAN};
}
