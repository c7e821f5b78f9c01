// Running out of memory ends the program as any failure does.
#include "base/memory.h"

#include "support/check.h"
#include "support/subprocess.h"

#include <stdlib.h>

static const char *const this_program = BUILD_DIR "/tests/base-memory";

static void expect_out_of_memory(const char *how) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome =
        subprocess_run(&sandbox, (Launch){this_program, ARGS(how),
                                          ARGS("ASAN_OPTIONS=allocator_may_return_null=1")});
    assert_exit(&outcome, 1);
    assert_contains(outcome.err, "pendula: out of memory\n");
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(a_block_that_cannot_be_had_gives_a_message_and_exit_code_1) {
    expect_out_of_memory("zeroed");
}

TEST(so_does_a_size_that_overflows) {
    expect_out_of_memory("reserve");
}

int main(int argc, char **argv) {
    if (argc > 1) {
        size_t capacity = 0;
        const size_t too_many = SIZE_MAX / 8 + 2; // times 8, it wraps round to 8
        free(argv[1][0] == 'z' ? memory_zeroed(too_many, 8)
                               : memory_reserve(NULL, &capacity, too_many, 8));
        return 0;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_that_cannot_be_had_gives_a_message_and_exit_code_1),
        cmocka_unit_test(so_does_a_size_that_overflows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
