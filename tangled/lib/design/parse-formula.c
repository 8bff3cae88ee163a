/* Tangled from chapters/appendices/formula-parser.nw; edit that file. Checksum 4090275518. */
#include "term-list.h"
#include <math.h>
#include <string.h>

static lr_status add_every_column(lr_parser *p, lr_term_list *list) {
    p->dotted = true;
    for (size_t j = 0; j < p->table->count; j++) {
        if (!(p->roles[j] & (LR_AS_IGNORED | LR_AS_RESERVED))) {
            size_t input = lr_intern_column(p, j, lr_is_category(p, j), false);
            LR_TRY(lr_add_input(p, list, input));
        }
    }
    return lr_next_token(&p->s);
}

static lr_status raise_terms(lr_parser *p, lr_term_list *list) {
    lr_scanner *s = &p->s;
    LR_TRY(lr_next_token(s));
    if (s->token != LR_A_NUMBER || s->number < 1 ||
        s->number > LR_MOST_DEGREE || s->number != floor(s->number)) {
        return LR_MISTAKE(s, s->start,
                          "expected a whole number from 1 to %d; any other "
                          "power goes inside I(), as in I(x^0.5)",
                          LR_MOST_DEGREE);
    }
    size_t power = (size_t)s->number;
    bool lone = !p->dotted && list->count == 1 && list->terms[0].degree == 1;
    size_t j = lone ? list->terms[0].factors[0] : 0;
    if (lone && power > 1 && p->inputs[j].kind <= LR_EXPRESSION &&
        !p->inputs[j].categorical) {
        list->count = 0;
        LR_TRY(lr_add_input(p, list, lr_intern_power(p, j, power)));
        return lr_next_token(s);
    }
    lr_term_list base = *list;
    for (size_t k = 1, before = 0; k < power && list->count > before; k++) {
        lr_term_list product = base;
        before = list->count;
        LR_TRY(lr_multiply_terms(p, &product, *list));
        *list = product;
    }
    return lr_next_token(s);
}

/* NOLINTBEGIN(misc-no-recursion): lr_nest limits the depth. */
static lr_status parse_terms(lr_parser *p, lr_term_list *list,
                             bool *no_intercept);

static lr_status parse_power(lr_parser *p, lr_term_list *list) {
    lr_scanner *s = &p->s;
    bool dotted = p->dotted;
    size_t input = 0;
    p->dotted = false;
    *list = (lr_term_list){0};
    if (s->token == '(') {
        LR_TRY(lr_nest(p));
        LR_TRY(lr_next_token(s));
        LR_TRY(parse_terms(p, list, NULL));
        LR_TRY(lr_expect_token(s, ')', "+, -, *, : or )"));
        p->depth--;
    } else if (s->token == '.') {
        LR_TRY(add_every_column(p, list));
    } else if (s->token == LR_A_NUMBER) {
        return LR_MISTAKE(s, s->start,
                          "a number is no term; arithmetic goes inside I(), "
                          "and a name that is a number between backquotes");
    } else {
        LR_TRY(lr_parse_input(p, &input));
        LR_TRY(lr_add_input(p, list, input));
    }
    LR_TRY(s->token == '^' ? raise_terms(p, list) : LR_OK);
    p->dotted |= dotted;
    return s->token != '/' ? LR_OK
                           : LR_MISTAKE(s, s->start,
                                        "write I(a / b) to divide, or a + a:b "
                                        "to nest b within a");
}

static lr_status parse_interaction(lr_parser *p, lr_term_list *list) {
    LR_TRY(parse_power(p, list));
    for (lr_term_list next; p->s.token == ':';) {
        LR_TRY(lr_next_token(&p->s));
        LR_TRY(parse_power(p, &next));
        LR_TRY(lr_multiply_terms(p, list, next));
    }
    return LR_OK;
}

static lr_status parse_crossing(lr_parser *p, lr_term_list *list) {
    LR_TRY(parse_interaction(p, list));
    for (lr_term_list next; p->s.token == '*';) {
        lr_term_list products = *list;
        LR_TRY(lr_next_token(&p->s));
        LR_TRY(parse_interaction(p, &next));
        LR_TRY(lr_multiply_terms(p, &products, next));
        LR_TRY(lr_join_terms(p, list, next));
        LR_TRY(lr_join_terms(p, list, products));
        LR_TRY(lr_drop_repeats(p, list));
    }
    return LR_OK;
}

/* Inside brackets there is no intercept to speak of. */
static lr_status parse_terms(lr_parser *p, lr_term_list *list,
                             bool *no_intercept) {
    lr_scanner *s = &p->s;
    do {
        bool minus = s->token == '-';
        LR_TRY(minus || s->token == '+' ? lr_next_token(s) : LR_OK);
        lr_term_list next;
        if (s->token == LR_A_NUMBER && no_intercept != NULL &&
            (s->number == 0.0 || s->number == 1.0)) {
            *no_intercept = (s->number == 0.0) != minus;
            LR_TRY(lr_next_token(s));
        } else {
            LR_TRY(parse_crossing(p, &next));
            LR_TRY((minus ? lr_remove_terms : lr_join_terms)(p, list, next));
        }
    } while (s->token == '+' || s->token == '-');
    return lr_drop_repeats(p, list);
}
/* NOLINTEND(misc-no-recursion) */

/* An input takes at least one byte of the text, unless a dot brings it in. */
static lr_status start_inputs(lr_parser *p, lr_arena *arena) {
    size_t columns = p->table->count;
    p->count = 0;
    p->inputs =
        lr_new_array(arena, columns + strlen(p->s.text), sizeof *p->inputs);
    LR_TRY(lr_arena_status(arena, p->s.err));
    p->known = lr_new_array(p->s.work, 3 * columns, sizeof *p->known);
    return lr_arena_status(p->s.work, p->s.err);
}

/* Gives the number of the response's column, if it has only one. */
static lr_status parse_response(lr_parser *p, lr_formula *f, size_t *only) {
    size_t last = 0, columns = 0;
    LR_TRY(start_inputs(p, p->arena));
    LR_TRY(lr_next_token(&p->s));
    LR_TRY(lr_parse_arithmetic(p, &last));
    for (size_t j = 0; j < p->count; j++) {
        if (p->inputs[j].kind == LR_COLUMN && !p->inputs[j].log) {
            *only = columns++ == 0 ? p->inputs[j].place : SIZE_MAX;
            p->roles[p->inputs[j].place] |= LR_AS_RESERVED;
        }
    }
    size_t first = p->inputs[last].kind == LR_COLUMN ? last : 0;
    f->response = lr_input_name(p->inputs[last], p->arena);
    f->response_inputs = p->inputs + first;
    f->response_input_count = last > 0 ? p->count - first : 0;
    return lr_expect_token(&p->s, '~', "~");
}

/* R lists the terms by their number of inputs. */
static lr_status put_in_order(lr_parser *p, lr_term_list list, lr_formula *f) {
    lr_term *sorted = lr_new_array(p->s.work, list.count, sizeof *sorted);
    bool *all = lr_new_array(p->s.work, list.count, sizeof *all);
    LR_TRY(lr_arena_status(p->s.work, p->s.err));
    for (size_t degree = 1; f->term_count < list.count; degree++) {
        for (size_t t = 0; t < list.count; t++) {
            if (list.terms[t].degree == degree) {
                sorted[f->term_count++] = list.terms[t];
                all[t] = true;
            }
        }
    }
    f->inputs = p->inputs;
    f->input_count = p->count;
    f->terms = sorted;
    return lr_keep_terms(f, all, f, p->arena, p->s.err);
}

static lr_status check_formula_text(const char *text, lr_error *err) {
    if (strlen(text) > LR_MOST_FORMULA_BYTES) {
        return LR_FAIL(err, LR_INVALID, "a formula may have %d bytes",
                       LR_MOST_FORMULA_BYTES);
    }
    return strchr(text, '~') != NULL
               ? LR_OK
               : LR_FAIL(err, LR_INVALID,
                         "a formula has a response, a ~ and then its terms, as "
                         "in y ~ a + b");
}

static lr_status parse_formula(lr_parser *p, lr_formula *f) {
    lr_scanner *s = &p->s;
    lr_term_list list = {0};
    size_t response = SIZE_MAX;
    *f = (lr_formula){0};
    LR_TRY(check_formula_text(s->text, s->err));
    LR_TRY(parse_response(p, f, &response));
    LR_TRY(start_inputs(p, s->work));
    LR_TRY(parse_terms(p, &list, &f->no_intercept));
    LR_TRY(lr_expect_token(s, LR_THE_END, "+, -, * or :"));
    LR_TRY(lr_check_size((double)list.count, s->err));
    LR_TRY(put_in_order(p, list, f));
    for (size_t j = 0; j < f->input_count; j++) {
        if (f->inputs[j].kind == LR_COLUMN && f->inputs[j].place == response) {
            return LR_FAIL(s->err, LR_INVALID,
                           "%.60s is the response, and cannot be a feature too",
                           f->inputs[j].name);
        }
    }
    return LR_OK;
}

lr_status lr_parse_with_roles(const char *text, const lr_table *table,
                              unsigned *roles, lr_formula *formula,
                              lr_arena *arena, lr_error *err) {
    lr_arena work = {0};
    lr_parser p = {.s = {.text = text, .work = &work, .err = err},
                   .table = table,
                   .roles = roles,
                   .arena = arena};
    lr_status status = parse_formula(&p, formula);
    lr_arena_free(&work);
    return status;
}

lr_status lr_parse_formula(const char *text, const lr_table *table,
                           lr_formula *formula, lr_arena *arena,
                           lr_error *err) {
    unsigned *roles = lr_new_array(arena, table->count, sizeof *roles);
    LR_TRY(lr_arena_status(arena, err));
    return lr_parse_with_roles(text, table, roles, formula, arena, err);
}

/* We parse it for a table that has a column for each name in it. */
lr_status lr_check_formula(const char *text, const char **factors,
                           lr_arena *arena, lr_error *err) {
    LR_TRY(check_formula_text(text, err));
    lr_table table = {0};
    table.columns = lr_new_array(arena, strlen(text), sizeof *table.columns);
    unsigned *roles = lr_new_array(arena, strlen(text), sizeof *roles);
    LR_TRY(lr_arena_status(arena, err));
    lr_scanner s = {.text = text, .work = arena, .err = err};
    do {
        LR_TRY(lr_next_token(&s));
        if (s.token == '|') {
            return LR_MISTAKE(
                &s, s.start,
                "write fixed effects as categories, as in y ~ x + "
                "factor(firm); there are no random effects, but "
                "errors can be clustered by a group");
        }
        if (s.token == LR_A_NAME) {
            roles[table.count] = LR_AS_RESERVED;
            table.columns[table.count++].name = s.name;
        }
    } while (s.token != LR_THE_END);
    lr_formula f;
    LR_TRY(lr_parse_with_roles(text, &table, roles, &f, arena, err));
    return lr_list_factors(text, factors, arena, err);
}

lr_status lr_list_factors(const char *text, const char **factors,
                          lr_arena *arena, lr_error *err) {
    lr_scanner s = {.text = text, .work = arena, .err = err};
    *factors = "";
    LR_TRY(check_formula_text(text, err));
    for (size_t since = 3; s.start == NULL || s.token != LR_THE_END; since++) {
        LR_TRY(lr_next_token(&s));
        if (lr_is_factor_call(&s)) {
            since = 0;
        } else if (since == 2 && s.token == LR_A_NAME) {
            *factors = lr_new_text(arena, "%s%s,", *factors, s.name);
            LR_TRY(lr_arena_status(arena, err));
        }
    }
    return LR_OK;
}
