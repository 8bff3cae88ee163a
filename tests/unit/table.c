/* Tangled from chapters/A3-table.nw; edit that file. Checksum 2577968778. */
#include "support/check.h"
#include <linreg/table.h>
#include <string.h>

static lr_table table;

static lr_status read_from(FILE *file, lr_table_options options) {
    lr_table_free(&table);
    rewind(file);
    lr_status status = lr_read_table(file, options, &table, &why);
    fclose(file);
    return status;
}

static lr_status read_with(const char *contents, lr_table_options options) {
    FILE *file = tmpfile();
    fputs(contents, file);
    return read_from(file, options);
}

static lr_status read_text(const char *contents) {
    return read_with(contents, (lr_table_options){0});
}

static const lr_table_column *column(const char *name) {
    const lr_table_column *found = lr_find_column(&table, name);
    assert_non_null(found);
    return found;
}

static void assert_clean_table(void) {
    assert_int_equal(table.count, 2);
    assert_int_equal(table.rows, 3);
    assert_int_equal(column("x")->kind, LR_NUMBERS);
    assert_all_close(column("x")->values, VECTOR(1.5, 2, -3), 3, 0);
    assert_all_close(column("y")->values, VECTOR(4, 5.125, 600), 3, 0);
}

TEST(files_as_people_save_them_give_the_clean_table) {
    static const char *const forms[] = {
        "x,y\n1.5,4\n2,5.125\n-3,600\n",
        "x,y\r\n1.5,4\r\n2,5.125\r\n-3,600",
        "x,y\r1.5,4\r2,5.125\r-3,600\r",
        "\357\273\277\"x\",\"y\"\n\"1.5\",4\n2,5.125\n-3,6e2\n",
        "x;y\n1,5;4\n2;5,125\n-3;600\n",
        "x;y\n1.5;4\n2;5.125\n-3;600\n",
        "x\ty\n1,5\t4\n2\t5,125\n-3\t600\n",
        "x|y\n1.5|4\n2|5.125\n-3|600\n",
        " X , Y \n 1.5 ,\" 4 \"\n+2,5.125\302\240\n-3,6.00E+02\n",
        "\n\nx,y,\n1.5,4,\n,,\n\n2,5.125,\n-3,600,\n,,\n",
        "sep=;\nx;y\n1.5;4\n2;5.125\n-3;600\n",
        "The \"big\" trial\nExported today\n\nx,y\n1.5,4\n2,5.125\n-3,600\n",
        "Trial, second run;\n;\nx;y\n1,5;4\n2;5,125\n-3;600\n",
        "\"\",\"x\",\"y\"\n\"1\",1.5,4\n\"2\",2,5.125\n\"3\",-3,600\n",
        "\"x\"\t\"y\"\n\"1\"\t1.5\t4\n\"2\"\t2\t5.125\n\"3\"\t-3\t600\n",
        "Unnamed: 0,x,y\n0,1.5,4\n1,2,5.125\n2,-3,600\n",
        ",x,,y\n,1.5,,4\n,2,,5.125\n,-3,,600\n"};
    for (size_t k = 0; k < sizeof forms / sizeof *forms; k++) {
        assert_ok(read_text(forms[k]));
        assert_clean_table();
    }
}

TEST(options_settle_what_a_file_cannot) {
    assert_ok(read_with("a:b\nx:y\n1.5:4\n2:5.125\n-3:600\n",
                        (lr_table_options){':', .header_line = 2}));
    assert_clean_table();
    assert_ok(read_with("x,y\n\"1,5\",4\n2,\"5,125\"\n-3,600\n",
                        (lr_table_options){.decimal = ','}));
    assert_clean_table();
    assert_ok(read_with("caf\351\n1\n", (lr_table_options){.encoding = "L1"}));
    assert_close(column("caf\303\251")->values[0], 1, 0);
    assert_ok(read_with("0,1\n5,6\n", (lr_table_options){.header_line = 1}));
    assert_close(column("1")->values[0], 6, 0);
}

TEST(text_and_gaps_are_kept) {
    assert_ok(read_text("\"the\nsite\",x\nnorth,NA\n,#DIV/0!\n\"a,\nb\",2\n"));
    const lr_table_column *site = column("the site"), *x = column("x");
    assert_int_equal(site->kind, LR_TEXT);
    assert_string_equal(site->words[0], "north");
    assert_null(site->words[1]);
    assert_string_equal(site->words[2], "a,\nb");
    assert_int_equal(x->kind, LR_NUMBERS);
    assert_true(isnan(x->values[0]) && isnan(x->values[1]));
    assert_close(x->values[2], 2, 0);
}

TEST(a_blank_line_is_a_gap_only_in_a_single_column) {
    assert_ok(read_text("x\r\n\r\n1\r\n\r\n\"\"\r\n2\r\n\"\"\r\n\r\n"));
    assert_int_equal(table.rows, 6);
    assert_true(column("x")->values[1] == 1 && column("x")->values[4] == 2);
    assert_int_equal(table.lines[4], 6);
    assert_ok(read_text("x,y\n\"a\nb\",1\nc,2\n,\nd,3\n\n"));
    assert_true(table.rows == 3 && table.first_blank == 5);
}

static void assert_unclear(const char *contents, const char *words) {
    assert_ok(read_text(contents));
    assert_int_equal(column("y")->kind, LR_UNCLEAR);
    assert_contains(column("y")->problem, words);
}

TEST(a_bad_cell_gets_its_line_and_column) {
    assert_unclear("x,y\n1,2\n2,3O\n", "line 3, column 2 (y): \"3O\"");
    assert_unclear("x,y\r\n\r\n\"a\r\nb\",2\r\nc,inf\r\n", "line 5, column 2");
    assert_unclear("x,y\ng,cm\n1,2\n", "line 2, column 2 (y): \"cm\"");
    assert_unclear("x,y\n1,2\n2,1e999\n", "\"1e999\"");
    assert_unclear("x,y\n1,2\n2,0x10\n", "\"0x10\"");
    assert_unclear("x,y\n1,2\n2,\"1,234\"\n", "thousands");
    assert_unclear("x\ty\n1\t2\n2\t1,234\n", "thousands");
    assert_unclear("x;y\n1;2\n2;1.234\n", "line 3, column 2");
    assert_unclear("x\ty\n1,5\t2\n2\t1.234\n", "thousands");
    assert_unclear("x;y\n1;2,5\n2;3.5\n", "line 3, column 2");
}

TEST(an_accent_is_the_same_however_it_was_typed) {
    assert_ok(read_text("e\314\201,x\ne\314\201,1\n"));
    assert_string_equal(column("\303\251")->words[0], "\303\251");
}

TEST(an_exact_name_wins_and_a_doubtful_one_finds_nothing) {
    assert_ok(read_text("ab,AB\n1,2\n"));
    assert_close(column("AB")->values[0], 2, 0);
    assert_null(lr_find_column(&table, "Ab"));
}

TEST(a_malformed_file_is_refused_with_its_line) {
    assert_fails(read_text(""), "no rows");
    assert_fails(read_text("x,y\n"), "no rows");
    assert_fails(read_text("1,2\n3,4\n"), "line 1 has numbers");
    assert_fails(read_text("x,y,x\n1,2,3\n"), "two columns are named \"x\"");
    assert_fails(read_text("x,,y\n1,2,3\n"), "column 2 has no name");
    assert_fails(read_text("x,y\n1,2\n3\n4,5\n"), "line 3 has 1 cells");
    assert_fails(read_text("x,y\n1,2\n3,4,5\n"), "line 3 has 3 cells");
    assert_fails(read_text("x,y\n1,1,2\n2,3,4\n"), "line 2 has 3 cells");
    assert_fails(read_text("x,y\n1,2\n3,\"4\n5,6\n"), "line 3, column 2");
    assert_fails(read_text("x,y\n1,2\n3,4\"\n"), "line 3, column 2");
    assert_fails(read_text("x,y\na,2\nb,3\nTotal,5\n"), "line 4 looks like");
    assert_fails(read_text("x,y\n1,2\ncaf\351,3\n"), "line 3 is not UTF-8");
    assert_fails(read_text("x,y\n1,2\n3,\303"), "line 3 is not UTF-8");
}

static lr_status read_repeated(const char *start, const char *piece, int n) {
    FILE *file = tmpfile();
    fputs(start, file);
    for (int k = 0; k < n; k++) {
        fputs(piece, file);
    }
    return read_from(file, (lr_table_options){0});
}

TEST(the_limits_are_enforced) {
    assert_ok(read_repeated("x,y\n1,", "a", LR_MOST_CELL_BYTES));
    assert_fails(read_repeated("x,y\n1,", "a", LR_MOST_CELL_BYTES + 1),
                 "limit of 65536");
    assert_fails(read_repeated("x,y\n1,\"", "2,3\n", 50000), "line 2, column");
    assert_fails(read_repeated("x", ",y", LR_MOST_COLUMNS), "limit of 20000");
}

/* Seven bytes a row, so that rows and characters straddle the blocks. */
TEST(a_file_of_several_blocks_is_read_whole) {
    assert_ok(read_repeated("x,y\r\n", "\303\251,12\r\n", 460000));
    assert_int_equal(table.rows, 460000);
    for (size_t i = 0; i < table.rows; i++) {
        assert_string_equal(table.columns[0].words[i], "\303\251");
        assert_close(table.columns[1].values[i], 12, 0);
    }
}

TEST(every_double_survives_being_written_and_read) {
    lr_random rng = lr_random_seed(18);
    double *x = random_vector(&rng, 1000);
    FILE *file = tmpfile();
    fputs("x\n", file);
    for (size_t i = 0; i < 1000; i++) {
        x[i] *= pow(10, 600 * lr_uniform(&rng) - 300);
        fprintf(file, "%.17g\n", x[i]);
    }
    assert_ok(read_from(file, (lr_table_options){0}));
    assert_all_close(column("x")->values, x, 1000, 0);
}

TEST(any_scramble_gives_a_table_or_a_message) {
    lr_random rng = lr_random_seed(19);
    const char alphabet[] = "ab1122..,,,;\t\"\n\n\r -e\303\251";
    for (int trial = 0; trial < 300; trial++) {
        char contents[40] = {0};
        for (size_t i = 0; i < 39; i++) {
            contents[i] = alphabet[lr_below(&rng, trial % 2 ? 16 : 22)];
        }
        why.message[0] = '\0';
        bool read = read_text(contents) == LR_OK;
        assert_true(read ? table.rows > 0 : strlen(why.message) > 10);
    }
}
