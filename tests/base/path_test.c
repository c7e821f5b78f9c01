// Paths as text, by this system's rules. tests/ports checks those of Windows.
#include "base/path.h"

#include "support/check.h"

TEST(a_folder_and_a_name_are_joined_by_one_slash) {
    assert_string_equal(path_join("a", "b").s, "a/b");
    assert_string_equal(path_join("a/", "b").s, "a/b");
    assert_string_equal(path_join("/", "b").s, "/b");
}

TEST(only_a_slash_ends_a_folder) {
    assert_string_equal(path_file_name("a/b/c.ini"), "c.ini");
    assert_string_equal(path_file_name("C:a\\b.ini"), "C:a\\b.ini");
}

TEST(the_name_offered_for_a_title_is_accepted) {
    const Text name = path_name_from_title(".. Why? 1/2: a\\b");
    assert_string_equal(name.s, "Why? 1-2: a-b");
    Error error;
    assert_true(path_check_name(name.s, 80, &error));
    assert_true(path_check_name("CON", 80, &error));
    assert_string_equal(path_name_from_title(". .").s, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_and_a_name_are_joined_by_one_slash),
        cmocka_unit_test(only_a_slash_ends_a_folder),
        cmocka_unit_test(the_name_offered_for_a_title_is_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
