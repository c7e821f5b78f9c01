// What is no table, or too large a one, gets a message that says what to do.
#include "base/memory.h"
#include "recording/table/made_table.h"
#include "support/check.h"

#include <string.h>

static void refused(Made made, const char *part) {
    made_refused(made, recording_options_none(), QUESTION_NONE, part);
}

static Made repeated(const char *start, const char *piece, size_t count) {
    Made made = made_text(start);
    const size_t length = strlen(piece);
    made.s = memory_reserve(made.s, &made.capacity, made.length + count * length + 1, 1);
    for (size_t i = 0; i < count; i++, made.length += length) {
        memcpy(made.s + made.length, piece, length + 1);
    }
    return made;
}

TEST(binary_files_say_what_to_save) {
    refused(made_text("PK\x03\x04mimetype"), "Save its sheet as CSV");
    refused(made_text("\xD0\xCF\x11\xE0\xA1\xB1"), "Excel workbook");
    refused(made_text("\x1F\x8B\x08"), "Unpack it");
    Made matlab = made_text("MATLAB 5.0 MAT-file. 1,2");
    matlab.s[19] = '\0';
    refused(matlab, "not a text file");
}

TEST(text_without_measurements_is_refused) {
    refused(made_text(""), "empty");
    refused(made_text(" \r\n\n"), "empty");
    refused(made_text("t,theta1,theta2\n"), "no rows of numbers");
    refused(made_table("t,theta1,theta2\n", "t,,"), "hold no numbers");
}

TEST(a_mistake_is_named_with_its_line) {
    static const char *const mistakes[] = {"1.2.3", "0.5x", "abc", "1e",
                                           "0x10",  "1 2",  "=B2", "1:30"};
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Made made = made_table("Title\r\n\r\nt,theta1,theta2\r\n", "t,a,b");
        made_add(&made, "2.40,0.1,%s\n", mistakes[i]);
        refused(made, "swing.csv:124: '");
    }
    refused(made_table("t,theta1,theta2\n0,1,oops\n", "t,a,b"), "swing.csv:2: 'oops' in column 3");
    Made made = made_table("theta1,theta2\n", "a,b");
    made_add(&made, "about 0.5,0.1\n");
    refused(made, "swing.csv:122: 'about 0.5' in column 1");
}

TEST(commas_that_are_also_decimal_marks_are_not_guessed_at) {
    refused(made_text("t,x,y\n0,000E0,9,167E1,-2,671E2\n1,666E-2,9,182E1,-2,669E2\n"),
            "semicolons or tabs");
    refused(made_text("t,theta\n0,00,0,52\n0,01,0,51\n0,02,-0,49\n"), "semicolons or tabs");
}

TEST(the_limits_are_stated) {
    refused(repeated("t,angle\n", "1,2\n", TABLE_MAX_ROWS + 1), "more than a million rows");
    refused(repeated("", "1,", 100000), "more than 256 columns");
    // Its size alone refuses it, so there need be no bytes.
    Made large = made_text("");
    large.length = TABLE_MAX_BYTES + 1;
    refused(large, "larger than 128 MB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(binary_files_say_what_to_save),
        cmocka_unit_test(text_without_measurements_is_refused),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(commas_that_are_also_decimal_marks_are_not_guessed_at),
        cmocka_unit_test(the_limits_are_stated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
