/* Tangled from chapters/appendices/model-files.nw; edit that file. Checksum 1619066749. */
#include "experiments/support/doubt.h"
#include "support/check.h"
#include <linreg/store.h>
#include <string.h>

static const lr_input inputs[] = {
    {.name = "a", .log = true},
    {.name = "c", .categorical = true},
    {.name = "b"}};

/* The first 40 rows have three levels, and the rest a fourth. */
static lr_rows random_rows(lr_random *rng) {
    lr_matrix A = random_matrix(rng, 50, 5);
    double unit = pow(10, 40 * lr_uniform(rng) - 20);
    for (size_t i = 0; i < 50; i++) {
        LR_AT(A, i, 0) = i % 7 == 3 ? NAN : exp(LR_AT(A, i, 0));
        LR_AT(A, i, 1) = unit * (LR_AT(A, i, 1) + 3);
        LR_AT(A, i, 2) = (double)(i % (i < 40 ? 3 : 4));
        LR_AT(A, i, 4) = (double)(i % 5);
    }
    return all_rows(table_of(A, "abcyw"));
}

static char *text_of(const lr_model *model) {
    FILE *file = tmpfile();
    assert_ok(lr_write_model(model, file, &why));
    size_t length = (size_t)ftell(file);
    char *contents = allocated(lr_new_array(&lab, length + 1, 1));
    rewind(file);
    assert_int_equal(fread(contents, 1, length, file), length);
    fclose(file);
    return contents;
}

static lr_model loaded;

static lr_status load(const char *contents, size_t length) {
    FILE *file = tmpfile();
    fwrite(contents, 1, length, file);
    rewind(file);
    lr_model_free(&loaded);
    lr_status status = lr_read_model(file, &loaded, &why);
    fclose(file);
    return status;
}

static void assert_same_bits(const double *a, const double *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!isnan(a[i]) || !isnan(b[i])) {
            assert_memory_equal(a + i, b + i, sizeof *a);
        }
    }
}

TEST(a_saved_model_predicts_bit_for_bit_what_the_fitted_one_does) {
    lr_random rng = lr_random_seed(100);
    for (size_t trial = 0; trial < 96; trial++) {
        lr_rows all = random_rows(&rng), training = {all.table, NULL, 40};
        model_spec m = {.target = "y", .recipe = {inputs, 3, .fill = true}};
        m.recipe.degree = 1 + trial % 3;
        m.recipe.no_powers = lr_below(&rng, 4) == 0;
        m.recipe.every_level = lr_below(&rng, 4) == 0;
        m.recipe.weights = lr_below(&rng, 2) == 0 ? "w" : NULL;
        m.options.no_intercept = lr_below(&rng, 4) == 0;
        m.options.penalty = (lr_penalty)(trial % 2 * (1 + trial / 2 % 2));
        m.options.strength = trial % 2 ? 0.01 : 0;
        lr_errors kind = (lr_errors)lr_below(&rng, 5);
        lr_model *model =
            trial % 2 ? model_by(m, training) : inferred(m, training, kind);
        const char *contents = text_of(model);
        assert_ok(load(contents, strlen(contents)));
        assert_same_bits(predictions(&loaded, all), predictions(model, all),
                         50);
        if (trial % 2 == 0) {
            assert_same_bits(margin_of(&loaded, all, LR_PREDICTION),
                             margin_of(model, all, LR_PREDICTION), 50);
        }
        assert_string_equal(text_of(&loaded), contents);
    }
}

static const char *small_model(void) {
    lr_random rng = lr_random_seed(101);
    model_spec m = {.target = "y", .recipe = {inputs + 1, 2, .degree = 1}};
    return text_of(inferred(m, random_rows(&rng), LR_HC1));
}

TEST(a_model_that_is_cut_anywhere_is_refused) {
    const char *contents = small_model();
    for (size_t length = 0; length + 1 < strlen(contents); length++) {
        assert_fails(load(contents, length),
                     length < 2 ? "not a model" : "cut short");
    }
}

static lr_status load_edited(const char *old, const char *new) {
    const char *contents = small_model(), *at = strstr(contents, old);
    assert_non_null(at);
    contents =
        text("%.*s%s%s", (int)(at - contents), contents, new, at + strlen(old));
    return load(contents, strlen(contents));
}

TEST(a_name_that_is_not_utf8_is_refused_by_name) {
    lr_random rng = lr_random_seed(102);
    model_spec m = {.target = "y", .recipe = {inputs + 1, 2, .weights = "w"}};
    lr_model *model = model_by(m, random_rows(&rng));
    lr_learned *in = model->design.inputs;
    const char **names[] = {&model->target, &model->weights, &in[1].input.name,
                            &in[0].levels[0]};
    FILE *file = tmpfile();
    for (size_t k = 0; k < 4; k++) {
        const char *name = *names[k];
        *names[k] = "caf\351";
        assert_fails(lr_write_model(model, file, &why),
                     "\"caf?\" is not valid UTF-8");
        *names[k] = name;
    }
    assert_int_equal(ftell(file), 0);
    fclose(file);
}

TEST(a_foreign_newer_or_damaged_model_is_refused) {
    assert_ok(load_edited("{", "\357\273\277{\r\n"));
    assert_fails(load("x,y\n1,2\n", 8), "not a model");
    assert_fails(load("{\"format\": 1}", 13), "not a model");
    assert_fails(load_edited("\"format\": 2", "\"format\": 3"), "format 3");
    assert_fails(load_edited("\"format\": 2", "\"format\": 0"), "\"format\"");
    assert_fails(load_edited("\"input\": 0", "\"input\": 2"), "\"input\"");
    assert_fails(load_edited("\"level\": 1", "\"level\": 2"), "\"terms\"");
    assert_fails(load_edited("\"level\": 1", "\"level\": 4"), "\"level\"");
    assert_fails(load_edited("\"factors\"", "\"factor\""), "\"factors\"");
    assert_fails(load_edited("\"intercept\": true", "\"intercept\": false"),
                 "\"intercept\"");
    assert_fails(load_edited("\"2\"", "\"9\""), "\"levels\"");
    assert_fails(load_edited("\"b\"", "\"z\""), "\"terms\"");
    assert_fails(load_edited("\"slope\"", "\"slop\""), "\"slope\"");
    assert_fails(load_edited("\"hc1\"", "\"hc9\""), "\"se\"");
    assert_fails(load_edited("\"root\": [", "\"root\": [[1],"), "\"root\"");
    assert_fails(load_edited("\"blind\": [", "\"blind\": [1,"), "\"blind\"");
}
