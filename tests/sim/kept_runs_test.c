// Kept runs: which stay, and what each shows at any time.
#include "sim/kept_runs.h"

#include "support/check.h"

#include <string.h>

static Experiment *played(const char *text, double t) {
    const Scene scene = check_scene(text);
    Experiment *experiment = experiment_create(&scene);
    experiment_advance(experiment, t);
    return experiment;
}

static bool keep_mass(KeptRuns *kept, int mass, bool automatic) {
    Experiment *experiment = played(text_format("m2=%d", mass).s, 0.1);
    const bool had_room = kept_runs_keep(kept, experiment, automatic);
    experiment_destroy(experiment);
    return had_room;
}

static const Sample *followed(KeptRuns *kept, double t) {
    while (kept_runs_follow(kept, t)) {
    }
    return &kept->runs[0].experiment->shown;
}

// The lower masses in order, each with its mark: "2:0 3:1 ".
static Text listed(const KeptRuns *kept) {
    Text text = {""};
    for (int i = 0; i < kept->count; i++) {
        text_append(text.s, sizeof text.s, "%g:%d ", kept->runs[i].experiment->scene.mass[1],
                    kept->runs[i].mark);
    }
    return text;
}

TEST(a_kept_run_goes_on_and_back_as_the_run_itself_would) {
    static const double times[] = {1, 12, 0.5, 7};
    Experiment *experiment = played("twin=side", 3);
    KeptRuns kept = {0};
    experiment_seek(experiment, 2);
    kept_runs_keep(&kept, experiment, false);
    assert_near(kept.runs[0].until, 3, 1e-9);
    for (int i = 0; i < COUNT_OF(times); i++) {
        Experiment *fresh = played("twin=side", times[i]);
        const Sample *shown = followed(&kept, times[i]);
        assert_true(kept.runs[0].shown);
        assert_near(shown->moment.motions[ROLE_B].state.q[1],
                    fresh->run.now.motions[ROLE_B].state.q[1], 1e-12);
        experiment_destroy(fresh);
    }
    kept_runs_drop(&kept);
    experiment_destroy(experiment);
}

TEST(the_seventh_takes_the_place_of_an_automatic_run_or_else_of_the_oldest) {
    KeptRuns kept = {0};
    for (int mass = 1; mass <= KEPT_RUNS; mass++) {
        assert_true(keep_mass(&kept, mass, mass == 3));
    }
    assert_true(keep_mass(&kept, 2, false));
    assert_string_equal(listed(&kept).s, "1:0 2:1 3:2 4:3 5:4 6:5 ");
    assert_true(keep_mass(&kept, 7, false));
    assert_true(keep_mass(&kept, 8, true));
    assert_string_equal(listed(&kept).s, "1:0 2:1 4:3 5:4 6:5 7:2 ");
    assert_false(keep_mass(&kept, 9, false));
    kept_runs_drop_marked(&kept, 3);
    assert_string_equal(listed(&kept).s, "2:1 5:4 6:5 7:2 9:0 ");
    kept_runs_drop(&kept);
}

TEST(before_a_change_in_mid_swing_it_shows_the_pendulum_as_it_was) {
    Experiment *experiment = played("l1=1", 1);
    Experiment *unchanged = played("l1=1", 0.505);
    Scene scene = experiment->scene;
    KeptRuns kept = {0};
    Error error;
    scene.length[0] = 2;
    assert_true(experiment_change(experiment, &scene, &error));
    experiment_advance(experiment, 2);
    kept_runs_keep(&kept, experiment, false);
    kept_runs_keep(&kept, experiment, false);
    assert_int_equal(kept.count, 1);

    const Planar between = followed(&kept, 0.505)->readings[ROLE_A].pose.place[1];
    assert_near(between.x, unchanged->shown.readings[ROLE_A].pose.place[1].x, 1e-6);
    assert_near(kept_runs_shown_run(&kept.runs[0]).pendulums[ROLE_A].bodies.body[0].length, 1, 0);
    const Planar later = followed(&kept, 3)->readings[ROLE_A].pose.place[0];
    assert_near(hypot(later.x, later.y), 2, 1e-12);
    kept_runs_drop(&kept);
    experiment_destroy(unchanged);
    experiment_destroy(experiment);
}

TEST(a_run_of_over_ten_minutes_is_kept_from_its_start_and_ends_there) {
    const char *text = "system=simple\ndt=0.01";
    Experiment *experiment = played(text, 700);
    Experiment *early = played(text, 5);
    KeptRuns kept = {0};
    kept_runs_keep(&kept, experiment, false);
    followed(&kept, 700);
    assert_true(kept.runs[0].ended && !kept.runs[0].shown);
    assert_near(followed(&kept, 5)->moment.motions[ROLE_A].state.q[0],
                early->run.now.motions[ROLE_A].state.q[0], 1e-12);
    assert_true(!kept.runs[0].ended && kept.runs[0].shown);
    kept_runs_drop(&kept);
    experiment_destroy(early);
    experiment_destroy(experiment);
}

TEST(a_step_brings_the_runs_that_it_compares_and_no_others) {
    const char *text = "[step 1]\ncaption=a\nm2=2\npause_at=4\n[step 2]\ncaption=b\nm2=3\n"
                       "[step 3]\ncaption=c\nm2=4\ncompare=1 2\n";
    Lesson lesson;
    KeptRuns kept = {0};
    Error error;
    assert_true(lesson_parse(&lesson, text, strlen(text), "lesson", NULL, &error));
    keep_mass(&kept, 9, false);
    kept_runs_take_step(&kept, &lesson, 2);
    assert_string_equal(listed(&kept).s, "2:0 3:1 ");
    followed(&kept, 0);
    assert_near(experiment_latest_time(kept.runs[0].experiment), 4, 1e-9);
    kept_runs_take_step(&kept, &lesson, 1);
    assert_int_equal(kept.count, 0);
    lesson_destroy(&lesson);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kept_run_goes_on_and_back_as_the_run_itself_would),
        cmocka_unit_test(the_seventh_takes_the_place_of_an_automatic_run_or_else_of_the_oldest),
        cmocka_unit_test(before_a_change_in_mid_swing_it_shows_the_pendulum_as_it_was),
        cmocka_unit_test(a_run_of_over_ten_minutes_is_kept_from_its_start_and_ends_there),
        cmocka_unit_test(a_step_brings_the_runs_that_it_compares_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
