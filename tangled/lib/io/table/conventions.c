/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 241448431. */
#include "conventions.h"
#include <linreg/frame.h>

#define ELLIPSIS "\342\200\246"
#define EN_DASH "\342\200\223"
#define EM_DASH "\342\200\224"
#define MINUS "\342\210\222"

const char *const lr_standard_marks[] = {
    "NA", "N/A", "<NA>", "NaN", "-NaN", "null", "#N/A", "#DIV/0!",
    "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", NULL};

const char *const lr_shorthand_marks[] = {
    "?", "??", "???", ".", "..", "...", ELLIPSIS, ":", "***", "****", "*****",
    "n.a.", "n.a", "#NA", "\\N", "#SPILL!", "#CALC!", NULL};

const char *const lr_marks_among_numbers[] = {
    "*", "**", "--", "---", "n.d.", "missing", NULL};

const char *const lr_dashes[] = {"-", EN_DASH, EM_DASH, MINUS, NULL};
const char *const lr_comment_signs[] = {"#", "%", "//", "```", NULL};

const char *const lr_logical_words[] = {
    "FALSE", "TRUE", "False", "True", "false", "true", NULL};

const char *const lr_note_headings[] = {
    "note", "notes", "footnotes", "source", "sources", NULL};

const char *const lr_total_labels[] = {
    "total", "totals", "grand total", "sum", NULL};

const char *const lr_index_names[] = {
    "X", "X.1", "...1", "rownames", "row.names", "index", "level_0",
    "Unnamed: 0.1", "Unnamed..0", NULL};

const char *const lr_date_formats[] = {
    "Y-m-d", "Y/m/d", "d.m.Y", "d b Y", "d-b-Y", "b d, Y", "b d Y", NULL};

/* Only a whole column can show which of these it uses. */
const char *const lr_rival_date_formats[] = {"d/m/Y", "m/d/Y", NULL};

const char *const lr_months[] = {
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov",
    "Dec", "January", "February", "March", "April", "May", "June", "July",
    "August", "September", "October", "November", "December", NULL};

const char *const lr_units[] = {
    "mg", "g", "kg", "t", "oz", "lb", "lbs", "nm", "um", "mm", "cm", "m", "km",
    "in", "ft", "mi", "sqft", "ha", "ml", "l", "cc", "ms", "s", "sec", "min",
    "h", "hr", "hrs", "day", "days", "wk", "weeks", "mo", "months", "y", "yr",
    "yrs", "years", "am", "pm", "mph", "kph", "rpm", "hp", "bhp", "w", "kw",
    "kwh", "v", "mv", "hz", "khz", "mhz", "ghz", "pa", "kpa", "psi", "bar",
    "kcal", "ppm", "kb", "mb", "gb", "tb", "k", "bn", "usd", "eur", NULL};

const char *const lr_short_words[] = {"yes", "no", NULL};

const char lr_delimiters[] = "\t;|,";
const char lr_thousands_separators[] = ",. '";

char lr_ascii_for(int32_t character) {
    static const int32_t pairs[][2] = {
        {0x2212, '-'}, /* minus sign */
        {0x2013, '-'}, /* en dash */
        {0x00A0, ' '}, /* no-break space */
        {0x2009, ' '}, /* thin space */
        {0x202F, ' '}, /* narrow no-break space */
        {0x2019, '\''}};
    for (size_t k = 0; k < sizeof pairs / sizeof *pairs; k++) {
        if (character == pairs[k][0]) {
            return (char)pairs[k][1];
        }
    }
    bool full_width = character >= 0xFF01 && character <= 0xFF5E;
    character -= full_width ? 0xFF01 - '!' : 0;
    return (char)(character > 0 && character < 0x80 ? character : 0);
}

const char *const *lr_among(const char *const *list, const char *text) {
    for (; *list != NULL; list++) {
        if ((**list | 0x20) == (*text | 0x20) && lr_same_letters(*list, text)) {
            return list;
        }
    }
    return NULL;
}
