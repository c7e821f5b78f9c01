// Seeded films with clutter, blur, noise and compression, tracked from imprecise clicks.
#include "filmed.h"
#include "recording/fit/fit.h"
#include "support/check.h"

static double fitted_l1(const Filmed *filmed) {
    Fit *fit = fit_create(tracker_recording(filmed->tracker), &filmed->options);
    RecordingQuestion question = QUESTION_NONE;
    Error error;
    FitState state = FIT_WORKING;
    while (state == FIT_WORKING) {
        state = fit_work(fit, &question, &error);
    }
    if (state == FIT_FAILED) {
        fail_msg("%s", error.message);
    }
    const double l1 = fit_result(fit)->l1.value;
    fit_destroy(fit);
    return l1;
}

static void assert_pivot(const Filmed *filmed, double tolerance) {
    const Planar found = tracker_recording(filmed->tracker)->frames[0].joints[0];
    const Planar truth = simulated_truth(filmed->simulated, 0).joints[0];
    assert_near(hypot(found.x - truth.x, found.y - truth.y), 0, tolerance);
}

static void check_double(uint64_t seed, SimulatedAppearance look) {
    SimulatedPlan plan = filmed_plan(seed, look);
    plan.duration = 5;
    Filmed filmed = filmed_create(&plan, "null");
    const Recording *recording = filmed_recording(&filmed);
    assert_int_equal(recording->count, 150);
    assert_near(filmed_share_right(&filmed), 1, 0.05);
    assert_pivot(&filmed, 0.6);
    // Whole turns are counted.
    const RecordedFrame *last = &recording->frames[recording->count - 1];
    assert_near(last->angles[1], simulated_truth(filmed.simulated, last->t).angles[1], 0.1);
    assert_near(fitted_l1(&filmed) / plan.lengths[0], 1, 0.02);
    filmed_destroy(&filmed);
}

TEST(markers_are_followed_among_pins_of_their_colours) {
    check_double(1, APPEARANCE_MARKERS);
}

TEST(bare_arms_of_one_colour_are_followed) {
    check_double(2, APPEARANCE_ARMS);
}

TEST(balls_on_strings_are_followed) {
    check_double(3, APPEARANCE_STRINGS);
}

TEST(the_tip_alone_finds_a_pivot_outside_the_picture) {
    const SimulatedAppearance looks[] = {APPEARANCE_STRINGS, APPEARANCE_ARMS};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        SimulatedPlan plan = filmed_plan(4, looks[i]);
        plan.rods = 1;
        plan.angles[0] = radians(28);
        plan.pivot = (Planar){0.5, -0.2};
        plan.reach = 0.8;
        Filmed filmed = filmed_create(&plan, "null");
        assert_int_equal(filmed_recording(&filmed)->rods, 1);
        assert_near(filmed_share_right(&filmed), 1, 0.05);
        assert_pivot(&filmed, 0.03 * plan.reach * plan.height);
        filmed_destroy(&filmed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markers_are_followed_among_pins_of_their_colours),
        cmocka_unit_test(bare_arms_of_one_colour_are_followed),
        cmocka_unit_test(balls_on_strings_are_followed),
        cmocka_unit_test(the_tip_alone_finds_a_pivot_outside_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
