/* Tangled from chapters/appendices/reports.nw; edit that file. Checksum 1744600104. */
#include "support/check.h"
#include <jansson.h>
#include <linreg/report.h>

TEST(bytes_that_are_not_utf8_are_shown_as_question_marks) {
    lr_report report = {.model.target = "caf\351 \303\251"};
    LR_NOTE(&report.warnings, &lab, "%.2s\n", "a\303\251");
    FILE *file = tmpfile();
    assert_ok(lr_write_json(&report, file, &why));
    rewind(file);
    json_t *root = json_loadf(file, 0, NULL);
    const char *target, *warning;
    int failed = json_unpack(root, "{s:s, s:[s]}", "target", &target,
                             "warnings", &warning);
    assert_int_equal(failed, 0);
    assert_string_equal(target, "caf? \303\251");
    assert_string_equal(warning, "a?\n");
    json_decref(root);
    fclose(file);
}
