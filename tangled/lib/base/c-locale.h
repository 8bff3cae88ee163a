/* Tangled from chapters/appendices/base.nw; edit that file. Checksum 1615514386. */
#ifndef LINREG_BASE_C_LOCALE_H
#define LINREG_BASE_C_LOCALE_H
/* Define _POSIX_C_SOURCE as 200809L before any header is included. */
#include <linreg/status.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

typedef struct {
    locale_t c, previous;
} lr_locale_scope;

#ifdef __wasi__
/* Its numbers have no other locale, and newlocale needs an environment. */
#define lr_enter_c_locale() ((lr_locale_scope){0})
#define lr_leave_c_locale(scope) ((void)(scope))
#else
static inline lr_locale_scope lr_enter_c_locale(void) {
    locale_t c = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return (lr_locale_scope){c, uselocale(c)};
}

static inline void lr_leave_c_locale(lr_locale_scope scope) {
    uselocale(scope.previous);
    if (scope.c != (locale_t)0) {
        freelocale(scope.c);
    }
}
#endif

LR_PRINTF(3, 0)
static inline int lr_vsnprintf(char *text, size_t size, const char *format,
                               va_list values) {
    lr_locale_scope scope = lr_enter_c_locale();
    int length = vsnprintf(text, size, format, values);
    lr_leave_c_locale(scope);
    return length;
}

#endif
