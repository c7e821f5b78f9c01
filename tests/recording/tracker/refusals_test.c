// Marks and films that cannot be tracked get a message, and never angles.
#include "filmed.h"
#include "support/check.h"

static void assert_refused(Filmed *filmed, Marks marks, const char *words) {
    filmed->options.marks = marks;
    if (filmed_track(filmed)) {
        fail_msg("no refusal with \"%s\"", words);
    }
    assert_contains(filmed->error.message, words);
    assert_int_equal(filmed->error.kind, ERROR_INPUT);
}

TEST(bad_marks_and_times_are_named) {
    SimulatedPlan plan = filmed_plan(1, APPEARANCE_MARKERS);
    plan.angles[0] = plan.angles[1] = radians(150); // so that the tip keeps to no circle
    Filmed filmed = filmed_create(&plan, "null");
    const Marks good = filmed.options.marks;
    const Planar none = {NAN, NAN};
    assert_refused(&filmed, (Marks){good.pivot, good.elbow, none}, "needs --pivot");
    assert_refused(&filmed, (Marks){none, good.elbow, good.tip}, "needs --pivot");
    assert_refused(&filmed, (Marks){good.pivot, {321, 10}, good.tip},
                   "--elbow 321:10 lies outside the picture, which is 320 by 300");
    assert_refused(&filmed, (Marks){good.pivot, good.pivot, good.tip}, "--pivot and --elbow");
    assert_refused(&filmed, (Marks){good.pivot, good.elbow, good.elbow}, "--elbow and --tip");
    assert_refused(&filmed, (Marks){{0, 300}, {60, 295}, {120, 300}}, "nothing moves");
    assert_refused(&filmed, (Marks){none, none, {320, 300}}, "nothing moves");
    assert_refused(&filmed, (Marks){none, none, good.tip}, "the elbow if it has one");

    filmed.options.start = 2.5;
    assert_refused(&filmed, good, "--start 2.5 is past the film's end");
    filmed.options.start = 1;
    filmed.options.end = 0.5;
    assert_refused(&filmed, good, "--end 0.5");
    filmed.options.end = 1.11;
    assert_refused(&filmed, good, "has 4 frames");
    filmed_destroy(&filmed);
}

TEST(films_of_something_else_are_refused) {
    const char *const filters[] = {"eq=contrast=0,noise=alls=70:allf=t", "scroll=h=0.13:v=0.21"};
    for (int i = 0; i < COUNT_OF(filters); i++) {
        SimulatedPlan plan = filmed_plan(2, APPEARANCE_ARMS);
        plan.duration = 1.2;
        Filmed filmed = filmed_create(&plan, filters[i]);
        assert_refused(&filmed, filmed.options.marks, "pendulum");
        filmed_destroy(&filmed);
    }
}

TEST(a_pendulum_that_is_never_let_go_is_refused) {
    SimulatedPlan plan = filmed_plan(3, APPEARANCE_MARKERS);
    plan.duration = plan.held = 1;
    Filmed filmed = filmed_create(&plan, "null");
    assert_refused(&filmed, filmed.options.marks, "nothing moves");
    filmed_destroy(&filmed);
}

TEST(a_strip_of_a_film_is_refused) {
    SimulatedPlan plan = filmed_plan(3, APPEARANCE_MARKERS);
    plan.duration = 0.5;
    Filmed filmed = filmed_create(&plan, "scale=2000:2,setsar=1");
    assert_refused(&filmed, (Marks){{0, 1}, {900, 1}, {1800, 1}}, "2000 by 2 pixels is too small");
    filmed_destroy(&filmed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_marks_and_times_are_named),
        cmocka_unit_test(films_of_something_else_are_refused),
        cmocka_unit_test(a_pendulum_that_is_never_let_go_is_refused),
        cmocka_unit_test(a_strip_of_a_film_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
