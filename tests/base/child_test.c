// Starting another program, feeding it, and learning how it ended.
#include "base/child.h"

#include "base/os/replace.h"
#include "support/check.h"
#include "support/subprocess.h"

#include <errno.h>
#include <string.h>

TEST(a_child_takes_its_input_and_its_last_whole_line_is_kept) {
    Child child;
    assert_true(child_start(&child, ARGS("cat")));
    const char *input = "first\nsecond\n\nunfinished";
    assert_true(child_feed(&child, input, strlen(input)));
    assert_true(child_finish(&child));
    assert_string_equal(child.last_line, "second");
}

TEST(a_child_that_fails_leaves_its_message) {
    Child child;
    assert_true(child_start(&child, ARGS("sh", "-c", "echo why >&2; exit 3")));
    AWAIT(child_has_ended(&child));
    assert_false(child.succeeded);
    assert_string_equal(child.last_line, "why");
}

TEST(feeding_a_child_that_has_gone_fails_without_a_signal) {
    static const char more_than_a_buffer[1 << 24];
    Child child;
    assert_true(child_start(&child, ARGS("true")));
    assert_false(child_feed(&child, more_than_a_buffer, sizeof more_than_a_buffer));
    assert_true(child_finish(&child));
}

TEST(a_child_that_prints_much_before_it_reads_can_still_be_fed) {
    static const char more_than_a_buffer[1 << 22];
    Child child;
    assert_true(child_start(&child, ARGS("sh", "-c", "yes | head -c 500000; wc -c")));
    assert_true(child_feed(&child, more_than_a_buffer, sizeof more_than_a_buffer));
    assert_true(child_finish(&child));
    assert_string_equal(child.last_line, "4194304");
}

TEST(a_child_can_be_interrupted_though_it_was_started_while_interrupts_were_held) {
    const OsInterruptHold hold = os_hold_interrupts();
    Child child;
    assert_true(child_start(&child, ARGS("cat")));
    os_release_interrupts(hold);
    child_interrupt(&child);
    AWAIT(child_has_ended(&child));
    assert_false(child.succeeded);
}

TEST(an_interrupt_ends_a_child_that_would_wait_for_ever) {
    Child child;
    assert_true(child_start(&child, ARGS("cat")));
    assert_false(child_has_ended(&child));
    child_interrupt(&child);
    AWAIT(child_has_ended(&child));
    assert_false(child.succeeded);
}

TEST(a_missing_program_says_so_and_leaves_no_child) {
    Child child;
    assert_false(child_start(&child, ARGS("pendula-no-such-program")));
    assert_int_equal(errno, ENOENT);
    assert_true(child_has_ended(&child));
    assert_false(child_finish(&child));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_takes_its_input_and_its_last_whole_line_is_kept),
        cmocka_unit_test(a_child_that_fails_leaves_its_message),
        cmocka_unit_test(feeding_a_child_that_has_gone_fails_without_a_signal),
        cmocka_unit_test(a_child_that_prints_much_before_it_reads_can_still_be_fed),
        cmocka_unit_test(
            a_child_can_be_interrupted_though_it_was_started_while_interrupts_were_held),
        cmocka_unit_test(an_interrupt_ends_a_child_that_would_wait_for_ever),
        cmocka_unit_test(a_missing_program_says_so_and_leaves_no_child),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
