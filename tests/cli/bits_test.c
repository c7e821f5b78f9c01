// The pinned hashes. CI runs this from gcc and clang, in debug and release.
#include "pinned/pinned.h"
#include "support/check.h"
#include "support/cli.h"

#include <string.h>

TEST(every_build_prints_the_same_tables) {
    const Sandbox sandbox = sandbox_create();
    for (int i = 0; i < PINNED_COMMANDS; i++) {
        print_message("%s\n", pinned_commands[i].arguments[0]);
        Outcome outcome = cli_ok(&sandbox, pinned_commands[i].arguments);
        assert_int_equal(pinned_hash(outcome.out, strlen(outcome.out)), pinned_commands[i].hash);
        outcome_destroy(&outcome);
    }
    sandbox_destroy(&sandbox);
}

TEST(every_build_computes_the_same_motions) {
    for (int i = 0; i < PINNED_RESULTS; i++) {
        print_message("%s\n", pinned_results[i].name);
        assert_int_equal(pinned_results[i].compute(), pinned_results[i].hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_build_prints_the_same_tables),
        cmocka_unit_test(every_build_computes_the_same_motions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
