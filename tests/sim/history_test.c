// A history gives back a run's moments whole, so that the run can carry on from any of them.
#include "sim/history.h"

#include "physics/fixture.h"
#include "physics/oscillator.h"

// Twins that are about to part, and a check copy. Each tick is one of the history's moments.
static Run oscillator_run(void) {
    const Pendulum pendulums[] = {oscillator_pendulum(RUN_SAMPLE_S),
                                  oscillator_pendulum(RUN_SAMPLE_S)};
    State starts[] = {oscillator_start(), oscillator_start()};
    starts[ROLE_B].v[OSCILLATOR_LENGTH] += 0.1;
    return run_start_with(pendulums, starts, 2, true);
}

static void take_sample_step(Run *run) {
    assert_true(run_advance(run, run_next_row(run, RUN_SAMPLE_S)));
}

static void record(History *history, Run *run, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        take_sample_step(run);
        history_append(history, &run->now);
    }
}

// A history that holds the run's present moment and `count` more.
static History history_of(Run *run, int64_t count) {
    History history = {0};
    history_restart(&history, run);
    history_append(&history, &run->now);
    record(&history, run, count);
    return history;
}

static void check_moment(const History *history, int64_t index, const Run *run) {
    const Sample expected = run_sample(run, &run->now);
    const Sample actual = history_sample(history, index);
    assert_near(history_time(history, index), run->now.t, 0);
    assert_near(actual.moment.t, run->now.t, 0);
    assert_int_equal(actual.moment.ticks, run->now.ticks);
    assert_near(actual.moment.energy_error, run->now.energy_error, 0);
    assert_near(actual.moment.parted, run->now.parted, 0);
    assert_near(actual.moment.horizon, run->now.horizon, 0);
    assert_near(actual.moment.twin_horizon, run->now.twin_horizon, 0);
    assert_near(actual.moment.twin_energy_error, run->now.twin_energy_error, 0);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (run->substeps[role] > 0) {
            // A precise motion comes back with an earlier knot, from which it catches up.
            assert_memory_equal(&actual.moment.motions[role], &run->now.motions[role],
                                offsetof(Motion, precise.knot));
        }
    }
    for (Role role = 0; role < run_shown_count(run); role++) {
        const Readings *readings = &actual.readings[role];
        assert_memory_equal(&readings->pose, &expected.readings[role].pose, sizeof(Pose));
        assert_memory_equal(&readings->energy, &expected.readings[role].energy, sizeof(Energy));
    }
}

// The moments from `first` up to `end` are the run's present one and those that follow it.
static void check_moments(const History *history, int64_t first, int64_t end, Run run) {
    for (int64_t index = first; index < end; index++) {
        check_moment(history, index, &run);
        take_sample_step(&run);
    }
}

static void lengthen_upper_rods(Run *run) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        Body *upper = &run->pendulums[role].bodies.body[0];
        upper->length += 0.5;
        upper->centre += 0.5;
        pendulum_prepare(&run->pendulums[role]);
    }
}

TEST(the_moments_of_three_coordinates_read_back_whole) {
    const Run start = oscillator_run();
    Run run = start;
    History history = history_of(&run, 200);
    assert_true(isfinite(run.now.parted) && motion_a(&run)->work != 0);
    assert_int_equal(history.first, 0);
    assert_int_equal(history.end, 201);
    check_moments(&history, 0, 201, start);
    history_destroy(&history);
}

TEST(the_memory_of_each_system_and_method_reads_back) {
    static const char *const scenes[] = {"simple", "coordinates", "bell", "trebuchet", "spring"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = builtin_scene(scenes[i]);
        const Run start = run_start(&scene, true);
        Run run = start;
        History history = history_of(&run, 1200);
        check_moments(&history, 0, history.end, start);
        history_destroy(&history);
    }
}

TEST(moments_before_a_change_in_mid_swing_keep_the_pendulum_that_they_had) {
    const Run start = oscillator_run();
    Run run = start;
    History history = history_of(&run, 100);
    run.now = history_moment(&history, 60);
    lengthen_upper_rods(&run);
    history_change(&history, &run);
    assert_int_equal(history.end, 61);
    Run changed = run;
    record(&history, &run, 100);

    check_moments(&history, 0, 61, start);
    take_sample_step(&changed);
    check_moments(&history, 61, 161, changed);
    history_destroy(&history);
}

TEST(a_full_history_keeps_its_last_moments_and_a_margin_before_them) {
    Run run = oscillator_run();
    History history = history_of(&run, 5000);
    const Run oldest = run;
    record(&history, &run, HISTORY_KEPT + SERIES_MARGIN - 1);
    assert_int_equal(history.first, 5000 + SERIES_MARGIN);
    assert_int_equal(history.end, history.first + HISTORY_KEPT);
    assert_int_equal(history_after(&history, 0), history.first);
    assert_int_equal(history_after(&history, run.now.t), history.end);
    check_moments(&history, 5000, history.end, oldest);
    history_destroy(&history);
}

TEST(a_copy_outlives_its_original) {
    const Run start = oscillator_run();
    Run run = start;
    History history = history_of(&run, 50);
    History copy = history_copy(&history);
    history_restart(&history, &run);
    assert_int_equal(history.end, 0);
    record(&history, &run, 50);
    history_destroy(&history);
    assert_int_equal(copy.end, 51);
    check_moments(&copy, 0, 51, start);
    history_destroy(&copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_moments_of_three_coordinates_read_back_whole),
        cmocka_unit_test(the_memory_of_each_system_and_method_reads_back),
        cmocka_unit_test(moments_before_a_change_in_mid_swing_keep_the_pendulum_that_they_had),
        cmocka_unit_test(a_full_history_keeps_its_last_moments_and_a_margin_before_them),
        cmocka_unit_test(a_copy_outlives_its_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
