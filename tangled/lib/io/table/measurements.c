/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 2374528643. */
#include "categories.h"
#include "cells.h"
#include "conventions.h"
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* "2. Dipped", "2) dipped" or "2 - dipped". */
bool lr_is_numbered_item(const char *word) {
    const char *rest = word + strspn(word, DIGITS);
    size_t marks = strspn(rest, ".):=_- ");
    return rest > word && marks > 1 && rest[marks - 1] == ' ' &&
           strchr(DIGITS, rest[marks]) == NULL;
}

/* "<5", "(0,10]", "65+", or "18-24" with the smaller number first. */
static bool is_range(const char *word, const char *number, const char *rest) {
    if (strchr("<>[", *word) || (*word == '(' && strchr(word, ']')) ||
        (*rest == '+' && strpbrk(rest, DIGITS) == NULL)) {
        return true;
    }
    const char *link = rest + strspn(rest, " ");
    size_t length = strspn(link, "-\342\200\223");
    length = strncmp(link, "to", 2) == 0 ? 2 : length;
    const char *second = link + length + strspn(link + length, " $");
    const char *end = second + strspn(second, DIGITS ".,");
    double low, high;
    return length > 0 && lr_parse_number(number, rest, '.', &low) &&
           lr_parse_number(second, end, '.', &high) && low < high &&
           strpbrk(end, DIGITS) == NULL;
}

bool lr_is_measurement(const char *word) {
    const char *number = word + strcspn(word, DIGITS);
    const char *rest = number + strspn(number, DIGITS ".,");
    if (lr_is_numbered_item(word) || is_range(word, number, rest)) {
        return false;
    }
    const char *letters = rest + strcspn(rest, LETTERS);
    char unit[12] = {0};
    size_t length = strspn(letters, LETTERS);
    memcpy(unit, letters, length < sizeof unit ? length : 0);
    bool spelt_out = *rest == ' ' && rest[1] >= 'a' && rest[1] <= 'z';
    return length == 0 || spelt_out || (unsigned char)*rest >= 0x80 ||
           lr_among(lr_units, unit) || lr_among(lr_months, unit);
}
