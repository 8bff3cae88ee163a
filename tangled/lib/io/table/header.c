/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 1790822029. */
#include "header.h"
#include "../../design/inputs.h"
#include <stdlib.h>
#include <string.h>

/* A name that was wrapped in its cell is the same name on one line. */
static void unwrap(char *name) {
    char *to = name;
    for (const char *from = name; *from != '\0';) {
        size_t spaces = strspn(from, " \t\r\n");
        *to++ = (char)(spaces > 0 ? ' ' : *from);
        from += spaces > 0 ? spaces : 1;
    }
    *to = '\0';
}

static lr_status refuse_duplicates(const char **names, const lr_record *header,
                                   lr_error *err) {
    qsort(names, header->filled, sizeof *names, lr_compare_text);
    for (size_t j = 1; j < header->filled; j++) {
        if (*names[j] != '\0' && strcmp(names[j - 1], names[j]) == 0) {
            return LR_FAIL(err, LR_INVALID,
                           "line %zu: two columns are named \"%.60s\"; rename "
                           "one of them",
                           header->line, names[j]);
        }
    }
    return LR_OK;
}

static bool has_a_word(const lr_record *header) {
    const lr_dialect verbatim = {.verbatim = true};
    for (size_t j = 0; j < header->filled; j++) {
        if (lr_classify(header->cells[j].text, &verbatim).kind == LR_WORD) {
            return true;
        }
    }
    return false;
}

lr_status lr_read_header(const lr_record *header, bool trusted,
                         lr_column_draft *drafts, lr_arena *arena,
                         lr_error *err) {
    if (!trusted && !has_a_word(header)) {
        char above[24];
        snprintf(above, sizeof above, "%zu", header->line - 1);
        return LR_FAIL_WITH(err, LR_INVALID, LR_ACCEPT_HEADER, above,
                            "line %zu has numbers where the names of the "
                            "columns should be; add a header",
                            header->line);
    }
    const char **names = lr_new_array(arena, header->filled, sizeof *names);
    for (size_t j = 0; j < header->filled; j++) {
        const char *text = header->cells[j].text;
        bool labels = j == 0 && strcmp(text, "Unnamed: 0") == 0;
        char *name = lr_keep_word(arena, labels ? "" : text);
        LR_TRY(lr_arena_status(arena, err));
        unwrap(name);
        names[j] = drafts[j].column.name = name;
    }
    return refuse_duplicates(names, header, err);
}
