/* Tangled from chapters/appendices/formula-parser.nw; edit that file. Checksum 2357014831. */
#include "parser.h"
#include <math.h>
#include <string.h>

/* Passes "name =", if it is there. */
static lr_status pass_keyword(lr_scanner *s, const char *name) {
    if (s->token != LR_A_NAME || strcmp(s->name, name) != 0) {
        return LR_OK;
    }
    LR_TRY(lr_next_token(s));
    return lr_expect_token(s, '=', "=");
}

/* R needs "raw = TRUE" for the powers that we always give. */
static lr_status pass_raw(lr_scanner *s) {
    LR_TRY(lr_next_token(s));
    const char *start = s->start;
    LR_TRY(pass_keyword(s, "raw"));
    bool raw = s->start != start && s->token == LR_A_NAME &&
               (strcmp(s->name, "TRUE") == 0 || strcmp(s->name, "T") == 0);
    return raw ? lr_next_token(s)
               : LR_MISTAKE(s, start, "poly gives the raw powers of one input");
}

static lr_status parse_basis(lr_parser *p, size_t *input) {
    lr_scanner *s = &p->s;
    const char *function = s->name;
    bool poly = strcmp(function, "poly") == 0;
    lr_input basis = {.kind = poly ? LR_POWERS : LR_SPLINE, .lowest = poly};
    LR_TRY(lr_next_token(s));
    LR_TRY(lr_next_token(s));
    LR_TRY(lr_parse_arithmetic(p, &basis.operand));
    LR_TRY(lr_expect_token(s, ',',
                           poly ? "a comma, and then the degree"
                                : "a comma, and then the df"));
    LR_TRY(pass_keyword(s, poly ? "degree" : "df"));
    if (s->token != LR_A_NUMBER || s->number < 1 ||
        s->number > LR_MOST_DEGREE || s->number != floor(s->number)) {
        return LR_MISTAKE(s, s->start, "expected a whole number from 1 to %d",
                          LR_MOST_DEGREE);
    }
    basis.df = (size_t)s->number;
    LR_TRY(lr_next_token(s));
    LR_TRY(poly && s->token == ',' ? pass_raw(s) : LR_OK);
    const char *of = lr_input_name(p->inputs[basis.operand], p->arena);
    basis.name = lr_new_text(p->arena, "%s(%s, %zu)", function, of, basis.df);
    *input = poly && basis.df == 1 ? basis.operand : lr_intern_input(p, basis);
    return lr_expect_token(s, ')', ")");
}

bool lr_is_factor_call(const lr_scanner *s) {
    return s->token == LR_A_CALL && (strcmp(s->name, "factor") == 0 ||
                                     strcmp(s->name, "as.factor") == 0);
}

lr_status lr_parse_input(lr_parser *p, size_t *input) {
    lr_scanner *s = &p->s;
    bool call = s->token == LR_A_CALL;
    if (call && (strcmp(s->name, "poly") == 0 || strcmp(s->name, "ns") == 0)) {
        return parse_basis(p, input);
    }
    if (call && !lr_is_factor_call(s)) {
        return lr_parse_function(p, input);
    }
    for (int k = 0; k < 2 && call; k++) {
        LR_TRY(lr_next_token(s));
    }
    size_t place = 0;
    LR_TRY(lr_find_named_column(p, &place));
    *input =
        lr_intern_column(p, place, call || lr_is_category(p, place), false);
    p->inputs[*input].factor |= call;
    LR_TRY(lr_next_token(s));
    return call ? lr_expect_token(s, ')', ")") : LR_OK;
}
