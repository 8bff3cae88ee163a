/* Tangled from chapters/appendices/base.nw; edit that file. Checksum 538251784. */
#include "support/check.h"

TEST(a_message_holds_no_control_characters) {
    lr_explain(&why, "%s", "a\033[2Jb\302\233c\nd\303\251");
    assert_string_equal(why.message, "a?[2Jb?c?d\303\251");
    assert_int_equal(LR_FAIL(NULL, LR_IO, "nobody is listening"), LR_IO);
}

TEST(a_message_is_valid_utf8) {
    lr_explain(&why, "%s|%.2s", "\351|\300\257|\355\240\200|\364\220\200\200",
               "\342\202\254");
    assert_string_equal(why.message, "?|?\?|?\?\?|?\?\?\?|?\?");
    const char *valid = "\302\240\340\240\200\355\237\277\364\217\277\277";
    lr_explain(&why, "%s", valid);
    assert_string_equal(why.message, valid);
}

TEST(an_arena_remembers_a_failure_until_it_is_freed) {
    lr_arena arena = {0};
    assert_non_null(lr_new_vector(&arena, 0));
    assert_string_equal(lr_new_text(&arena, "%d%s", 4, "th"), "4th");
    assert_ok(lr_arena_status(&arena, &why));
    assert_null(lr_new_vector(&arena, SIZE_MAX / 8 + 2));
    assert_all_close(lr_new_vector(&arena, 2), VECTOR(0, 0), 2, 0);
    assert_fails(lr_arena_status(&arena, &why), "out of memory");
    lr_arena_free(&arena);
    assert_ok(lr_arena_status(&arena, &why));
}

/* The values are those of Java's SplittableRandom(2026). */
TEST(the_generator_agrees_with_another_splitmix) {
    lr_random rng = lr_random_seed(2026), again = rng;
    assert_true(lr_random_bits(&rng) == UINT64_C(15824617304438902051));
    assert_true(lr_random_bits(&rng) == UINT64_C(8699989649721214301));
    assert_true(lr_random_bits(&rng) == UINT64_C(12310341597754734734));
    assert_close(lr_uniform(&again), 0x1.b738ab3123291p-1, 0);
}

/* Each tolerance is about four standard deviations of its average. */
TEST(the_draws_have_the_right_moments) {
    lr_random rng = lr_random_seed(16);
    double moment[3] = {0}, sixes = 0.0, count = 1e5;
    for (int i = 0; i < 100000; i++) {
        double z = lr_normal(&rng);
        lr_axpy(1 / count, VECTOR(z, z * z, z * z * z * z), moment, 3);
        sixes += lr_below(&rng, 6) == 5 ? 1 : 0;
    }
    assert_close(moment[0], 0, 0.013);
    assert_close(moment[1], 1, 0.018);
    assert_close(moment[2], 3, 0.13);
    assert_close(sixes / count, 1.0 / 6, 0.005);
}
