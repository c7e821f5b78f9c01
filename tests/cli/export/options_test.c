// The options for paper and spreadsheets: --only, --clean, --page, --compare and --csv.
#include "support/check.h"
#include "support/cli.h"
#include "support/pdf.h"
#include "views/common/part.h"

#include <stdlib.h>
#include <string.h>

static void run_ok(const Sandbox *sandbox, const char *const *arguments) {
    Outcome outcome = subprocess_run(sandbox, (Launch){PENDULA, arguments, ARGS(NO_LEAK_CHECK)});
    assert_exit(&outcome, 0);
    outcome_destroy(&outcome);
}

#define SMALL "--title=Mine", "--at=1", "--grid=8", "--count=4", "--duration=2", "-o", "a.pdf"

TEST(every_part_is_drawn_alone_and_differs_from_the_others) {
    const Sandbox sandbox = sandbox_create();
    char *texts[PART_CHOICES] = {0};
    for (int i = 0; i < PART_CHOICES; i++) {
        const Part part = part_choice(i);
        if (part.kind == PART_CHART && part.view == VIEW_SWING) {
            continue;
        }
        // A long step, since the Lyapunov spectrum is taken over 2000 s.
        run_ok(&sandbox, ARGS("render", "twins", "--plots=none", "--dt=0.01", "--only",
                              part_name(part), SMALL));
        texts[i] = pdf_text(&sandbox, "a.pdf");
        assert_null(strstr(texts[i], "Mine"));
        // Only the stage has a scale bar.
        assert_int_equal(strstr(texts[i], "\n1 m\n") != NULL, part.kind == PART_STAGE);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_string_not_equal(texts[i], texts[earlier] ? texts[earlier] : "");
        }
    }
    for (int i = 0; i < PART_CHOICES; i++) {
        free(texts[i]);
    }
    sandbox_destroy(&sandbox);
}

TEST(an_instruments_command_draws_its_own_chart_and_no_other) {
    const Sandbox sandbox = sandbox_create();
    run_ok(&sandbox, ARGS("flipmap", "--grid=8", "--only= Chart", "--page=A4", "-o", "a.pdf"));
    pdf_assert_text(&sandbox, "a.pdf", ARGS("first flip"), ARGS("This start"));
    pdf_assert_info(&sandbox, "a.pdf", "841.89 x 595.276 pts (A4)");
    cli_refuses(&sandbox, ARGS("flipmap", "--only=poincare", "-o", "b.pdf"), 2,
                ARGS("--only", "render"));
    cli_refuses(&sandbox, ARGS("render", "--only=chart", "-o", "b.pdf"), 2, ARGS("no chart"));
    cli_refuses(&sandbox, ARGS("render", "--only=phaze", "-o", "b.pdf"), 2,
                ARGS("--only", "did you mean 'phase'", "allowed: stage"));
    cli_refuses(&sandbox, ARGS("render", "--system=simple", "--only=flipmap", "-o", "b.pdf"), 2,
                ARGS("--only"));
    assert_false(sandbox_has(&sandbox, "b.pdf"));
    sandbox_destroy(&sandbox);
}

TEST(a_clean_picture_has_no_clock_status_or_read_outs) {
    const Sandbox sandbox = sandbox_create();
    const char *const *marks = ARGS("11.20 s", "parted at", "true motion");
    run_ok(&sandbox, ARGS("render", "twins", "--plots=phase", "--at=11.2", "-o", "a.pdf"));
    pdf_assert_text(&sandbox, "a.pdf", marks, NULL);
    run_ok(&sandbox, ARGS("render", "twins", "--plots=phase", "--at=11.2", "--clean",
                          "--size=600x900", "--page=letter", "-o", "a.pdf"));
    pdf_assert_text(&sandbox, "a.pdf", ARGS("Twins", "Phase"), marks);
    pdf_assert_info(&sandbox, "a.pdf", "612 x 792 pts");
    sandbox_destroy(&sandbox);
}

TEST(a_compared_scene_is_named_by_what_differs) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "own.ini", "theta1 = 20\n");
    sandbox_write(&sandbox, "other.ini", "theta1 = 37\n");
    run_ok(&sandbox, ARGS("render", "own.ini", "--compare=other.ini", "--at=1", "-o", "a.pdf"));
    pdf_assert_text(&sandbox, "a.pdf", ARGS("37°"), NULL);
    cli_refuses(&sandbox, ARGS("render", "--compare=absent.ini", "-o", "b.pdf"), 2,
                ARGS("--compare", "absent.ini"));
    sandbox_destroy(&sandbox);
}

TEST(no_file_gives_a_hidden_value_away) {
    const Sandbox sandbox = sandbox_create();
    run_ok(&sandbox, ARGS("flipmap", "--grid=8", "--g=3.217", "--hide=g", "--size=320x180", "-o",
                          "a.png", "-o", "a.pdf"));
    cli_refuses(&sandbox, ARGS("save", "a.png"), 2, ARGS("carries no scene"));
    pdf_assert_text(&sandbox, "a.pdf", ARGS("1 kg"), ARGS("3.2"));
    sandbox_destroy(&sandbox);
}

TEST(every_table_can_have_semicolons_and_decimal_commas) {
    const Sandbox sandbox = sandbox_create();
    static const char *const commands[][2] = {{"run", "twins"},         {"divergence", "chaos"},
                                              {"lyapunov", "chaos"},    {"poincare", "chaos"},
                                              {"bifurcation", "chaos"}, {"flipmap", "chaos"},
                                              {"ring", "bell"},         {"frequencies", "golden"}};
    for (int i = 0; i < COUNT_OF(commands); i++) {
#define TABLE commands[i][0], commands[i][1], "--duration=20", "--grid=4", "--count=3", "--orbits=2"
        Outcome plain = cli_ok(&sandbox, ARGS(TABLE, "-o", "a.csv"));
        Outcome european = cli_ok(&sandbox, ARGS(TABLE, "--csv=Semicolon", "-o", "b.csv"));
        assert_string_equal(european.out, plain.out);
        char *table = sandbox_read(&sandbox, "a.csv", NULL);
        assert_non_null(strchr(table, '.'));
        for (char *mark = strpbrk(table, ",."); mark; mark = strpbrk(mark + 1, ",.")) {
            *mark = *mark == ',' ? ';' : ',';
        }
        sandbox_assert_text(&sandbox, "b.csv", table);
        free(table);
        outcome_destroy(&european);
        outcome_destroy(&plain);
    }
    cli_refuses(&sandbox, ARGS("run", "--csv=tab"), 2, ARGS("--csv", "comma or semicolon"));
    sandbox_destroy(&sandbox);
}

TEST(a_paper_size_needs_a_pdf) {
    const Sandbox sandbox = sandbox_create();
    cli_refuses(&sandbox, ARGS("render", "--page=a4", "-o", "a.svg"), 2, ARGS("--page", ".pdf"));
    assert_false(sandbox_has(&sandbox, "a.svg"));
    run_ok(&sandbox, ARGS("render", "--page=a4", "-o", "a.svg", "-o", "a.pdf"));
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_is_drawn_alone_and_differs_from_the_others),
        cmocka_unit_test(an_instruments_command_draws_its_own_chart_and_no_other),
        cmocka_unit_test(a_clean_picture_has_no_clock_status_or_read_outs),
        cmocka_unit_test(a_compared_scene_is_named_by_what_differs),
        cmocka_unit_test(no_file_gives_a_hidden_value_away),
        cmocka_unit_test(every_table_can_have_semicolons_and_decimal_commas),
        cmocka_unit_test(a_paper_size_needs_a_pdf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
