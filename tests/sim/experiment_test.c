// An experiment: playing, rewinding, restarting and changing in mid-swing.
#include "sim/experiment.h"

#include "physics/fixture.h"

static const State *shown_state(const Experiment *experiment, Role role) {
    return &experiment->shown.moment.motions[role].state;
}

static void assert_same_motion(const Experiment *a, const Experiment *b) {
    assert_near(a->shown.moment.t, b->shown.moment.t, 0);
    for (Role role = 0; role < run_shown_count(&a->run); role++) {
        assert_near(two_link_separation(shown_state(a, role), shown_state(b, role)), 0, 0);
        assert_near(a->shown.moment.motions[role].heat, b->shown.moment.motions[role].heat, 0);
    }
    assert_near(a->shown.moment.parted, b->shown.moment.parted, 0);
    assert_near(a->shown.moment.horizon, b->shown.moment.horizon, 0);
    assert_near(a->shown.moment.energy_error, b->shown.moment.energy_error, 0);
    assert_int_equal(a->history.end, b->history.end);
    assert_int_equal(a->separation.count, b->separation.count);
}

static Experiment *experiment_until(const char *text, double t) {
    const Scene scene = check_scene(text);
    Experiment *experiment = experiment_create(&scene);
    assert_true(experiment_advance(experiment, t));
    return experiment;
}

TEST(the_frame_rate_does_not_change_the_motion) {
    static const int rates[] = {30, 60, 144};
    Experiment *whole = experiment_until("twin=side", 20);
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Experiment *framed = experiment_until("twin=side", 0);
        for (int frame = 1; frame <= 20 * rates[i]; frame++) {
            experiment_advance(framed, (double)frame / rates[i]);
        }
        assert_same_motion(framed, whole);
        experiment_destroy(framed);
    }
    experiment_destroy(whole);
}

TEST(playing_on_from_a_rewind_repeats_every_bit) {
    static const char *const scenes[] = {"twin=side",
                                         "twin=side\ntwin_method=cartesian\nfriction1=0.01",
                                         "method=linear", "dt=0.003"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Experiment *unbroken = experiment_until(scenes[i], 30);
        Experiment *rewound = experiment_until(scenes[i], 20);
        experiment_seek(rewound, 3.204);
        assert_near(rewound->shown.moment.t, 3.2, 0.002);
        // Only the small-angle motion has parted from its check copy so soon.
        assert_true(isinf(rewound->shown.moment.horizon) || rewound->scene.method == METHOD_LINEAR);
        experiment_advance(rewound, 30);
        assert_same_motion(rewound, unbroken);
        experiment_destroy(rewound);
        experiment_destroy(unbroken);
    }
}

TEST(a_restart_equals_a_fresh_start) {
    const char *text = "twin=overlay\nfriction1=0.2";
    Experiment *fresh = experiment_until(text, 1);
    Experiment *used = experiment_until(text, 9);
    experiment_clear(used);
    experiment_restart(used, &used->scene);
    experiment_advance(used, 1);
    assert_same_motion(used, fresh);
    assert_near(used->trails_from, 0, 0);
    assert_int_equal(used->earlier_runs[0].count, 0);
    experiment_destroy(used);
    experiment_destroy(fresh);
}

TEST(a_change_in_mid_swing_is_marked_and_stops_rewinding) {
    Experiment *experiment = experiment_until("twin=side", 8);
    experiment_seek(experiment, 5);
    experiment_advance(experiment, 5.003);
    const State before = *shown_state(experiment, ROLE_A);
    Scene scene = experiment->scene;
    scene.length[1] = 0.5;
    Error error;
    assert_true(experiment_change(experiment, &scene, &error));
    assert_near(two_link_separation(shown_state(experiment, ROLE_A), &before), 0, 0);
    const Pose pose = experiment->shown.readings[ROLE_A].pose;
    assert_near(hypot(pose.place[1].x - pose.place[0].x, pose.place[1].y - pose.place[0].y), 0.5,
                1e-12);
    assert_near(experiment->changes[0], 5.003, 1e-9);
    assert_near(experiment_latest(experiment).t, 5.003, 1e-9);

    experiment_advance(experiment, 7);
    experiment_seek(experiment, 1);
    assert_near(experiment->shown.moment.t, 5.003, 1e-9);
    assert_near(two_link_separation(shown_state(experiment, ROLE_A), &before), 0, 0);
    experiment_destroy(experiment);
}

TEST(times_between_steps_lie_on_the_motion) {
    Experiment *coarse = experiment_until("format=1", 2);
    Experiment *fine = experiment_until("dt=0.0001", 1.2345);
    experiment_show(coarse, 1.2345);
    assert_near(shown_state(coarse, ROLE_A)->q[0], shown_state(fine, ROLE_A)->q[0], 1e-6);
    assert_near(shown_state(coarse, ROLE_A)->q[1], shown_state(fine, ROLE_A)->q[1], 1e-6);
    experiment_destroy(fine);
    experiment_destroy(coarse);
}

TEST(a_long_run_keeps_ten_minutes_to_rewind_and_all_of_its_separation) {
    Experiment *experiment = experiment_until("twin=side\ntheta1=20\ndt=0.01", 1500);
    assert_true(experiment_earliest_time(experiment) <= 900 &&
                experiment_earliest_time(experiment) > 0);
    experiment_seek(experiment, 0);
    assert_near(experiment->shown.moment.t, experiment_earliest_time(experiment), 0);
    assert_near(experiment->separation.points[0].t, 0, 0);
    assert_near(experiment->separation.points[experiment->separation.count - 1].t, 1500, 1);
    experiment_destroy(experiment);
}

TEST(earlier_nudges_stay_as_labelled_curves) {
    Experiment *experiment = experiment_until("twin=side", 5);
    Scene scene = experiment->scene;
    // As in a drag of the slider: the runs between are too short to keep.
    for (int i = 0; i < 3; i++) {
        scene.nudge *= 10;
        experiment_restart(experiment, &scene);
    }
    assert_contains(experiment->earlier_runs[0].label.s, "0.001°");
    assert_int_equal(experiment->earlier_runs[0].count, 501);
    assert_int_equal(experiment->earlier_runs[1].count, 0);
    experiment_destroy(experiment);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frame_rate_does_not_change_the_motion),
        cmocka_unit_test(playing_on_from_a_rewind_repeats_every_bit),
        cmocka_unit_test(a_restart_equals_a_fresh_start),
        cmocka_unit_test(a_change_in_mid_swing_is_marked_and_stops_rewinding),
        cmocka_unit_test(times_between_steps_lie_on_the_motion),
        cmocka_unit_test(a_long_run_keeps_ten_minutes_to_rewind_and_all_of_its_separation),
        cmocka_unit_test(earlier_nudges_stay_as_labelled_curves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
