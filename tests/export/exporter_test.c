// The window's background exports, without the window.
#include "app/exporter.h"
#include "support/check.h"
#include "support/pdf.h"
#include "support/table.h"

#include <stdlib.h>

typedef struct {
    Sandbox sandbox;
    Experiment *experiment;
    Analyzer *analyzer;
    Exporter *exporter;
    Error report; // the last that the exporter gave
} Setup;

static Setup setup_at(double t) {
    const Scene scene = check_scene("dt = 0.01\ntheta1 = 20\ntheta2 = 20");
    const Setup setup = {.sandbox = sandbox_create(),
                         .experiment = experiment_create(&scene),
                         .analyzer = analyzer_create(1),
                         .exporter = exporter_create()};
    setenv("HOME", setup.sandbox.home.s, 1);
    assert_true(experiment_advance(setup.experiment, t));
    return setup;
}

static void setup_destroy(Setup *setup) {
    exporter_destroy(setup->exporter);
    analyzer_destroy(setup->analyzer);
    experiment_destroy(setup->experiment);
    sandbox_destroy(&setup->sandbox);
}

static bool start(Setup *setup, const char *name, const char *extension) {
    const Action action = {.kind = ACTION_EXPORT_AS,
                           .export = {text_format("%s", name), extension, {640, 360}}};
    const Subject subject = {.experiment = setup->experiment, .analyzer = setup->analyzer};
    return exporter_start(setup->exporter, &action, &subject, &setup->report);
}

static const char *finish(Setup *setup) {
    ExportStatus status;
    AWAIT(exporter_update(setup->exporter, &status, &setup->report));
    assert_false(status.running);
    assert_int_equal(setup->report.kind, ERROR_NONE);
    return setup->report.message;
}

static void expect_times(const Setup *setup, const char *name, double from, double to) {
    char *text = sandbox_read(&setup->sandbox, name, NULL);
    Table table = table_parse(text);
    assert_near(table_number(&table, 0, "t_s"), from, 1e-9);
    assert_near(table_number(&table, table.rows - 1, "t_s"), to, 1e-9);
    assert_int_equal(table.rows, lround((to - from) * 100) + 1);
    table_destroy(&table);
    free(text);
}

TEST(a_table_ends_at_the_shown_time_whatever_happens_meanwhile) {
    Setup setup = setup_at(30);
    experiment_seek(setup.experiment, 20);
    assert_true(start(&setup, " a ", ".csv"));
    assert_false(start(&setup, "b", ".csv"));
    assert_contains(setup.report.message, "under way");
    const Scene scene = setup.experiment->scene;
    experiment_restart(setup.experiment, &scene);
    assert_contains(finish(&setup), sandbox_path(&setup.sandbox, "Pendula/a.csv").s);
    expect_times(&setup, "Pendula/a.csv", 0, 20);
    setup_destroy(&setup);
}

TEST(a_long_table_can_be_cancelled_and_says_when_its_start_has_expired) {
    Setup setup = setup_at(700);
    assert_true(start(&setup, "a", ".csv"));
    exporter_cancel(setup.exporter);
    assert_contains(finish(&setup), "cancelled");
    assert_int_equal(sandbox_count(&setup.sandbox, "Pendula"), 0);

    assert_true(start(&setup, "a", ".csv"));
    const double from = 700 - (HISTORY_KEPT - 1) * RUN_SAMPLE_S;
    assert_contains(finish(&setup), text_format("from %.2f s on", from).s);
    expect_times(&setup, "Pendula/a.csv", from, 700);
    setup_destroy(&setup);
}

TEST(a_name_in_use_gets_a_number_and_none_leaves_the_folder) {
    Setup setup = setup_at(1);
    sandbox_make_folder(&setup.sandbox, "Pendula");
    sandbox_write(&setup.sandbox, "Pendula/a.pdf", "precious");
    sandbox_make_folder(&setup.sandbox, "Pendula/a 2.pdf");
    assert_true(start(&setup, "a", ".pdf"));
    assert_contains(finish(&setup), "Pendula/a 3.pdf");
    sandbox_assert_text(&setup.sandbox, "Pendula/a.pdf", "precious");
    for (const char *const *name = ARGS("", "  ", "../a", "a/b", ".a", "a\nb"); *name; name++) {
        assert_false(start(&setup, *name, ".pdf"));
        assert_contains(setup.report.message, "A name cannot");
    }
    assert_int_equal(sandbox_count(&setup.sandbox, "Pendula"), 3);
    setup_destroy(&setup);
}

TEST(a_file_that_appears_meanwhile_is_kept_and_so_is_the_export_even_on_quitting) {
    Setup setup = setup_at(300);
    assert_true(start(&setup, "a", ".csv"));
    sandbox_write(&setup.sandbox, "Pendula/a.csv", "precious");
    assert_contains(finish(&setup), "Pendula/a 2.csv");

    assert_true(start(&setup, "a", ".csv"));
    sandbox_write(&setup.sandbox, "Pendula/a 3.csv", "precious too");
    exporter_destroy(setup.exporter);
    setup.exporter = exporter_create();
    sandbox_assert_text(&setup.sandbox, "Pendula/a.csv", "precious");
    expect_times(&setup, "Pendula/a 2.csv", 0, 300);
    sandbox_assert_text(&setup.sandbox, "Pendula/a 3.csv", "precious too");
    expect_times(&setup, "Pendula/a 4.csv", 0, 300);
    assert_int_equal(sandbox_count(&setup.sandbox, "Pendula"), 4);
    setup_destroy(&setup);
}

TEST(a_failure_names_the_file_that_was_asked_for) {
    Setup setup = setup_at(1);
    sandbox_write(&setup.sandbox, "Pendula", "not a folder");
    assert_false(start(&setup, "a", ".csv"));
    assert_contains(setup.report.message, "Pendula/a.csv: ");
    setup_destroy(&setup);
}

TEST(a_handout_needs_its_lesson_only_at_the_start) {
    Setup setup = setup_at(1);
    static const char text[] = "[step 1]\ncaption = One\ncloud = 100\npause_at = 1\n";
    Lesson lesson;
    assert_true(lesson_parse(&lesson, text, sizeof text - 1, "a", NULL, &setup.report));
    const Action action = {.kind = ACTION_EXPORT_AS,
                           .export = {{"a"}, ".pdf", .paper = PAPER_A4, .handout = HANDOUT_KEY}};
    const Subject subject = {.experiment = setup.experiment, .lesson = &lesson};
    assert_true(exporter_start(setup.exporter, &action, &subject, &setup.report));
    lesson_destroy(&lesson);
    assert_contains(finish(&setup), "Pendula/a.pdf");
    pdf_assert_text(&setup.sandbox, "Pendula/a.pdf", ARGS("One", "After 1 s"), NULL);
    setup_destroy(&setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_ends_at_the_shown_time_whatever_happens_meanwhile),
        cmocka_unit_test(a_long_table_can_be_cancelled_and_says_when_its_start_has_expired),
        cmocka_unit_test(a_name_in_use_gets_a_number_and_none_leaves_the_folder),
        cmocka_unit_test(
            a_file_that_appears_meanwhile_is_kept_and_so_is_the_export_even_on_quitting),
        cmocka_unit_test(a_failure_names_the_file_that_was_asked_for),
        cmocka_unit_test(a_handout_needs_its_lesson_only_at_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
