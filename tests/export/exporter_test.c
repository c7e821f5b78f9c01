// The window's background exports, without the window.
#include "app/exporter.h"
#include "support/check.h"
#include "support/subprocess.h"
#include "support/table.h"

#include <stdlib.h>

typedef struct {
    Sandbox sandbox;
    Experiment *experiment;
    Analyzer *analyzer;
    Exporter *exporter;
    Error said;
} Bench;

static Bench bench_at(double t) {
    const Scene scene = check_scene("dt = 0.01\ntheta1 = 20\ntheta2 = 20");
    const Bench bench = {sandbox_create(), experiment_create(&scene), analyzer_create(1),
                         exporter_create()};
    setenv("HOME", bench.sandbox.home.s, 1);
    assert_true(experiment_advance(bench.experiment, t));
    return bench;
}

static void bench_destroy(Bench *bench) {
    exporter_destroy(bench->exporter);
    analyzer_destroy(bench->analyzer);
    experiment_destroy(bench->experiment);
    sandbox_destroy(&bench->sandbox);
}

static bool start(Bench *bench, const char *name, const char *extension) {
    const Action action = {ACTION_EXPORT_AS,
                           .export = {text_format("%s", name), extension, {640, 360}}};
    return exporter_start(bench->exporter, &action, &(Subject){bench->experiment, bench->analyzer},
                          &bench->said);
}

static const char *finish(Bench *bench) {
    ExportStatus status;
    AWAIT(exporter_update(bench->exporter, &status, &bench->said));
    assert_false(status.running);
    assert_int_equal(bench->said.kind, ERROR_NONE);
    return bench->said.message;
}

static void expect_times(const Bench *bench, const char *name, double from, double to) {
    char *text = sandbox_read(&bench->sandbox, name, NULL);
    Table table = table_parse(text);
    assert_near(table_number(&table, 0, "t_s"), from, 1e-9);
    assert_near(table_number(&table, table.rows - 1, "t_s"), to, 1e-9);
    assert_int_equal(table.rows, lround((to - from) * 100) + 1);
    table_destroy(&table);
    free(text);
}

TEST(a_table_ends_at_the_shown_time_whatever_happens_meanwhile) {
    Bench bench = bench_at(30);
    experiment_seek(bench.experiment, 20);
    assert_true(start(&bench, " a ", ".csv"));
    assert_false(start(&bench, "b", ".csv"));
    assert_contains(bench.said.message, "under way");
    const Scene scene = bench.experiment->scene;
    experiment_restart(bench.experiment, &scene);
    assert_contains(finish(&bench), sandbox_path(&bench.sandbox, "Pendula/a.csv").s);
    expect_times(&bench, "Pendula/a.csv", 0, 20);
    bench_destroy(&bench);
}

TEST(a_long_table_can_be_cancelled_and_says_when_its_start_has_expired) {
    Bench bench = bench_at(700);
    assert_true(start(&bench, "a", ".csv"));
    exporter_cancel(bench.exporter);
    assert_contains(finish(&bench), "cancelled");
    assert_int_equal(sandbox_count(&bench.sandbox, "Pendula"), 0);

    assert_true(start(&bench, "a", ".csv"));
    const double from = 700 - (HISTORY_KEPT - 1) * RUN_SAMPLE_S;
    assert_contains(finish(&bench), text_format("from %.2f s on", from).s);
    expect_times(&bench, "Pendula/a.csv", from, 700);
    bench_destroy(&bench);
}

TEST(a_name_in_use_gets_a_number_and_none_leaves_the_folder) {
    Bench bench = bench_at(1);
    sandbox_make_folder(&bench.sandbox, "Pendula");
    sandbox_write(&bench.sandbox, "Pendula/a.pdf", "precious");
    sandbox_make_folder(&bench.sandbox, "Pendula/a 2.pdf");
    assert_true(start(&bench, "a", ".pdf"));
    assert_contains(finish(&bench), "Pendula/a 3.pdf");
    sandbox_assert_text(&bench.sandbox, "Pendula/a.pdf", "precious");
    for (const char *const *name = ARGS("", "  ", "../a", "a/b", ".a", "a\nb"); *name; name++) {
        assert_false(start(&bench, *name, ".pdf"));
        assert_contains(bench.said.message, "A name cannot");
    }
    assert_int_equal(sandbox_count(&bench.sandbox, "Pendula"), 3);
    bench_destroy(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_ends_at_the_shown_time_whatever_happens_meanwhile),
        cmocka_unit_test(a_long_table_can_be_cancelled_and_says_when_its_start_has_expired),
        cmocka_unit_test(a_name_in_use_gets_a_number_and_none_leaves_the_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
