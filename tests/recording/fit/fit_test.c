// What the fit finds for known pendulums, and the scene that it makes of them.
#include "recording/fit/made.h"
#include "scene/scene_build.h"
#include "scene/scene_check.h"
#include "support/check.h"

static Making making_of(const char *scene) {
    return (Making){.scene = check_scene(scene), .fps = 60, .duration = 5, .noise = 0.005};
}

static Fitted fit_of(const Making *making) {
    Recording recording = made_recording(making);
    const Fitted fitted = made_fit(&recording, NULL);
    recording_destroy(&recording);
    assert_string_equal(fitted.error.message, "");
    return fitted;
}

static FitResult result_of(const Making *making) {
    const Fitted fitted = fit_of(making);
    fit_destroy(fitted.fit);
    return fitted.result;
}

static void assert_same_motion(const Scene *a, const Scene *b, double duration, double tolerance) {
    Making making = {.scene = *a, .fps = 20, .duration = duration};
    Recording first = made_recording(&making);
    making.scene = *b;
    Recording second = made_recording(&making);
    for (size_t i = 0; i < first.count; i++) {
        for (int rod = 0; rod < first.rods; rod++) {
            assert_near(wrapped(first.frames[i].angles[rod] - second.frames[i].angles[rod]), 0,
                        tolerance);
        }
    }
    recording_destroy(&first);
    recording_destroy(&second);
}

TEST(exact_angles_give_the_ratios_of_the_bodies) {
    Making making = making_of(MADE_CHAOTIC);
    making.noise = 0;
    const FitResult result = result_of(&making);
    const double a = 0.0012 + 0.3 * 0.11 * 0.11 + 0.2 * 0.2 * 0.2;
    assert_near(result.b_over_a.value, (0.0006 + 0.2 * 0.09 * 0.09) / a, 1e-5);
    assert_near(result.c_over_a.value, 0.2 * 0.2 * 0.09 / a, 1e-5);
    assert_near(result.d_over_a.value, 9.81 * (0.3 * 0.11 + 0.2 * 0.2) / a, 1e-3);
    assert_near(result.e_over_a.value, 9.81 * 0.2 * 0.09 / a, 1e-3);
    assert_near(result.l1.value, 0.2, 1e-5);
    assert_true(result.l2_is_guess);
}

TEST(the_scene_repeats_the_motion_of_any_bodies) {
    const char *const chaotic = MADE_CHAOTIC;
    const char *const scenes[] = {chaotic,
                                  "bodies=rods\nl2=2\nomega2=200",
                                  "m2=0.002",
                                  "m1=0.1\ntheta1=70\ntheta2=20",
                                  "c1=-0.2\ni1=0.5\nfriction2=0.1", // counterweighted
                                  "system=simple\nbodies=rods\nomega1=400\nfriction1=0.02"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Making making = making_of(scenes[i]);
        making.noise = 0;
        making.has_joints = i % 2 == 1;
        const Scene scene = result_of(&making).scene;
        assert_same_motion(&scene, &making.scene, 1.5, 0.01);
        const ViewKind views[] = {VIEW_MODES, VIEW_DIVERGENCE, VIEW_BIFURCATION, VIEW_EQUATIONS};
        for (int v = 0; v < COUNT_OF(views); v++) {
            Key blamed = KEY_COUNT;
            Error error = {0};
            assert_true(scene_check_view(&scene, views[v], &blamed, &error));
        }
    }
}

TEST(one_rod_has_a_period_and_a_damping) {
    Making making = making_of(MADE_SINGLE);
    making.duration = 20;
    const FitResult result = result_of(&making);
    assert_int_equal(result.rods, 1);
    assert_near(result.period.value, 2 * PI * sqrt(0.8 / 9.81), 0.002);
    assert_near(result.damping.value, 0.03 / (0.8 * 0.8), 0.004);
    assert_true(result.predicts_is_least);
    assert_near(result.predicts, 10, 2);
}

TEST(local_gravity_scales_the_lengths) {
    const Making making = making_of(MADE_SINGLE "g=3.71");
    Recording recording = made_recording(&making);
    RecordingOptions options = recording_options_none();
    options.g = 3.71;
    const Fitted fitted = made_fit(&recording, &options);
    assert_near(fitted.result.l1.value, 0.8, 0.016);
    assert_near(fitted.result.scene.g, 3.71, 0);
    fit_destroy(fitted.fit);
    recording_destroy(&recording);
}

TEST(a_poor_recording_still_gives_the_lengths) {
    Making making = making_of(MADE_CHAOTIC);
    making.has_joints = true;
    making.fps = 29;
    making.duration = 10;
    making.noise = 0.015;
    making.lost = 0.2;
    making.wrong = 0.03;
    making.jitter = 0.5;
    const FitResult result = result_of(&making);
    assert_near(result.l1.value, 0.2, 0.004);
    assert_near(result.l2, 0.17, 0.004);
    assert_false(result.l2_is_guess);
}

TEST(a_dense_log_is_fitted_in_slices) {
    Making making = making_of(MADE_CHAOTIC);
    making.fps = 5000;
    making.duration = 3;
    const Fitted fitted = fit_of(&making);
    assert_near(fitted.result.l1.value, 0.2, 2e-4);
    assert_int_equal(fit_recording(fitted.fit)->count, 15000);
    assert_true(fitted.slices > 100);
    assert_near(fit_progress(fitted.fit), 1, 0);
    fit_destroy(fitted.fit);
}

TEST(friction_that_the_motion_does_not_show_is_zero_and_never_negative) {
    Making making = making_of(MADE_BODIES);
    making.duration = 3;
    int without = 0;
    for (making.seed = 0; making.seed < 4; making.seed++) {
        const Scene scene = result_of(&making).scene;
        assert_true(scene.friction1 >= 0 && scene.friction2 >= 0);
        without += scene.friction1 + scene.friction2 == 0 ? 1 : 0;
    }
    assert_true(without >= 3);
}

TEST(a_hand_is_left_out_before_between_and_after) {
    Making making = making_of(MADE_CHAOTIC);
    making.lifted = 2;
    making.held = 3.13;
    making.duration = 3;
    making.caught = 1.5;
    Recording recording = made_recording(&making);
    making.scene.theta[0] = -100;
    made_add(&recording, &making);
    for (size_t i = 0; i < recording.count; i++) {
        recording.frames[i].take = 0;
    }
    const Fitted fitted = made_fit(&recording, NULL);
    assert_non_null(fitted.fit);
    assert_near(fitted.result.l1.value, 0.2, 0.001);
    assert_near(fitted.result.released_at, 5.13, 0.02);
    assert_near(fitted.result.scene.theta[0], 120, 0.5);
    const double held[] = {1, 4, 9, 11, 13, 18.5};
    State state;
    for (int i = 0; i < COUNT_OF(held); i++) {
        assert_false(fit_state_at(fitted.fit, held[i], &state));
    }
    assert_true(fit_state_at(fitted.fit, 6, &state) && fit_state_at(fitted.fit, 16, &state));
    fit_destroy(fitted.fit);
    recording_destroy(&recording);
}

TEST(the_state_is_nearer_to_the_truth_than_the_measurements) {
    Making making = making_of(MADE_CHAOTIC);
    making.noise = 0.02;
    making.lost = 0.1;
    const Fitted fitted = fit_of(&making);
    const Making exact = {.scene = making.scene, .fps = 97, .duration = 4.9};
    Recording truth = made_recording(&exact);
    double squares = 0;
    for (size_t i = 5; i < truth.count; i++) {
        State state;
        assert_true(fit_state_at(fitted.fit, truth.frames[i].t, &state));
        const double seen = state.q[1] + fitted.result.tilt + fitted.result.skew;
        squares += pow(seen - truth.frames[i].angles[1], 2);
    }
    assert_true(sqrt(squares / (double)truth.count) < 0.01);
    fit_destroy(fitted.fit);
    recording_destroy(&truth);
}

// Chaos multiplies an error at a steady rate, so a finer measurement buys a little more time.
TEST(chaos_is_predicted_for_longer_from_finer_angles) {
    Making making = making_of(MADE_BODIES "theta1=150\ntheta2=150");
    making.duration = 10;
    making.noise = 0.02;
    const FitResult coarse = result_of(&making);
    making.noise = 0.0005;
    const FitResult fine = result_of(&making);
    assert_false(coarse.predicts_is_least || fine.predicts_is_least);
    assert_true(coarse.predicts > 0.2 && fine.predicts > coarse.predicts + 0.3);
}

// A model of the whole would be wrong by half as much, and so seem to predict twice as long.
TEST(predictions_come_from_the_other_half) {
    Making making = making_of("system=simple\nl1=1\ntheta1=30");
    making.duration = 60;
    making.fps = 15;
    Recording recording = made_recording(&making);
    making.scene.length[0] = 1.008;
    made_add(&recording, &making);
    const Fitted fitted = made_fit(&recording, NULL);
    const double slip = 0.004 * sqrt(9.81); // rad of phase a second
    assert_false(fitted.result.predicts_is_least);
    assert_true(fitted.result.predicts < 1.1 * 2 * asin(10.0 / 60) / slip);
    fit_destroy(fitted.fit);
    recording_destroy(&recording);
}

TEST(the_same_recording_gives_the_same_bits) {
    Making making = making_of(MADE_CHAOTIC);
    making.duration = 2;
    const FitResult first = result_of(&making);
    const FitResult second = result_of(&making);
    assert_int_equal(keys_compare(&first.scene, &second.scene), EFFECT_NONE);
    assert_near(first.l1.error, second.l1.error, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_angles_give_the_ratios_of_the_bodies),
        cmocka_unit_test(the_scene_repeats_the_motion_of_any_bodies),
        cmocka_unit_test(one_rod_has_a_period_and_a_damping),
        cmocka_unit_test(local_gravity_scales_the_lengths),
        cmocka_unit_test(a_poor_recording_still_gives_the_lengths),
        cmocka_unit_test(a_dense_log_is_fitted_in_slices),
        cmocka_unit_test(friction_that_the_motion_does_not_show_is_zero_and_never_negative),
        cmocka_unit_test(a_hand_is_left_out_before_between_and_after),
        cmocka_unit_test(the_state_is_nearer_to_the_truth_than_the_measurements),
        cmocka_unit_test(chaos_is_predicted_for_longer_from_finer_angles),
        cmocka_unit_test(predictions_come_from_the_other_half),
        cmocka_unit_test(the_same_recording_gives_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
