/* Tangled from chapters/appendices/base.nw; edit that file. Checksum 2409523314. */
#include "trim.h"
#include <string.h>

/* The bytes in a space at this position, counting the no-break space. */
static size_t space_bytes(const char *text) {
    if (*text == ' ' || *text == '\t' || *text == '\r' || *text == '\n') {
        return 1;
    }
    return text[0] == '\302' && text[1] == '\240' ? 2 : 0;
}

char *lr_trim(char *text) {
    while (space_bytes(text) > 0) {
        text += space_bytes(text);
    }
    char *end = text;
    for (char *c = text; *c != '\0';) {
        size_t space = space_bytes(c);
        c += space > 0 ? space : 1;
        end = space > 0 ? end : c;
    }
    *end = '\0';
    return text;
}
