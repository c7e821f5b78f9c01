// What is no free pendulum gets a message that says what to try, and never a fit.
#include "recording/fit/made.h"
#include "support/check.h"

static Making making_of(const char *scene, bool has_joints) {
    return (Making){.scene = check_scene(scene),
                    .fps = 40,
                    .duration = 8,
                    .noise = 0.004,
                    .has_joints = has_joints};
}

// Destroys the recording.
static void assert_refused(Recording recording, const char *cause) {
    const Fitted fitted = made_fit(&recording, NULL);
    assert_null(fitted.fit);
    assert_int_equal(fitted.error.kind, ERROR_INPUT);
    assert_contains(fitted.error.message, cause);
    recording_destroy(&recording);
}

TEST(too_few_frames) {
    assert_refused((Recording){0}, "too few frames");
    for (int has_joints = 0; has_joints < 2; has_joints++) {
        Making making = making_of(MADE_CHAOTIC, has_joints);
        making.lost = 1;
        assert_refused(made_recording(&making), "too few frames");
        making.lost = 0.95;
        assert_refused(made_recording(&making), "too few frames");
        making.lost = 0;
        making.duration = 0.4;
        assert_refused(made_recording(&making), "too few frames");
    }
}

TEST(less_than_a_swing) {
    Making making = making_of(MADE_SINGLE, true);
    making.duration = 0.9;
    assert_refused(made_recording(&making), "too few free swings");
}

TEST(too_little_motion) {
    const char *const scenes[] = {"theta1=0\ntheta2=0", "theta1=0.3\ntheta2=0",
                                  "system=simple\ntheta1=0.2"};
    for (int i = 0; i < 2 * COUNT_OF(scenes); i++) {
        Making making = making_of(scenes[i / 2], i % 2 == 0);
        assert_refused(made_recording(&making), "too little motion");
        making.noise = 0;
        assert_refused(made_recording(&making), "too little motion");
    }
}

TEST(noise) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        Making making =
            making_of(seed % 2 ? "theta1=0\ntheta2=0" : "system=simple\ntheta1=0", false);
        making.seed = seed;
        making.noise = 0.3 * (double)(seed + 1);
        assert_refused(made_recording(&making), "like noise");
        making.has_joints = true;
        assert_refused(made_recording(&making), "check that");
    }
}

// Smooth, as a hand would move it, and with no one period.
TEST(a_pendulum_moved_by_hand) {
    for (uint64_t kind = 0; kind < 12; kind++) {
        uint64_t seed = kind;
        Recording recording = {.rods = kind % 3 == 0 ? 2 : 1, .angle_unit = ANGLES_RADIANS};
        for (int i = 0; i < 400; i++) {
            RecordedFrame *frame = recording_add(&recording, i / 40.0, 0);
            for (int rod = 0; rod < recording.rods; rod++) {
                frame->angles[rod] = 0.003 * made_normal(&seed);
            }
        }
        for (int wave = 0; wave < 6 * recording.rods; wave++) {
            const double rate = check_random(&seed, 1, 8);
            const double phase = check_random(&seed, 0, 2 * PI);
            for (size_t i = 0; i < recording.count; i++) {
                RecordedFrame *frame = &recording.frames[i];
                frame->angles[wave % recording.rods] += 0.25 * sin(rate * frame->t + phase);
            }
        }
        assert_refused(recording, "swings freely");
    }
}

TEST(a_driven_pendulum) {
    const char *const scenes[] = {MADE_CHAOTIC "drive_torque=0.2\ndrive_frequency=0.7",
                                  MADE_CHAOTIC "shake_x=0.05\ndrive_frequency=1.3",
                                  MADE_GENTLE "drive_torque=0.05\ndrive_frequency=0.7",
                                  MADE_SINGLE "drive_torque=2\ndrive_frequency=0.3",
                                  "system=simple\ng=88.8\nfriction1=4.71\ndrive_torque=98"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Making making = making_of(scenes[i], true);
        assert_refused(made_recording(&making), "swings freely");
    }
}

TEST(a_wheel_or_a_thrown_ball) {
    Recording wheel = {.rods = 1, .has_joints = true};
    Recording ball = wheel;
    uint64_t seed = 1;
    for (int i = 0; i < 300; i++) {
        const double t = i / 60.0;
        const double hop = fmod(t, 1);
        recording_add(&wheel, t, 0)->joints[1] =
            planar_rod(100, 5 * t + 0.003 * made_normal(&seed));
        recording_add(&ball, t, 0)->joints[1] = (Planar){80 * t, 490 * hop * (1 - hop)};
    }
    assert_refused(wheel, "");
    assert_refused(ball, "check that");
}

TEST(milliseconds_taken_for_seconds) {
    const Making making = making_of(MADE_SINGLE, true);
    Recording recording = made_recording(&making);
    for (size_t i = 0; i < recording.count; i++) {
        recording.frames[i].t *= 1000;
    }
    assert_refused(recording, "--fps");
}

static void damage(Recording *recording, uint64_t *seed) {
    const double values[] = {NAN, INFINITY, 1e300, 0, -1e-300};
    const int kind = (int)check_random(seed, 0, 6);
    const double value = values[(int)check_random(seed, 0, COUNT_OF(values))];
    const size_t first = (size_t)check_random(seed, 0, (double)recording->count);
    const size_t stride = (size_t)check_random(seed, 1, 6);
    for (size_t i = first; i < recording->count; i++) {
        RecordedFrame *frame = &recording->frames[i];
        const size_t group = (i - first) / stride;
        const bool is_hit = (i - first) % stride == 0;
        if (kind == 0) {
            frame->t += 1e6;
        } else if (kind == 1) {
            frame->t += 0.5 * (double)group;
        } else if (kind == 2) {
            frame->take += (int)group / 8;
        } else if (is_hit) {
            frame->angles[kind % 2] = value;
            frame->joints[kind - 3].x = value;
        }
    }
}

TEST(a_damaged_recording_is_fitted_or_refused) {
    for (uint64_t seed = 0, round = 0; round < 40; round++) {
        Making making = making_of(round % 4 == 0 ? MADE_CHAOTIC : MADE_SINGLE, round % 3 != 0);
        making.duration = check_random(&seed, 0.6, 6);
        Recording recording = made_recording(&making);
        damage(&recording, &seed);
        damage(&recording, &seed);
        const Fitted fitted = made_fit(&recording, NULL);
        assert_true(fitted.fit ? isfinite(fitted.result.l1.error + fitted.result.predicts +
                                          fitted.result.scene.theta[0])
                               : fitted.error.kind == ERROR_INPUT);
        fit_destroy(fitted.fit);
        recording_destroy(&recording);
    }
}

TEST(a_rod_that_stretches) {
    for (int kind = 0; kind < 4; kind++) {
        const Making making = making_of(kind < 2 ? MADE_SINGLE : MADE_CHAOTIC, true);
        Recording recording = made_recording(&making);
        const int end = recording.rods;
        for (size_t i = 0; i < recording.count; i++) {
            Planar *joints = recording.frames[i].joints;
            const Planar rod = planar_moved(joints[end], joints[end - 1], -1);
            joints[end] = planar_moved(joints[end], rod, 0.1 * sin(13 * recording.frames[i].t));
            joints[0] = kind % 2 ? joints[0] : (Planar){NAN, NAN};
        }
        assert_refused(recording, "not a spring");
    }
}

TEST(angles_that_count_opposite_ways) {
    Making making = making_of("l1=0.3\nl2=0.22\nm2=0.6\ntheta1=110\ntheta2=150", false);
    making.fps = 60;
    Recording recording = made_recording(&making);
    for (size_t i = 0; i < recording.count; i++) {
        double *angles = recording.frames[i].angles;
        angles[1] = angles[0] - angles[1];
    }
    assert_refused(recording, "check that");
}

TEST(a_short_recording_of_the_upper_rod_alone) {
    for (int kind = 0; kind < 8; kind++) {
        Making making = making_of("l1=0.3\nl2=0.22\nm2=0.6\ntheta1=110\ntheta2=150", true);
        making.fps = 60;
        making.duration = 1.9 + 0.1 * kind;
        Recording recording = made_recording(&making);
        recording.rods = 1;
        for (size_t i = 0; i < recording.count; i++) {
            recording.frames[i].joints[0] = (Planar){NAN, NAN};
            recording.frames[i].joints[2] = (Planar){NAN, NAN};
        }
        assert_refused(recording, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(too_few_frames),
        cmocka_unit_test(less_than_a_swing),
        cmocka_unit_test(too_little_motion),
        cmocka_unit_test(noise),
        cmocka_unit_test(a_damaged_recording_is_fitted_or_refused),
        cmocka_unit_test(a_pendulum_moved_by_hand),
        cmocka_unit_test(a_driven_pendulum),
        cmocka_unit_test(a_wheel_or_a_thrown_ball),
        cmocka_unit_test(milliseconds_taken_for_seconds),
        cmocka_unit_test(a_rod_that_stretches),
        cmocka_unit_test(angles_that_count_opposite_ways),
        cmocka_unit_test(a_short_recording_of_the_upper_rod_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
