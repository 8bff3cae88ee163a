/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 3140003705. */
#include "support/check.h"
#include <linreg/table.h>
#include <locale.h>
#include <stdlib.h>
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
        ",x,,y\n,1.5,,4\n,2,,5.125\n,-3,,600\n",
        "# a, b\n#\n# c, \"d\nx,y\n1.5,4\n2,5.125\n-3,600\n",
        "   x      y\r\n 1.5      4  \r\n   2  5.125\r\n  -3\t600",
        "Trial 2 of 3\n\nx y\n1,5 4\n2 5,125\n-3 600\n\nSource: a \"b\" c\n",
        "Our trial\n\nx y\n1.5 4\n2 5.125\n-3 600\n",
        "# a trial\n# x y\n1.5 4\n2 5.125\n-3 600\n",
        "\"x\" \"y\"\n\"a b\" 1.5 4\n\"\\\"c\\\" d\" 2 5.125\n\"e\" -3 600\n",
        "x y\n1 1.5 4\n2 2 5.125\n3 -3 600\n",
        "```csv\nx,y\n1.5,4\n2,5.125\n-3,600\n```\n",
        "x,y\n1.5,4\n2,5.125\n-3,600\n,\nFrom: us,\nRevised in May, 2016\nEnd",
        "x,y\n1.5,4\n2,5.125\n-3,600\n\nSource: the \"Red\" book, page 2",
        "x,y\n1.5%,4\n2 %,5.125\n\342\210\2223%,\357\274\22600\n"};
    for (size_t k = 0; k < sizeof forms / sizeof *forms; k++) {
        assert_ok(read_text(forms[k]));
        assert_clean_table();
    }
}

/* The command's tests supply such a locale, if the system has none. */
TEST(the_locale_of_the_program_makes_no_difference) {
    if (setlocale(LC_ALL, "de_DE.UTF-8") == NULL) {
        skip();
    }
    assert_string_equal(localeconv()->decimal_point, ",");
    files_as_people_save_them_give_the_clean_table(NULL);
    assert_ok(read_with("x\n-9.5\n\"1,200.5\"\n",
                        (lr_table_options){',', .missing_marks = "-9.50"}));
    setlocale(LC_ALL, "C");
    assert_true(isnan(column("x")->values[0]));
    assert_close(column("x")->values[1], 1200.5, 0);
}

TEST(a_letter_that_waits_for_an_accent_is_not_lost) {
    assert_ok(read_with("x\nba", (lr_table_options){.encoding = "CP1258"}));
    assert_string_equal(column("x")->words[0], "ba");
    assert_ok(read_with("x\n\340", (lr_table_options){.encoding = "CP1255"}));
    assert_string_equal(column("x")->words[0], "\327\220");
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

TEST(text_and_missing_values_are_kept) {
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

TEST(a_blank_line_is_a_row_only_in_a_single_column) {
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

static void assert_reads(const char *contents, double first, double second) {
    assert_ok(read_text(contents));
    assert_int_equal(table.rows, 2);
    assert_int_equal(column("y")->kind, LR_NUMBERS);
    assert_all_close(column("y")->values, VECTOR(first, second), 2, 0);
}

TEST(a_number_or_its_column_settles_a_thousands_separator) {
    assert_reads("x,y\n1,\"1,234\"\n2,\"-1,200.5\"\n", 1234, -1200.5);
    assert_reads("x,y\n1.5,\"1,234\"\n2,7\n", 1234, 7);
    assert_reads("x\ty\n1\t1,001\n2\t2.5\n", 1001, 2.5);
    assert_reads("x\ty\n1\t1,234,567\n2\t8,000\n", 1234567, 8000);
    assert_reads("x;y\n1;1.234\n2;1.200,5\n", 1234, 1200.5);
    assert_reads("x;y\n1;1,234\n2;1\302\240200,5\n", 1.234, 1200.5);
    assert_reads("x,y\n1,1'200.5\n2,\"12,34,567\"\n", 1200.5, 1234567);
    assert_unclear("x,y\n1,2.5\n2,\"1,23\"\n", "\"1,23\" is not a number");
    assert_unclear("x,y\n1,2.5\n2,\"1234,567\"\n", "is not a number");
    assert_unclear("x,y\n1,2.5\n2,\"0,123\"\n", "is not a number");
    assert_unclear("x\ty\n1\t1,234\n2\t1.234\n", "different decimal mark");
}

TEST(a_number_too_small_for_a_double_is_zero) {
    assert_reads("x,y\n1,1e-400\n2,-1e-400\n", 0, 0);
    assert_reads("x,y\n1,5e-324\n2,1e-999\n", 0x1p-1074, 0);
}

TEST(a_column_must_keep_to_one_scale) {
    assert_unclear("x,y\n1,0.12\n2,13%\n", "line 3, column 2 (y): \"13%\"");
    assert_unclear("x,y\n1,2020-01-01\n2,2021\n", "is a date, though");
    assert_unclear("x,y\n1,2\n2,(3)\n", "may be a negative number");
    assert_ok(read_text("x,y\n1,5%\n2,none\n"));
    assert_int_equal(column("y")->kind, LR_TEXT);
    assert_string_equal(column("y")->words[0], "5%");
}

/* The counts are R's, from as.numeric(as.Date(...)). */
TEST(a_date_is_a_count_of_days) {
    assert_reads("x,y\n1,1969-12-31\n2,2000-02-29\n", -1, 11016);
    assert_reads("x,y\n1,1900/03/01\n2,31.01.2024\n", -25508, 19753);
    assert_reads("x,y\n1,14 Mar 2021\n2,\"July 4, 1776\"\n", 18700, -70672);
    assert_reads("x,y\n1,1970-01-02 06:00\n2,1970-01-01T12:00:00Z\n", 1.25, .5);
    assert_reads("x,y\n1,02/01/1970\n2,31/01/1970\n", 1, 30);
    assert_reads("x,y\n1,2/1/1970\n2,1/31/1970\n", 31, 30);
    assert_true(column("y")->dates);
    assert_ok(read_text("x,y\n1,2/1/1970\n2,3/1/1970\n"));
    assert_contains(column("y")->problem, "day may be first or second");
    assert_unclear("x,y\n1,1900-02-27\n1,1900-02-28\n2,1900-02-29\n",
                   "\"1900-02-29\" is not a date");
}

TEST(true_and_false_are_both_words_and_numbers) {
    assert_reads("x,y\n1,True\n2,FALSE\n", 1, 0);
    assert_true(column("y")->logical);
    assert_string_equal(column("y")->words[0], "True");
    assert_unclear("x,y\n1,TRUE\n2,0\n", "\"TRUE\" is not a number");
}

static lr_status add_up(const lr_table *piece, void *sum, lr_error *err) {
    const lr_table_column *y = lr_find_column(piece, "y");
    if (y->kind != LR_NUMBERS) {
        return LR_FAIL(err, LR_INVALID, "%s", y->problem);
    }
    for (size_t i = 0; i < piece->rows; i++) {
        *(double *)sum += y->values[i];
    }
    return LR_OK;
}

/* The cell that settles the comma comes after this many others. */
static lr_status scan_thousands(int before, double *sum) {
    FILE *file = tmpfile();
    fputs("x\ty\n", file);
    for (int i = 0; i <= 100000; i++) {
        fputs(i == before ? "1\t0.5\n" : "1\t2,000\n", file);
    }
    rewind(file);
    lr_status status =
        lr_scan_table(file, (lr_table_options){0}, add_up, sum, &why);
    fclose(file);
    return status;
}

TEST(a_number_that_was_handed_on_wrongly_is_refused) {
    double sum = 0;
    assert_ok(scan_thousands(50, &sum));
    assert_close(sum, 200000000.5, 0);
    assert_fails(scan_thousands(100000, &sum), "line 2, column 2 (y)");
}

/* The second row of y is this level, or else is missing. */
static void assert_level(const char *contents, const char *marks,
                         const char *level) {
    assert_ok(read_with(contents, (lr_table_options){.missing_marks = marks}));
    const lr_table_column *y = column("y");
    assert_null(y->doubt);
    assert_int_not_equal(y->kind, LR_UNCLEAR);
    assert_true(isnan(y->values[1]));
    const char *word = y->words != NULL ? y->words[1] : NULL;
    assert_string_equal(word ? word : "missing", level ? level : "missing");
    assert_true((word == NULL) == (level == NULL));
}

TEST(a_mark_is_missing_unless_its_company_makes_it_a_level) {
    assert_level("x,y\n1,2\n2,?\n", NULL, NULL);
    assert_level("x,y\n1,*\n2,**\n3,4\n", NULL, NULL);
    assert_level("x,y\n1,oak\n2,..\n", NULL, NULL);
    assert_level("x,y\n1,oak\n2,***\n", NULL, NULL);
    assert_level("x,y\n1,**\n2,***\n", NULL, "***");
    assert_level("x,y\n1,++\n2,--\n", NULL, "--");
    assert_level("x,y\n1,+\n2,-\n", NULL, "-");
    assert_unclear("x,y\n1,2\n2,-\n", "zero or for a missing value");
}

TEST(na_among_two_letter_codes_is_in_doubt) {
    assert_ok(read_text("x,y\n1,EU\n2,NA\n3,SA\n"));
    assert_contains(column("y")->doubt->message, "line 3, column y: \"NA\"");
    assert_level("x,y\n1,EU\n2,NA\n3,SA\n", "", "NA");
    assert_level("x,y\n1,EU\n2,NA\n3,SA\n", "NA", NULL);
    assert_level("x,y\n1,\"EU\"\n2,NA\n", NULL, NULL);
    assert_level("x,y\n1,\"EU\"\n2,\"NA\"\n", NULL, "NA");
    assert_level("x,y\n1,AB\n2,NA\n3,A\n", NULL, NULL);
    assert_level("x,y\n1,TA\n2,NA\n3,Gd\n", NULL, NULL);
}

TEST(a_list_of_marks_replaces_the_usual_ones) {
    assert_level("x,y\n1,2.5\n2,-999.0\n3,4\n", "-, -999", NULL);
    assert_level("x,y\n1,2.5\n2,-\n", "-, -999", NULL);
    assert_level("x,y\n1,2.5\n2,\n", "", NULL);
    assert_level("x,y\n1,oak\n2,?\n", "NA", "?");
}

static bool is_known(const char *name, const char *mark, const void *level) {
    return strcmp(name, "y") == 0 && strcmp(mark, level) == 0;
}

TEST(a_caller_may_know_that_a_mark_is_a_level) {
    lr_table_options options = {.keep_text = {"y"}, .is_level = is_known};
    options.level_context = "NA";
    assert_ok(read_with("x,y\nNA,NA\n1,?\n", options));
    assert_string_equal(column("y")->words[0], "NA");
    assert_null(column("y")->words[1]);
    assert_true(isnan(column("x")->values[0]));
    options.level_context = "True";
    assert_ok(read_with("x,y\n1,TRUE\n", options));
    assert_string_equal(column("y")->words[0], "True");
}

TEST(a_list_of_people_is_taken_as_it_stands) {
    const lr_table_options all = {.all_text = true};
    assert_ok(read_with("#,a,b,c\n# 1,?,5%,TRUE\n\nNote: none,,,\n", all));
    assert_int_equal(table.rows, 2);
    assert_string_equal(column("a")->words[0], "?");
    for (size_t j = 0; j < 4; j++) {
        assert_int_equal(table.columns[j].kind, LR_TEXT);
    }
    assert_ok(read_with("full name\nAda 1\nBo 2\n", all));
    assert_string_equal(column("full name")->words[1], "Bo 2");
}

TEST(a_header_may_look_like_a_comment) {
    assert_reads("# of visits,y\n1,5\n2,6\n", 5, 6);
    assert_reads("# a, b, c\n# of visits,y\n#N/A,5\n2,6\n", 5, 6);
    assert_reads("# of visits  y\n1            5\n2            6\n", 5, 6);
    assert_close(column("# of visits")->values[1], 2, 0);
    assert_reads("#,y\n#1,5\n#2,6\n", 5, 6);
    assert_ok(read_text("# of visits,y\nfew,NA\nmany,6\n"));
    assert_string_equal(column("# of visits")->words[0], "few");
    assert_fails(read_text("#  mean of\n1 2 3\n4 5 6\n"), "line 2 has numbers");
}

TEST(names_may_be_years_below_a_title_of_two_cells) {
    assert_reads("\"From\",\"Us\",\n\n\"Updated\",\"2024-06-28\",\n\n"
                 "\"y\",\"2020\",\"2021\",\n\"5\",\"\",\"1\",\n"
                 "\"6\",\"2\",\"3\",\n",
                 5, 6);
}

TEST(spaces_within_a_cell_do_not_split_it) {
    assert_reads("town name   y\nNew Ross    5\nEly         6\n", 5, 6);
    assert_string_equal(column("town name")->words[0], "New Ross");
    assert_reads("y\n1 000\n2 000\n", 1000, 2000);
    assert_reads("Our big trial\nx, z, y\n1, 2, 5\n3, 4, 6\n", 5, 6);
    assert_reads("x z y\n1  5\n3 4 6\n", 5, 6);
    assert_ok(read_text("town name\nNew Ross\nSan Jose\n"));
    assert_int_equal(table.count, 1);
    assert_ok(read_with("the finish\n2. Dipped\n3. Baked\n",
                        (lr_table_options){.keep_text = {"the finish"}}));
    assert_int_equal(table.count, 1);
}

TEST(a_damaged_row_is_not_a_note) {
    assert_fails(read_text("x,y\n1,2\n3,4\n\n5\n"), "line 5 has 1 cells");
    assert_fails(read_text("x,y\n1,2\n3,4\nSource: us\n"), "line 4 has 1");
    assert_fails(read_text("x,y\n1,2\n\nPart two\n3,4\n"), "line 4 has 1");
    assert_unclear("x,y\n1,2\n\n3,4o\n", "line 4, column 2");
    assert_ok(read_text("g,y\na,2\n\nPart two: hills,\nb,4\n\nc,\n"));
    assert_int_equal(table.rows, 4);
    assert_null(table.notes.first);
    assert_reads("g,y\na,2\nb,4\n,\nData from our own survey,\nEnd,\n", 2, 4);
    assert_contains(table.notes.first->text, "from line 5, were left out");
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
    assert_fails(read_text("x\n\364\220\200\200\n"), "line 2 is not UTF-8");
    assert_fails(read_text("x,\370\210\200\200\200\n"), "line 1 is not UTF-8");
    assert_fails(read_text("x,y\n\355\240\200,2\n"), "line 2 is not UTF-8");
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

/* Seven bytes a row, so that a line's ending straddles the first two blocks. */
TEST(a_file_of_several_blocks_is_read_whole) {
    assert_ok(read_repeated("x,y\r\n", "\303\251,12\r\n", 760000));
    assert_int_equal(table.rows, 760000);
    for (size_t i = 0; i < table.rows; i++) {
        assert_string_equal(table.columns[0].words[i], "\303\251");
        assert_close(table.columns[1].values[i], 12, 0);
    }
}

/* A character of four bytes starts this far before the end of a block. The name
 * UTF8 sends it through iconv. */
TEST(a_character_may_straddle_two_blocks) {
    for (int k = 0; k < 10; k++) {
        FILE *file = tmpfile();
        fputs("x\n", file);
        for (int i = 0; i < 32; i++) {
            fprintf(file, "%*s\n", 32767 - (i > 0 ? 0 : 2 + k / 2), "a");
        }
        fputs("\360\237\214\261\n", file);
        lr_table_options o = {',', .encoding = k % 2 ? "UTF8" : NULL};
        assert_ok(read_from(file, o));
        assert_string_equal(column("x")->words[32], "\360\237\214\261");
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

static const char *pick(lr_random *rng, const char *const *list) {
    size_t count = 1;
    while (list[count] != NULL) {
        count++;
    }
    return list[lr_below(rng, count)];
}

#define PICK(rng, ...) pick(rng, (const char *[]){__VA_ARGS__, NULL})

typedef struct {
    const char *delimiter, *end, *quote, *minus, *point, *thousands, *unit;
    const char *mark, *above, *below;
} habits;

static habits draw_habits(lr_random *rng) {
    habits h;
    h.delimiter = PICK(rng, ",", ";", "\t", "|", " ", "    ");
    h.end = PICK(rng, "\n", "\r\n", "\r");
    h.minus = PICK(rng, "-", "\342\210\222");
    h.point = *h.delimiter == ',' ? "." : PICK(rng, ".", ",");
    h.thousands = PICK(rng, "", *h.point == '.' ? "," : ".", "'", "\302\240");
    h.quote = *h.thousands == *h.delimiter ? "\"" : PICK(rng, "", "\"");
    h.unit = PICK(rng, "", "%");
    h.mark = PICK(rng, "NA", "?", ".", "..", ":", "***");
    h.above = PICK(rng, "", "# one, two, three\n# a;b|c\n", "A title\n\n");
    h.below = PICK(rng, "", "\nSource: a survey, of 2016\nAll rights kept\n");
    return h;
}

static void write_hundredths(FILE *file, long n, habits h) {
    long whole = labs(n) / 100;
    fprintf(file, "%s%s", h.quote, n < 0 ? h.minus : "");
    if (whole >= 1000) {
        fprintf(file, "%ld%s%03ld", whole / 1000, h.thousands, whole % 1000);
    } else {
        fprintf(file, "%ld", whole);
    }
    fprintf(file, "%s%02ld%s%s", h.point, labs(n) % 100, h.unit, h.quote);
}

TEST(a_random_table_reads_back_the_same_in_any_dialect) {
    lr_random rng = lr_random_seed(20);
    for (int trial = 0; trial < 300; trial++) {
        habits h = draw_habits(&rng);
        const char *d = h.delimiter, *g[6];
        double x[6][2];
        size_t missing = lr_below(&rng, 12);
        FILE *file = tmpfile();
        fprintf(file, "%sg%sx%sy%s", h.above, d, d, h.end);
        for (size_t k = 0; k < 12; k++) {
            if (k % 2 == 0) {
                fputs(g[k / 2] = PICK(&rng, "oak", "1Story", "+", "-"), file);
            }
            long n = (long)lr_below(&rng, 1000000) - 500000;
            x[k / 2][k % 2] = (double)n / 100;
            fprintf(file, "%s%s", d, k == missing ? h.mark : "");
            if (k != missing) {
                write_hundredths(file, n, h);
            }
            fputs(k % 2 ? h.end : "", file);
        }
        fprintf(file, "%s%s", *h.below ? h.end : "", h.below);
        assert_ok(read_from(file, (lr_table_options){0}));
        assert_true(table.rows == 6 && table.count == 3);
        for (size_t k = 0; k < 12; k++) {
            const lr_table_column *c = column(k % 2 ? "y" : "x");
            assert_int_equal(c->kind, LR_NUMBERS);
            assert_true(k == missing ? isnan(c->values[k / 2])
                                     : c->values[k / 2] == x[k / 2][k % 2]);
            assert_string_equal(column("g")->words[k / 2], g[k / 2]);
        }
    }
}
