// UTF-8 strings, and the messages that are built from them.
#include "base/text.h"

#include "base/error.h"
#include "support/check.h"

#include <string.h>

TEST(text_that_does_not_fit_is_cut_between_characters) {
    const char *whole = "aθ−😀aθ−😀";
    for (size_t size = 1; size <= strlen(whole) + 1; size++) {
        char buffer[32] = "";
        text_append(buffer, size, "%s", whole);
        assert_in_range(strlen(buffer), size > 5 ? size - 5 : 0, size - 1);
        assert_int_equal(text_valid_length(buffer, strlen(buffer)), strlen(buffer));
        assert_memory_equal(buffer, whole, strlen(buffer));
        assert_true(size <= strlen(whole) || strcmp(buffer, whole) == 0);
    }
}

TEST(comparisons_ignore_the_case_of_ascii_letters) {
    assert_true(text_same("Theta1", "tHETA1"));
    assert_false(text_same("theta", "theta1"));
    assert_true(text_starts("Step 1", "step"));
    assert_false(text_starts("ste", "step"));
    assert_true(text_ends("A.PNG", ".png"));
    assert_false(text_ends("png", ".png"));
}

TEST(trimming_takes_every_kind_of_space_and_no_part_of_a_letter) {
    // The last byte of à is that of a no-break space.
    static const char *const cases[][2] = {{" \t a b \r\n", "a b"},
                                           {"\u00a0 a\u00a0b \u00a0", "a\u00a0b"},
                                           {"voilà", "voilà"},
                                           {"\f \u00a0", ""},
                                           {"", ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text text = text_format("%s", cases[i][0]);
        assert_string_equal(text_trim(text.s), cases[i][1]);
    }
}

TEST(malformed_utf8_is_found_at_its_first_byte) {
    // From RFC 3629: a stray tail, a cut character, an overlong form, a surrogate, past U+10FFFF.
    static const char *const faults[] = {"\x80",         "\xe2\x88",         "\xc0\xaf",
                                         "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xb0 C"};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        char text[8192] = "θ";
        memset(text + 2, 'a', 5000); // longer than the decoder's buffer
        text_append(text, sizeof text, "%s", faults[i]);
        assert_int_equal(text_valid_length(text, strlen(text)), 5002);
    }
}

TEST(one_typing_mistake_is_one_step_away) {
    assert_int_equal(text_distance("theta1", "THETA1"), 0);
    assert_int_equal(text_distance("theta1", "thet1"), 1);
    assert_int_equal(text_distance("theta1", "thetta1"), 1);
    assert_int_equal(text_distance("theta1", "HTeta1"), 1);
    assert_int_equal(text_distance("kitten", "sitting"), 3);
    assert_int_equal(text_distance("", "abc"), 3);
}

TEST(places_go_in_front_of_an_error_and_keep_its_exit_code) {
    Error error;
    assert_false(error_input(&error, "%s is wrong", "100%s"));
    assert_false(error_place(&error, "m%d", 1));
    assert_false(error_place(&error, "a.ini:3"));
    assert_string_equal(error.message, "a.ini:3: m1: 100%s is wrong");
    assert_int_equal(error.kind, 2);
    assert_false(error_failed(&error, "full"));
    assert_int_equal(error.kind, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_that_does_not_fit_is_cut_between_characters),
        cmocka_unit_test(comparisons_ignore_the_case_of_ascii_letters),
        cmocka_unit_test(trimming_takes_every_kind_of_space_and_no_part_of_a_letter),
        cmocka_unit_test(malformed_utf8_is_found_at_its_first_byte),
        cmocka_unit_test(one_typing_mistake_is_one_step_away),
        cmocka_unit_test(places_go_in_front_of_an_error_and_keep_its_exit_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
