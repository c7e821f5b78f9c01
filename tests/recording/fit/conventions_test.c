// However a pendulum was measured, the fit settles it into the same angles, and says how.
#include "recording/fit/made.h"
#include "support/check.h"

static Making making_of(const char *scene, bool has_joints) {
    return (Making){.scene = check_scene(scene),
                    .fps = 40,
                    .duration = 4,
                    .noise = 0.003,
                    .has_joints = has_joints};
}

// Fits and destroys the recording, whose settled angles must be the true ones.
static FitResult settled(Recording *recording, Making making, double tolerance) {
    const Fitted fitted = made_fit(recording, NULL);
    assert_string_equal(fitted.error.message, "");
    making.has_joints = false;
    making.noise = 0;
    making.lost = 0;
    Recording truth = made_recording(&making);
    const Recording *found = fit_recording(fitted.fit);
    assert_int_equal(found->rods, truth.rods);
    for (size_t i = 0; i < truth.count; i++) {
        for (int rod = 0; rod < truth.rods; rod++) {
            if (!isnan(found->frames[i].angles[rod])) {
                assert_near(found->frames[i].angles[rod], truth.frames[i].angles[rod], tolerance);
            }
        }
    }
    assert_true(3 * recording_lost(found) < truth.count);
    assert_near(fitted.result.l1.value / making.scene.length[0], 1, 0.02);
    fit_destroy(fitted.fit);
    recording_destroy(&truth);
    recording_destroy(recording);
    return fitted.result;
}

TEST(angles_may_be_wrapped_relative_in_degrees_and_from_any_zero) {
    const struct {
        LowerAngle lower;
        AngleUnit unit;
        double zeros[MAX_RODS];
    } ways[] = {{LOWER_ABSOLUTE, ANGLES_RADIANS, {PI, PI}},
                {LOWER_ABSOLUTE, ANGLES_DEGREES, {-PI / 2, -PI / 2}},
                {LOWER_RELATIVE, ANGLES_RADIANS, {0, 0}},
                {LOWER_RELATIVE, ANGLES_DEGREES, {0, PI}},
                {LOWER_RELATIVE, ANGLES_DEGREES, {1.1, -2.3}}};
    Making making = making_of(MADE_CHAOTIC, false);
    making.lost = 0.1;
    for (int way = 0; way < COUNT_OF(ways); way++) {
        Recording recording = made_recording(&making);
        for (size_t i = 0; i < recording.count; i++) {
            double *angles = recording.frames[i].angles;
            angles[1] -= ways[way].lower == LOWER_RELATIVE ? angles[0] : 0;
            for (int rod = 0; rod < MAX_RODS; rod++) {
                angles[rod] = wrapped(angles[rod] + ways[way].zeros[rod]);
                angles[rod] = ways[way].unit == ANGLES_DEGREES ? degrees(angles[rod]) : angles[rod];
            }
        }
        const FitResult result = settled(&recording, making, 0.03);
        assert_int_equal(result.lower, ways[way].lower);
        assert_int_equal(result.angle_unit, ways[way].unit);
        assert_near(wrapped(result.tilt - ways[way].zeros[0]), 0, 0.01);
    }
}

// Turns the joints by `roll`, and puts them in axes with these directions and this pivot.
static void move_joints(Recording *recording, Planar right, Planar down, double roll,
                        Planar pivot) {
    for (size_t i = 0; i < recording->count; i++) {
        for (int joint = 0; joint < MAX_JOINTS; joint++) {
            Planar *place = &recording->frames[i].joints[joint];
            const Planar turned =
                planar_moved(planar_scaled(*place, cos(roll)), planar_turned(*place), sin(roll));
            *place = planar_moved(planar_moved(pivot, right, turned.x), down, -turned.y);
        }
    }
}

TEST(down_and_the_tilt_come_from_the_motion) {
    const Planar downs[] = {[DOWN_PLUS_X] = {1, 0},
                            [DOWN_MINUS_X] = {-1, 0},
                            [DOWN_PLUS_Y] = {0, 1},
                            [DOWN_MINUS_Y] = {0, -1}};
    const Making making = making_of(MADE_CHAOTIC, true);
    for (Down down = DOWN_PLUS_X; down <= DOWN_MINUS_Y; down++) {
        Recording recording = made_recording(&making);
        const Planar right = {fabs(downs[down].y), fabs(downs[down].x)};
        move_joints(&recording, right, downs[down], 0.1, (Planar){300, 200});
        const Planar tip = recording.frames[0].joints[2];
        const FitResult result = settled(&recording, making, 0.03);
        assert_int_equal(result.down, down);
        assert_near(result.tilt, 0.1, 0.005);
        Planar joints[MAX_JOINTS];
        fit_place_joints(&result, &(State){.q = {radians(120), radians(100)}}, joints);
        assert_near(hypot(joints[2].x - tip.x, joints[2].y - tip.y), 0, 1.5);
    }
}

TEST(a_misplaced_or_absent_pivot_is_found) {
    const char *const scenes[] = {MADE_CHAOTIC, MADE_SINGLE};
    for (int kind = 0; kind < 4; kind++) {
        Making making = making_of(scenes[kind / 2], true);
        making.duration = 8;
        Recording recording = made_recording(&making);
        move_joints(&recording, (Planar){1, 0}, (Planar){0, 1}, 0, (Planar){500, -40});
        for (size_t i = 0; i < recording.count; i++) {
            recording.frames[i].joints[0] = kind % 2 ? (Planar){504, -45} : (Planar){NAN, NAN};
        }
        const FitResult result = settled(&recording, making, 0.03);
        assert_near(hypot(result.pivot.x - 500, result.pivot.y + 40), 0,
                    0.012 * result.rod_lengths[0]);
    }
}

// A tracker puts its points on a circle about the pivot that it believes in.
TEST(the_model_is_drawn_on_points_that_were_put_on_a_wrong_circle) {
    Making making = making_of(MADE_SINGLE, true);
    making.duration = 10;
    making.noise = 0;
    Recording recording = made_recording(&making);
    const Planar pivot = {0, -15};
    for (size_t i = 0; i < recording.count; i++) {
        Planar *joints = recording.frames[i].joints;
        const Planar rod = planar_moved(joints[1], pivot, -1);
        joints[0] = pivot;
        joints[1] = planar_moved(pivot, rod, 306 / hypot(rod.x, rod.y));
    }
    const Fitted fitted = made_fit(&recording, NULL);
    assert_true(fabs(fitted.result.pivot.y) < 5);
    State state;
    Planar joints[MAX_JOINTS];
    const RecordedFrame *frame = &recording.frames[100];
    assert_true(fit_state_at(fitted.fit, frame->t, &state));
    fit_place_joints(&fitted.result, &state, joints);
    assert_near(hypot(joints[1].x - frame->joints[1].x, joints[1].y - frame->joints[1].y), 0, 2);
    fit_destroy(fitted.fit);
    recording_destroy(&recording);
}

TEST(a_shaky_camera_is_followed) {
    const Making making = making_of(MADE_CHAOTIC, true);
    Recording recording = made_recording(&making);
    for (size_t i = 0; i < recording.count; i++) {
        const Planar shake = {12 * sin(0.3 * (double)i), 9 * cos(0.17 * (double)i)};
        for (int joint = 0; joint < MAX_JOINTS; joint++) {
            Planar *place = &recording.frames[i].joints[joint];
            *place = planar_moved(*place, shake, 1);
        }
    }
    settled(&recording, making, 0.03);
}

TEST(markers_may_come_in_any_order) {
    const int orders[][MAX_JOINTS] = {{2, 1, 0}, {1, 2, 0}, {-1, 2, 1}};
    const Making making = making_of(MADE_CHAOTIC, true);
    for (int order = 0; order < COUNT_OF(orders); order++) {
        Recording recording = made_recording(&making);
        move_joints(&recording, (Planar){1, 0}, (Planar){0, 1}, 0, (Planar){90, 70});
        for (size_t i = 0; i < recording.count; i++) {
            const RecordedFrame frame = recording.frames[i];
            for (int column = 0; column < MAX_JOINTS; column++) {
                const int joint = orders[order][column];
                recording.frames[i].joints[column] =
                    joint < 0 ? (Planar){NAN, NAN} : frame.joints[joint];
            }
        }
        settled(&recording, making, 0.03);
    }
}

TEST(two_points_of_which_one_stays_put_are_one_rod) {
    const Making making = making_of(MADE_SINGLE, true);
    Recording recording = made_recording(&making);
    recording.rods = 2;
    for (size_t i = 0; i < recording.count; i++) {
        Planar *joints = recording.frames[i].joints;
        joints[2] = joints[0];
        joints[0] = (Planar){NAN, NAN};
    }
    settled(&recording, making, 0.03);
}

TEST(frames_shown_twice_do_not_count) {
    Making making = making_of(MADE_CHAOTIC, true);
    making.fps = 60;
    Recording recording = made_recording(&making);
    for (size_t i = 1; i < recording.count; i += 2) {
        const double t = recording.frames[i].t;
        recording.frames[i] = recording.frames[i - 1];
        recording.frames[i].t = t;
    }
    const Fitted fitted = made_fit(&recording, NULL);
    assert_near(fitted.result.l1.value, 0.2, 0.001);
    assert_true(fitted.result.residual < 0.004);
    fit_destroy(fitted.fit);
    recording_destroy(&recording);
}

TEST(takes_share_only_the_model) {
    Making making = making_of(MADE_CHAOTIC, false);
    making.duration = 1.1;
    Recording recording = {0};
    for (int take = 0; take < 4; take++) {
        making.scene.theta[0] = 150 - 80 * take;
        made_add(&recording, &making);
    }
    const Fitted fitted = made_fit(&recording, NULL);
    assert_near(fitted.result.l1.value, 0.2, 0.001);
    const RecordedFrame *last_start = &fit_recording(fitted.fit)->frames[3 * recording.count / 4];
    assert_near(last_start->angles[0], radians(-90), 0.02);
    fit_destroy(fitted.fit);
    recording_destroy(&recording);
}

TEST(gentle_swings_leave_the_lower_angle_to_the_user) {
    const Making making = making_of(MADE_GENTLE, false);
    Recording recording = made_recording(&making);
    const Fitted asked = made_fit(&recording, NULL);
    assert_int_equal(asked.question, QUESTION_LOWER);
    assert_contains(asked.error.message, "--lower");
    RecordingOptions options = recording_options_none();
    options.lower = LOWER_ABSOLUTE;
    const Fitted fitted = made_fit(&recording, &options);
    assert_near(fitted.result.l1.value, 0.2, 0.01);
    fit_destroy(fitted.fit);
    recording_destroy(&recording);
}

TEST(a_swing_of_about_one_unit_leaves_the_unit_to_the_user) {
    Making making = making_of("system=simple\ntheta1=50", false);
    making.noise = 0.02;
    making.duration = 10;
    Recording recording = made_recording(&making);
    const Fitted asked = made_fit(&recording, NULL);
    assert_int_equal(asked.question, QUESTION_ANGLE_UNIT);
    assert_contains(asked.error.message, "--angles");
    RecordingOptions options = recording_options_none();
    options.angle_unit = ANGLES_RADIANS;
    const Fitted fitted = made_fit(&recording, &options);
    assert_near(fitted.result.l1.value, 1, 0.01);
    fit_destroy(fitted.fit);
    recording_destroy(&recording);
}

TEST(a_down_against_gravity_is_refused) {
    const Making making = making_of(MADE_SINGLE, true);
    Recording recording = made_recording(&making);
    RecordingOptions options = recording_options_none();
    options.down = DOWN_PLUS_Y;
    const Fitted fitted = made_fit(&recording, &options);
    assert_int_equal(fitted.question, QUESTION_DOWN);
    assert_contains(fitted.error.message, "towards -y");
    recording_destroy(&recording);
}

TEST(the_source_settles_the_lower_angle_unless_the_motion_denies_it) {
    for (int is_relative = 0; is_relative < 2; is_relative++) {
        const Making making = making_of(is_relative ? MADE_CHAOTIC : MADE_GENTLE, false);
        Recording recording = made_recording(&making);
        recording.lower = LOWER_ABSOLUTE;
        for (size_t i = 0; is_relative && i < recording.count; i++) {
            recording.frames[i].angles[1] -= recording.frames[i].angles[0];
        }
        const Fitted fitted = made_fit(&recording, NULL);
        assert_int_equal(fitted.result.lower, is_relative ? LOWER_RELATIVE : LOWER_ABSOLUTE);
        assert_near(fitted.result.l1.value, 0.2, 0.01);
        fit_destroy(fitted.fit);
        recording_destroy(&recording);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angles_may_be_wrapped_relative_in_degrees_and_from_any_zero),
        cmocka_unit_test(down_and_the_tilt_come_from_the_motion),
        cmocka_unit_test(a_misplaced_or_absent_pivot_is_found),
        cmocka_unit_test(the_model_is_drawn_on_points_that_were_put_on_a_wrong_circle),
        cmocka_unit_test(a_shaky_camera_is_followed),
        cmocka_unit_test(markers_may_come_in_any_order),
        cmocka_unit_test(two_points_of_which_one_stays_put_are_one_rod),
        cmocka_unit_test(frames_shown_twice_do_not_count),
        cmocka_unit_test(takes_share_only_the_model),
        cmocka_unit_test(gentle_swings_leave_the_lower_angle_to_the_user),
        cmocka_unit_test(a_swing_of_about_one_unit_leaves_the_unit_to_the_user),
        cmocka_unit_test(a_down_against_gravity_is_refused),
        cmocka_unit_test(the_source_settles_the_lower_angle_unless_the_motion_denies_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
