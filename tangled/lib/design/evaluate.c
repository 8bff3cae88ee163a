/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 2618095493. */
#include "inputs.h"
#include <math.h>

const char *lr_operation_name(lr_operation operation) {
    static const char *const names[] = {
        "number", "input", "+", "-", "*", "/", "^", "negate",
        "log", "log2", "log10", "exp", "sqrt", "abs", "sin", "cos"};
    return names[operation];
}

static size_t operands_of(lr_operation operation) {
    return operation < LR_ADD ? 0 : (operation < LR_NEGATE ? 2 : 1);
}

static double operate(lr_operation operation, double a, double b) {
    static double (*const functions[])(double) = {log, log2, log10, exp,
                                                  sqrt, fabs, sin, cos};
    switch (operation) {
    case LR_ADD:
        return a + b;
    case LR_SUBTRACT:
        return a - b;
    case LR_MULTIPLY:
        return a * b;
    case LR_DIVIDE:
        return a / b;
    case LR_RAISE:
        return pow(a, b);
    case LR_NEGATE:
        return -a;
    default:
        return functions[operation - LR_LOG](a);
    }
}

static bool is_number(lr_input input) {
    return input.kind <= LR_EXPRESSION && !input.categorical;
}

static bool are_valid_steps(const lr_design *d, size_t j) {
    lr_input in = d->inputs[j].input;
    size_t depth = 0;
    for (size_t k = 0; k < in.step_count; k++) {
        lr_step s = in.steps[k];
        if (s.operation > LR_COS || depth < operands_of(s.operation)) {
            return false;
        }
        if (s.operation == LR_PUSH_INPUT) {
            lr_input of = d->inputs[s.input < j ? s.input : j].input;
            if (of.kind != LR_COLUMN || of.categorical || of.log) {
                return false;
            }
        }
        depth += 1 - operands_of(s.operation);
    }
    return depth == 1 && in.step_count <= LR_MOST_STEPS;
}

bool lr_is_valid_input(const lr_design *d, size_t j) {
    lr_input in = d->inputs[j].input;
    if (in.kind == LR_COLUMN) {
        return true;
    }
    if (in.categorical || in.log) {
        return false;
    }
    if (in.kind == LR_EXPRESSION) {
        return are_valid_steps(d, j);
    }
    bool powers = in.lowest > 0 && in.lowest <= LR_MOST_DEGREE;
    return in.operand < j && is_number(d->inputs[in.operand].input) &&
           in.df > 0 && in.df <= LR_MOST_DEGREE &&
           (in.kind == LR_SPLINE || (in.kind == LR_POWERS && powers));
}

/* columns[k] holds the values that step k pushes, if it pushes an input. */
static double run_steps(const lr_design *d, lr_input input,
                        const double *const *columns, size_t row,
                        double *stack) {
    bool missing = false, undefined = false;
    for (size_t k = 0, depth = 0; k < input.step_count; k++) {
        lr_step s = input.steps[k];
        double x = s.number;
        depth -= operands_of(s.operation);
        if (columns[k] != NULL) {
            x = columns[k][row];
            x = isnan(x) && d->fill ? d->inputs[s.input].median : x;
            missing |= isnan(x);
        } else if (s.operation >= LR_ADD) {
            x = operate(s.operation, stack[depth], stack[depth + 1]);
        }
        undefined |= !isfinite(x);
        stack[depth++] = x;
    }
    return missing ? (double)NAN : (undefined ? (double)INFINITY : stack[0]);
}

static void evaluate_expression(const lr_design *d, lr_input input,
                                lr_rows rows, double *value) {
    const double *columns[LR_MOST_STEPS] = {0};
    double stack[LR_MOST_STEPS + 1] = {0};
    for (size_t k = 0; k < input.step_count; k++) {
        if (input.steps[k].operation == LR_PUSH_INPUT) {
            lr_input of = d->inputs[input.steps[k].input].input;
            columns[k] = lr_column_of(rows.table, of)->values;
        }
    }
    for (size_t i = 0; i < rows.count; i++) {
        value[i] = run_steps(d, input, columns, lr_row(rows, i), stack);
    }
}

static lr_status refuse_undefined(lr_input input, lr_rows rows, size_t i,
                                  lr_error *err) {
    char place[LR_LEVEL_BYTES];
    lr_place_of(rows, i, place);
    return LR_FAIL(err, LR_INVALID,
                   input.log ? "%s, column %.60s: a logarithm needs a value "
                               "above zero"
                             : "%s: %.60s is undefined there, or too large",
                   place, input.name);
}

lr_status lr_evaluate_input(const lr_design *d, const lr_learned *in,
                            const lr_table_column *column, lr_rows rows,
                            double *value, lr_error *err) {
    if (column == NULL) {
        evaluate_expression(d, in->input, rows, value);
    } else if (!d->fill && !in->input.log) {
        for (size_t i = 0; i < rows.count; i++) {
            value[i] = column->values[lr_row(rows, i)];
        }
    } else {
        for (size_t i = 0; i < rows.count; i++) {
            double x = column->values[lr_row(rows, i)];
            x = isnan(x) && d->fill ? in->median : x;
            value[i] = in->input.log ? log(x < 0.0 ? 0.0 : x) : x;
        }
    }
    for (size_t i = 0; i < rows.count && (!column || in->input.log); i++) {
        if (isinf(value[i])) {
            return refuse_undefined(in->input, rows, i, err);
        }
    }
    return LR_OK;
}
