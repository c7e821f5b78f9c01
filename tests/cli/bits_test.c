// CI runs this from gcc and clang, in debug and release.
#include "support/check.h"
#include "support/cli.h"

TEST(a_chaotic_minute_gives_one_table_from_every_build) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome = cli_ok(&sandbox, ARGS("run", "--twin=side", "--duration=60", "--every=1"));
    uint64_t hash = UINT64_C(0xcbf29ce484222325); // FNV-1a
    for (const char *c = outcome.out; *c; c++) {
        hash = (hash ^ (unsigned char)*c) * UINT64_C(0x100000001b3);
    }
    // Pinned from the program itself: if it changes, so do the demonstrations people prepared.
    assert_int_equal(hash, UINT64_C(0xa30b153f39504ceb));
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chaotic_minute_gives_one_table_from_every_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
