// `ring` and `throw`, and which commands suit which system.
#include "base/util.h"
#include "support/check.h"
#include "support/cli.h"
#include "support/pixels.h"
#include "support/table.h"

TEST(ring_lists_every_strike_that_it_counts) {
    const Sandbox sandbox = sandbox_create();
    Outcome results = cli_ok(&sandbox, ARGS("ring", "bell", "-o", "strikes.csv"));
    Outcome piped = cli_ok(&sandbox, ARGS("ring", "bell", "--twin", "side", "-o", "-"));
    sandbox_assert_text(&sandbox, "strikes.csv", piped.out);
    Table table = table_parse(piped.out);
    Table reference = table_reference("bell.csv");
    assert_near(cli_number(&results, "strikes"), table.rows, 0);
    assert_near(cli_number(&results, "silent_l1_m"), 0.196541, 5e-7);
    for (int row = 0; row < reference.rows; row++) {
        for (int column = 0; column < reference.columns; column++) {
            const char *name = reference.cells[column];
            assert_near(table_number(&table, row, name), table_number(&reference, row, name), 1e-6);
        }
    }
    table_destroy(&table);
    table_destroy(&reference);
    outcome_destroy(&results);
    outcome_destroy(&piped);
    sandbox_destroy(&sandbox);
}

TEST(throw_prints_the_reference_figures) {
    const Sandbox sandbox = sandbox_create();
    Table reference = table_reference("trebuchet.csv");
    Outcome outcome = cli_ok(&sandbox, ARGS("throw", "trebuchet", "--release", "30"));
    for (int i = 0; i < reference.columns; i++) {
        const char *name = reference.cells[i];
        assert_near(cli_number(&outcome, name) / table_number(&reference, 1, name), 1, 1e-6);
    }
    assert_string_equal(cli_text(&outcome, "verdict").s, "sound");
    assert_string_equal(outcome.err, "");
    outcome_destroy(&outcome);
    outcome = cli_ok(&sandbox, ARGS("throw", "trebuchet"));
    assert_true(cli_number(&outcome, "range_m") > table_number(&reference, 1, "range_m"));
    outcome_destroy(&outcome);
    table_destroy(&reference);
    sandbox_destroy(&sandbox);
}

static void check_verdict(const char *const *arguments, const char *verdict, const char *warning) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome = cli_ok(&sandbox, arguments);
    assert_string_equal(cli_text(&outcome, "verdict").s, verdict);
    assert_contains(outcome.err, warning);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(throw_says_what_would_go_wrong) {
    check_verdict(ARGS("throw", "trebuchet", "--pivot-height", "4"), "ground", "hit the ground");
    check_verdict(ARGS("throw", "trebuchet", "--theta2=-120"), "slack", "go slack");
    check_verdict(ARGS("throw", "trebuchet", "--m1", "10", "--theta1", "5", "--theta2", "5",
                       "--pivot-height", "9", "--release=-90"),
                  "unreleased", "never releases");
    check_verdict(ARGS("throw", "trebuchet", "--m1", "20"), "unreleased", "forward throw");
    check_verdict(ARGS("throw", "trebuchet", "--release", "90"), "backward", "behind the pivot");
    check_verdict(
        ARGS("throw", "trebuchet", "--c1=-3", "--theta1=-80", "--theta2=75", "--pivot-height=2.5"),
        "ground", "The beam would hit the ground");
    check_verdict(ARGS("throw", "trebuchet", "--dt=0.1", "--g=80"), "undecided", "too large");
}

TEST(a_whole_turn_in_a_start_angle_changes_no_digit_of_a_throw) {
    static const char *const turned[] = {"--theta1=315", "--theta2=420", "--theta2=-300"};
    const Sandbox sandbox = sandbox_create();
    Outcome plain = cli_ok(&sandbox, ARGS("throw", "trebuchet"));
    for (int i = 0; i < COUNT_OF(turned); i++) {
        Outcome outcome = cli_ok(&sandbox, ARGS("throw", "trebuchet", turned[i]));
        assert_string_equal(outcome.out, plain.out);
        outcome_destroy(&outcome);
    }
    outcome_destroy(&plain);
    sandbox_destroy(&sandbox);
}

TEST(a_push_at_the_start_counts_as_input) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome = cli_ok(&sandbox, ARGS("throw", "trebuchet", "--omega1=-300"));
    // The weight falls 1 + cos 45° m. With the sling not turning, the shot moves with the tip.
    const double stored = 500 * 9.81 * (1 + sqrt(0.5));
    const double pushed = 0.5 * (500 * 1 * 1 + 5 * 4 * 4) * pow(radians(300), 2);
    const double kinetic = 0.5 * 5 * pow(cli_number(&outcome, "speed_m_s"), 2);
    assert_near(cli_number(&outcome, "efficiency"), kinetic / (stored + pushed), 1e-12);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(ring_says_when_its_figures_do_not_hold) {
    static const struct {
        const char *options[4], *warning;
    } cases[] = {
        {{"--l1=0.1965", "--duration=60"}, "in spite of the silent hinge"},
        {{"--g=0.001", "--duration=200"}, "strikes are missed"},
        {{"--restitution=1", "--duration=100", "--theta1=150", "--theta2=150"}, "only typical"}};
    const Sandbox sandbox = sandbox_create();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *const *o = cases[i].options;
        Outcome outcome = cli_ok(&sandbox, ARGS("ring", "bell", o[0], o[1], o[2], o[3]));
        assert_contains(outcome.err, cases[i].warning);
        outcome_destroy(&outcome);
    }
    Outcome outcome = cli_ok(&sandbox, ARGS("ring", "bell"));
    assert_string_equal(outcome.err, "");
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(commands_refuse_scenes_that_they_cannot_describe) {
    const Sandbox sandbox = sandbox_create();
    cli_refuses(&sandbox, ARGS("ring", "-o", "x.csv"), 2,
                ARGS("needs a bell", "pendula ring bell"));
    cli_refuses(&sandbox, ARGS("throw", "bell"), 2, ARGS("needs a trebuchet", "system = bell"));
    cli_refuses(&sandbox, ARGS("modes", "--g", "0"), 2, ARGS("without gravity"));
    cli_refuses(&sandbox, ARGS("flipmap", "bell"), 2, ARGS("flip map", "bell"));
    cli_refuses(&sandbox, ARGS("ring", "bell", "--theta2", "0"), 2, ARGS("--theta2", "70° from"));
    cli_refuses(&sandbox, ARGS("ring", "bell", "--duration", "1e9"), 2, ARGS("too many steps"));
    assert_int_equal(sandbox_count(&sandbox, "."), 0);
    sandbox_destroy(&sandbox);
}

TEST(each_command_draws_its_picture) {
    static const struct {
        const char *command, *scene;
        uint32_t colour;
    } cases[] = {{"modes", "beats", PIXEL_A},
                 {"ring", "silent-bell", PIXEL_B},
                 {"throw", "trebuchet", PIXEL_A}};
    const Sandbox sandbox = sandbox_create();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = cli_ok(&sandbox, ARGS(cases[i].command, cases[i].scene, "-o", "p.png"));
        Pixels pixels = pixels_load(sandbox_path(&sandbox, "p.png").s);
        assert_true(pixels_count(&pixels, pixels_whole(&pixels), cases[i].colour, 4) > 100);
        pixels_destroy(&pixels);
        outcome_destroy(&outcome);
    }
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ring_lists_every_strike_that_it_counts),
        cmocka_unit_test(throw_prints_the_reference_figures),
        cmocka_unit_test(throw_says_what_would_go_wrong),
        cmocka_unit_test(a_whole_turn_in_a_start_angle_changes_no_digit_of_a_throw),
        cmocka_unit_test(a_push_at_the_start_counts_as_input),
        cmocka_unit_test(ring_says_when_its_figures_do_not_hold),
        cmocka_unit_test(commands_refuse_scenes_that_they_cannot_describe),
        cmocka_unit_test(each_command_draws_its_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
