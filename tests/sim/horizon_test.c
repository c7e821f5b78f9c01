// The horizon: measured, estimated or cautious, and precise motions through a rewind.
#include "sim/experiment.h"

#include "physics/reference_rows.h"

static Run checked_run(const char *keys, double t) {
    const Scene scene = scene_with(keys);
    Run run = run_start(&scene, true);
    run_to(&run, t);
    return run;
}

TEST(a_measured_horizon_is_where_the_truth_parts) {
    Table truth = table_reference("horizons.csv");
    for (int row = 0; row < truth.rows; row++) {
        const Run run = checked_run(table_text(&truth, row, "scene"), 20);
        assert_int_equal(run_horizon_kind(&run, ROLE_A), HORIZON_MEASURED);
        assert_near(run.now.horizon, table_number(&truth, row, "horizon_s"), 0.005);
    }
    table_destroy(&truth);
}

TEST(the_twin_is_measured_against_its_own_truth) {
    const Run run = checked_run("theta1=157 theta2=-60 twin=side nudge=-6", 20);
    assert_near(run.now.twin_horizon, 18.026, 0.005); // as in horizons.csv
}

// The truth is tabulated every 0.25 s, so the motion is lost within that before the first wrong
// row.
TEST(a_precise_motion_is_true_up_to_its_horizon_and_lost_within_six_seconds) {
    Table truth = table_reference("precise-ends.csv");
    for (int row = 0; row < truth.rows;) {
        const char *keys = table_text(&truth, row, "scene");
        Run run = checked_run(text_format("method=precise %s", keys).s, 0);
        double lost = INFINITY;
        for (; row < truth.rows && strcmp(table_text(&truth, row, "scene"), keys) == 0; row++) {
            const State exact = {.q = {table_number(&truth, row, "theta1_rad"),
                                       table_number(&truth, row, "theta2_rad")}};
            run_to(&run, table_number(&truth, row, "t_s"));
            if (state_parted(state_angles(2), &motion_a(&run)->state, &exact)) {
                lost = fmin(lost, run.now.t);
            }
        }
        assert_int_equal(run_horizon_kind(&run, ROLE_A), HORIZON_CAUTIOUS);
        assert_true(run.now.horizon <= lost - 0.25 && lost <= run.now.horizon + 6);
    }
    table_destroy(&truth);
}

TEST(it_is_an_estimate_where_the_precise_method_is_absent_or_costly) {
    static const char *const scenes[] = {"drive_torque=1", "system=chain", "system=spring",
                                         "m1=0.01", "m1=0.01 dt=0.001"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Run run = checked_run(scenes[i], 0);
        assert_int_equal(run_horizon_kind(&run, ROLE_A), HORIZON_ESTIMATED);
        assert_near(run.pendulums[ROLE_CHECK].dt, run.pendulums[ROLE_A].dt / 2, 0);
    }
}

TEST(a_drive_in_mid_swing_makes_it_an_estimate_until_the_restart) {
    Scene scene = scene_with("theta1=30 theta2=30");
    Experiment *experiment = experiment_create(&scene);
    static const struct {
        double torque;
        HorizonKind kind;
    } changes[] = {{0, HORIZON_MEASURED}, {1, HORIZON_ESTIMATED}, {0, HORIZON_ESTIMATED}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Error error;
        experiment_advance(experiment, i + 1);
        scene.drive_torque = changes[i].torque;
        scene.mass[1] += 0.5;
        assert_true(experiment_change(experiment, &scene, &error));
        assert_int_equal(run_horizon_kind(&experiment->run, ROLE_A), changes[i].kind);
    }
    experiment_advance(experiment, 5);
    experiment_seek(experiment, 4);
    experiment_advance(experiment, 6);
    assert_true(isinf(experiment->run.now.horizon));
    experiment_restart(experiment, &scene);
    assert_int_equal(run_horizon_kind(&experiment->run, ROLE_A), HORIZON_MEASURED);
    experiment_destroy(experiment);
}

// Every digit that is carried, of the hidden copies too.
static void assert_same_knots(const Run *a, const Run *b) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Motion *one = &a->now.motions[role];
        const Motion *other = &b->now.motions[role];
        assert_memory_equal(&one->state, &other->state, sizeof(State));
        assert_near(one->heat, other->heat, 0);
        assert_memory_equal(&one->precise.t, &other->precise.t, sizeof(DoubleDouble));
        assert_memory_equal(&one->precise.knot, &other->precise.knot,
                            offsetof(PreciseKnot, has_begun));
    }
}

static void change_mass(Experiment *experiment) {
    Scene scene = experiment->scene;
    Error error;
    scene.mass[1] = 1.5;
    assert_true(experiment_change(experiment, &scene, &error));
}

TEST(precise_motions_repeat_every_bit_after_rewinds_and_changes) {
    const Scene scene = scene_with("twin=side twin_method=precise friction1=0.01");
    Experiment *unbroken = experiment_create(&scene);
    experiment_advance(unbroken, 0.75);
    change_mass(unbroken);
    experiment_advance(unbroken, 2);

    Experiment *rewound = experiment_create(&scene);
    experiment_advance(rewound, 1.5);
    experiment_seek(rewound, 0.75);
    change_mass(rewound);
    experiment_advance(rewound, 2);
    static const double times[] = {0.75, 0.76, 0.95, 0.96, 1.27, 1.99};
    for (int i = 0; i < COUNT_OF(times); i++) {
        Experiment *copy = experiment_copy(rewound);
        experiment_seek(copy, times[i]);
        experiment_advance(copy, 2);
        assert_same_knots(&copy->run, &unbroken->run);
        experiment_destroy(copy);
    }
    experiment_destroy(rewound);
    experiment_destroy(unbroken);
}

TEST(the_oldest_point_of_a_full_series_repeats_every_bit) {
    const Scene scene = scene_with("method=precise");
    Run run = run_start(&scene, false);
    Series series = {0};
    series_restart(&series, &run.pendulums[ROLE_A], SERIES_MARGIN + 70);
    while (series.end < 2 * series.capacity + 17) {
        series_append(&series, run.now.t, motion_a(&run));
        run_advance(&run, run.now.ticks + 1);
    }
    Run again = run;
    again.now.ticks = series_first(&series) - SERIES_MARGIN;
    again.now.motions[ROLE_A] = series_motion(&series, again.now.ticks);
    run_advance(&again, run.now.ticks);
    assert_same_knots(&again, &run);
    series_destroy(&series);
}

TEST(a_change_that_is_too_quick_for_precise_is_refused) {
    Scene scene = scene_with("method=precise");
    Experiment *experiment = experiment_create(&scene);
    experiment_advance(experiment, 1);
    scene.g = 0;
    scene.mass[0] = 0.001;
    Error error;
    assert_false(experiment_change(experiment, &scene, &error));
    assert_contains(error.message, "too quick");
    experiment_destroy(experiment);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_measured_horizon_is_where_the_truth_parts),
        cmocka_unit_test(the_twin_is_measured_against_its_own_truth),
        cmocka_unit_test(a_precise_motion_is_true_up_to_its_horizon_and_lost_within_six_seconds),
        cmocka_unit_test(it_is_an_estimate_where_the_precise_method_is_absent_or_costly),
        cmocka_unit_test(a_drive_in_mid_swing_makes_it_an_estimate_until_the_restart),
        cmocka_unit_test(precise_motions_repeat_every_bit_after_rewinds_and_changes),
        cmocka_unit_test(the_oldest_point_of_a_full_series_repeats_every_bit),
        cmocka_unit_test(a_change_that_is_too_quick_for_precise_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
