// `pendula bifurcation` with a drive.
#include "support/check.h"
#include "support/cli.h"
#include "support/table.h"

TEST(it_prints_the_doublings_and_none_for_those_out_of_range) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome =
        cli_ok(&sandbox, ARGS("bifurcation", "period-doubling", "--to=96", "--count=3"));
    assert_near(cli_number(&outcome, "doubling1"), 94.716, 0.03);
    assert_near(cli_number(&outcome, "doubling2"), 95.870, 0.03);
    assert_contains(outcome.out, "onset = none\n");
    assert_contains(outcome.out, "doubling3 = none\ngap_ratio = none\nfirst_period = 1\n");
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

// The range starts with no drive at all, which takes another loop of the kernels.
static Outcome table_with(const Sandbox *sandbox, const char *threads, const char *simd) {
    const Launch launch = {.program = PENDULA,
                           .arguments = ARGS("bifurcation", "period-doubling", "--from=0",
                                             "--to=98.153", "--count=11", "-o", "-", threads),
                           .environment = ARGS(simd)};
    const Outcome outcome = subprocess_run(sandbox, launch);
    assert_exit(&outcome, 0);
    return outcome;
}

TEST(its_table_has_the_period_and_depends_on_no_thread_or_instruction_set) {
    const Sandbox sandbox = sandbox_create();
    Outcome narrow = table_with(&sandbox, "--threads=1", "PENDULA_SIMD=scalar");
    Outcome wide = table_with(&sandbox, "--threads=3", "PENDULA_SIMD=avx512");
    assert_string_equal(narrow.out, wide.out);
    Table table = table_parse(wide.out);
    assert_near(table_number(&table, 0, "period"), 1, 0);
    assert_string_equal(table_text(&table, table.rows - 1, "period"), "");
    assert_true(table_number(&table, table.rows - 1, "lambda1_per_s") > 0.5);
    table_destroy(&table);
    outcome_destroy(&narrow);
    outcome_destroy(&wide);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_prints_the_doublings_and_none_for_those_out_of_range),
        cmocka_unit_test(its_table_has_the_period_and_depends_on_no_thread_or_instruction_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
