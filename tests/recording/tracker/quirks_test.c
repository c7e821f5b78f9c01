// What real films do to a tracker: hiding, repeats, odd clocks and a camera in the hand.
#include "filmed.h"
#include "support/check.h"

#define BLOCKED "drawbox=t=fill:c=purple:w=iw:h=ih:enable='between(n,30,35)'"

TEST(hidden_frames_are_lost_and_the_arms_are_found_again) {
    SimulatedPlan plan = filmed_plan(7, APPEARANCE_ARMS); // as blue as the sleeve
    plan.hidden_at = 1.4;
    plan.hidden_for = 0.4;
    Filmed filmed = filmed_create(&plan, BLOCKED);
    const Recording *recording = filmed_recording(&filmed);
    for (size_t i = 0; i < recording->count; i++) {
        const double miss = filmed_miss(&filmed, &recording->frames[i], recording->frames[i].t);
        assert_true(i >= 30 && i <= 35 ? isnan(miss) : !(miss > 8));
    }
    assert_near(filmed_miss(&filmed, &recording->frames[36], 36 / plan.fps), 0, 2);
    assert_in_range(recording_lost(recording), 7, 12);
    filmed_destroy(&filmed);
}

TEST(repeated_frames_are_lost_but_held_ones_are_not) {
    SimulatedPlan plan = filmed_plan(5, APPEARANCE_MARKERS);
    plan.noise = 0;
    Filmed filmed = filmed_create(&plan, "tpad=stop=3:stop_mode=clone,"
                                         "shuffleframes=0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 15 "
                                         "17 18 19 20");
    const Recording *recording = filmed_recording(&filmed);
    assert_int_equal(recording->count, 63);
    for (size_t i = 0; i < recording->count; i++) {
        assert_int_equal(isnan(recording->frames[i].angles[0]) != 0, i % 21 == 16 || i >= 60);
    }
    filmed_destroy(&filmed);
}

TEST(slow_motion_is_trimmed_on_its_own_clock_and_timed_by_the_true_rate) {
    SimulatedPlan plan = filmed_plan(6, APPEARANCE_MARKERS);
    plan.fps = 120;
    plan.duration = 1.2;
    Filmed filmed = filmed_create(&plan, "setpts=4*PTS");
    filmed.options.fps = 120;
    filmed.options.start = 1;
    filmed.options.end = 4.51;
    filmed.options.marks = simulated_marks(filmed.simulated, 0.25);
    const Recording *recording = filmed_recording(&filmed);
    assert_int_equal(recording->count, 106);
    assert_near(tracker_film_time(filmed.tracker, 0), 1, 1e-3);
    int right = 0;
    for (size_t i = 0; i < recording->count; i++) {
        assert_near(recording->frames[i].t, (double)i / 120, 1e-3);
        right += filmed_miss(&filmed, &recording->frames[i], 0.25 + (double)i / 120) <= 2;
    }
    assert_in_range(right, 101, 106);
    filmed_destroy(&filmed);
}

TEST(uneven_times_are_kept) {
    SimulatedPlan plan = filmed_plan(9, APPEARANCE_MARKERS);
    plan.fps = 60;
    Filmed filmed = filmed_create(&plan, "select='not(eq(mod(n,7),2)+eq(mod(n,7),3))'");
    assert_near(filmed_recording(&filmed)->frames[2].t, 4 / plan.fps, 1e-3);
    assert_near(filmed_share_right(&filmed), 1, 0.05);
    filmed_destroy(&filmed);
}

TEST(a_camera_that_sways_and_changes_its_exposure_is_steadied) {
    SimulatedPlan plan = filmed_plan(13, APPEARANCE_MARKERS);
    Filmed filmed = filmed_create(&plan, "rotate=a='0.06*sin(2*t)',pad=360:340:20:20,"
                                         "crop=320:300:x='20+round(9*sin(4*t))':y=20:exact=1,"
                                         "eq=brightness='0.06*sin(3*t)':eval=frame");
    assert_int_equal(filmed_recording(&filmed)->count, 60);
    assert_near(filmed_share_right(&filmed), 1, 0.05);
    const Planar centre = {plan.width / 2.0, plan.height / 2.0};
    assert_near(tracker_place_in_frame(filmed.tracker, 12, centre).x, centre.x - 9, 0.5);
    filmed_destroy(&filmed);
}

TEST(a_frame_is_put_right_by_hand_and_the_rest_stay) {
    const SimulatedPlan plan = filmed_plan(5, APPEARANCE_MARKERS);
    Filmed filmed = filmed_create(&plan, BLOCKED);
    const Recording *recording = filmed_recording(&filmed);
    const size_t lost = recording_lost(recording);
    const Marks none = recording_options_none().marks;
    const Marks right = simulated_marks(filmed.simulated, 32 / plan.fps);

    Marks wrong = {none.pivot, none.elbow, right.tip};
    assert_false(tracker_correct(filmed.tracker, 32, &wrong, &filmed.error));
    assert_contains(filmed.error.message, "elbow");
    wrong = (Marks){none.pivot, right.elbow, right.elbow};
    assert_false(tracker_correct(filmed.tracker, 32, &wrong, &filmed.error));
    assert_contains(filmed.error.message, "pixels long");

    assert_true(tracker_correct(filmed.tracker, 32, &right, &filmed.error));
    assert_true(filmed_finish(&filmed));
    assert_int_equal(recording_lost(recording), lost - 1);
    // Tracking on from an earlier frame passes over that correction.
    assert_true(tracker_correct(filmed.tracker, 28, &none, &filmed.error));
    assert_true(filmed_finish(&filmed));
    assert_int_equal(recording->count, 60);
    assert_int_equal(recording_lost(recording), lost);
    assert_true(isnan(recording->frames[28].angles[0]));
    assert_near(filmed_miss(&filmed, &recording->frames[32], 32 / plan.fps), 0, 1);
    assert_near(filmed_share_right(&filmed), 1 - (double)lost / 60, 0.04);
    filmed_destroy(&filmed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hidden_frames_are_lost_and_the_arms_are_found_again),
        cmocka_unit_test(repeated_frames_are_lost_but_held_ones_are_not),
        cmocka_unit_test(slow_motion_is_trimmed_on_its_own_clock_and_timed_by_the_true_rate),
        cmocka_unit_test(uneven_times_are_kept),
        cmocka_unit_test(a_camera_that_sways_and_changes_its_exposure_is_steadied),
        cmocka_unit_test(a_frame_is_put_right_by_hand_and_the_rest_stay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
