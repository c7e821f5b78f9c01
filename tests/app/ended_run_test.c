// Undo brings back the run that the latest change ended. The reference is a run that was never
// changed.
#include "app/app_edit.h"
#include "app/key_edit.h"
#include "app/recorder.h"
#include "support/check.h"
#include "support/table.h"
#include "support/visit.h"

#include <stdlib.h>

typedef struct {
    Sandbox sandbox;
    Visit visit;
    Experiment *experiment; // the app's
    Experiment *unchanged;
} Bench;

// Played to `end`, and then rewound to `t` (s).
static Bench bench_open(double end, double t) {
    Bench bench = {.sandbox = sandbox_create()};
    bench.visit = visit_start(&bench.sandbox);
    const Scene scene = check_scene("dt = 0.01\ntheta1 = 30\ntheta2 = 10\ntwin = side");
    assert_true(app_edit(bench.visit.app, &scene, EFFECT_RESTART));
    bench.experiment = bench.visit.app->player.experiment;
    bench.unchanged = experiment_create(&scene);
    assert_true(experiment_advance(bench.experiment, end));
    assert_true(experiment_advance(bench.unchanged, end));
    experiment_seek(bench.experiment, t);
    return bench;
}

static void bench_close(Bench *bench) {
    experiment_destroy(bench->unchanged);
    visit_quit(&bench->visit);
    sandbox_destroy(&bench->sandbox);
}

static void assert_unchanged_from(const Bench *bench, int64_t first) {
    const History *history = &bench->experiment->history;
    const History *expected = &bench->unchanged->history;
    assert_int_equal(history->first, first);
    assert_int_equal(history->end, expected->end);
    for (int64_t i = first; i < expected->end; i++) {
        const Sample sample = history_sample(history, i);
        const Sample other = history_sample(expected, i);
        assert_memory_equal(&sample.moment.motions[ROLE_B].state,
                            &other.moment.motions[ROLE_B].state, sizeof(State));
        assert_near(sample.readings[ROLE_A].energy.kinetic, other.readings[ROLE_A].energy.kinetic,
                    0);
    }
    assert_int_equal(bench->experiment->change_count, 0);
    assert_int_equal(bench->experiment->separation.count, bench->unchanged->separation.count);
}

TEST(undoing_a_drag_brings_back_the_past_and_what_followed_the_rewind) {
    Bench bench = bench_open(20, 5);
    App *app = bench.visit.app;
    app->gesture++;
    for (int i = 1; i <= 10; i++) {
        key_edit_set(app, KEY_M2, 1 + i);
        experiment_advance(bench.experiment, 5 + 0.3 * i);
    }
    visit_set(&bench.visit, KEY_SPEED, 2);
    app_undo(app, -1);
    assert_near(bench.experiment->run.now.t, 8, 1e-9);
    const uint64_t revisions = bench.experiment->revisions;
    app_undo(app, -1);

    assert_near(app_scene(app)->mass[1], 1, 0);
    assert_near(bench.experiment->shown.moment.t, 5, 1e-9);
    assert_near(experiment_earliest_time(bench.experiment), 0, 0);
    assert_true(bench.experiment->revisions > revisions); // or the plots keep the changed motion
    assert_unchanged_from(&bench, 0);
    experiment_advance(bench.experiment, 25);
    experiment_advance(bench.unchanged, 25);
    assert_unchanged_from(&bench, 0);
    bench_close(&bench);
}

TEST(so_does_undoing_a_change_that_restarted_and_undoing_a_redo) {
    static const struct {
        Key key;
        double t;
    } cases[] = {{KEY_M2, 0}, {KEY_THETA1, 5}, {KEY_G, 20}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Bench bench = bench_open(20, cases[i].t);
        visit_set(&bench.visit, cases[i].key, 3);
        app_undo(bench.visit.app, -1);
        assert_unchanged_from(&bench, 0);
        app_undo(bench.visit.app, 1);
        assert_near(key_get(app_scene(bench.visit.app), cases[i].key), 3, 0);
        app_undo(bench.visit.app, -1);
        assert_unchanged_from(&bench, 0);
        assert_near(bench.experiment->shown.moment.t, cases[i].t, 1e-9);
        bench_close(&bench);
    }
}

TEST(a_refused_change_does_not_count_as_the_latest) {
    Bench bench = bench_open(20, 5);
    visit_set(&bench.visit, KEY_M2, 3);
    Scene scene = *app_scene(bench.visit.app);
    scene.centre[1] = 0; // a body with no inertia about its hinge
    bench.visit.app->gesture++;
    assert_false(app_edit(bench.visit.app, &scene, EFFECT_NONE));
    app_undo(bench.visit.app, -1);
    assert_unchanged_from(&bench, 0);
    bench_close(&bench);
}

TEST(after_a_restart_undo_brings_back_only_the_values) {
    Bench bench = bench_open(20, 5);
    visit_set(&bench.visit, KEY_M2, 3);
    visit_press(&bench.visit, SDLK_r, 0);
    app_undo(bench.visit.app, -1);
    assert_near(app_scene(bench.visit.app)->mass[1], 1, 0);
    assert_near(experiment_latest_time(bench.experiment), 0, 0);
    bench_close(&bench);
}

static void play_recorded(Bench *bench, Recorder *recorder, int from, int to) {
    Error error;
    for (int t = from; t <= to; t += 10) {
        experiment_advance(bench->experiment, t);
        assert_true(recorder_follow(recorder, bench->experiment, &error));
    }
}

TEST(a_full_history_comes_back_and_the_record_holds_no_undone_motion) {
    Bench bench = bench_open(0, 0);
    const Path path = sandbox_path(&bench.sandbox, "r.csv");
    Recorder recorder;
    Error error;
    assert_true(recorder_open(&recorder, path.s, CSV_COMMA, &error));
    play_recorded(&bench, &recorder, 0, 650);
    visit_set(&bench.visit, KEY_M2, 3);
    play_recorded(&bench, &recorder, 650, 700);
    const int64_t first = bench.experiment->history.first;
    app_undo(bench.visit.app, -1);
    experiment_advance(bench.unchanged, 650);
    assert_unchanged_from(&bench, first);

    assert_true(recorder_finish(&recorder, bench.experiment, &error));
    char *text = sandbox_read(&bench.sandbox, "r.csv", NULL);
    Table table = table_parse(text);
    assert_int_equal(table.rows, 65001);
    assert_near(table_number(&table, 65000, "theta2_rad"),
                bench.unchanged->run.now.motions[ROLE_A].state.q[1], 0);
    table_destroy(&table);
    free(text);
    bench_close(&bench);
}

TEST(a_change_that_has_left_the_history_is_undone_where_the_run_is) {
    Bench bench = bench_open(5, 5);
    visit_set(&bench.visit, KEY_M2, 3);
    experiment_advance(bench.experiment, 630);
    app_undo(bench.visit.app, -1);
    assert_near(app_scene(bench.visit.app)->mass[1], 1, 0);
    assert_near(bench.experiment->run.now.t, 630, 1e-9);
    bench_close(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undoing_a_drag_brings_back_the_past_and_what_followed_the_rewind),
        cmocka_unit_test(so_does_undoing_a_change_that_restarted_and_undoing_a_redo),
        cmocka_unit_test(a_refused_change_does_not_count_as_the_latest),
        cmocka_unit_test(after_a_restart_undo_brings_back_only_the_values),
        cmocka_unit_test(a_full_history_comes_back_and_the_record_holds_no_undone_motion),
        cmocka_unit_test(a_change_that_has_left_the_history_is_undone_where_the_run_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
