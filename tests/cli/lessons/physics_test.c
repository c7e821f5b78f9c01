// What the built-in lessons say about the physics, each checked on that step's own motion.
#include "cli/lessons/built_in_step.h"
#include "physics/fixture.h"
#include "physics/modes.h"
#include "physics/systems/trebuchet.h"

#include <float.h>

TEST(the_lower_rod_works_on_both_masses_and_the_two_cancel) {
    const Step step = step_of("constraints", 4);
    assert_contains(step.answer, "what the lower rod gives to one mass, it takes from the other");
    Run run = run_start(&step.scene, false);
    const Bodies *bodies = &run.pendulums[ROLE_A].bodies;
    for (int i = 0; i < 5; i++) {
        run_to(&run, 0.3 * i);
        const State *state = &motion_a(&run)->state;
        const Readings now = readings_now(&run, ROLE_A);
        const double expected = now.tensions[1] * sin(state->q[1] - state->q[0]); // l1 is 1 m
        assert_true(fabs(expected) > 0.1);
        const VirtualWork pivot = bodies_virtual_work(bodies, 2, state, 0);
        const VirtualWork elbow = bodies_virtual_work(bodies, 2, state, 1);
        assert_near(bodies_pull_work(bodies, state, now.tensions, 0, pivot.shift[0]), expected,
                    1e-12);
        assert_near(bodies_pull_work(bodies, state, now.tensions, 1, pivot.shift[1]), -expected,
                    1e-12);
        assert_near(bodies_pull_work(bodies, state, now.tensions, 1, elbow.shift[1]), 0, 1e-12);
    }
}

TEST(the_weights_energy_speeds_the_shot_lifts_it_and_stays_in_the_beam) {
    const Step step = step_of("machines", 6);
    Run run = run_start(&step.scene, false);
    const double start_height = readings_now(&run, ROLE_A).pose.place[1].y;
    while (readings_now(&run, ROLE_A).attached == 2) {
        assert_true(run_advance(&run, run.now.ticks + 1));
    }
    const Pose pose = readings_now(&run, ROLE_A).pose;
    const State state = motion_a(&run)->state;
    // 500 kg on an arm of 1 m, from 45° short of its top; the shot has 5 kg.
    const double percent = 500 * 9.81 * (1 + sqrt(0.5)) / 100;
    const double sped = 0.5 * 5 * planar_dot(pose.velocity[1], pose.velocity[1]) / percent;
    const double lifted = 5 * 9.81 * (pose.place[1].y - start_height) / percent;
    const double kept =
        500 * (0.5 * state.v[0] * state.v[0] + 9.81 * (1 + cos(state.q[0]))) / percent;
    assert_near(sped + lifted + kept, 100, 1e-6);
    assert_contains(step.answer,
                    text_format("%.0f%% sped the shot up and %.0f%% lifted it", sped, lifted).s);
    assert_contains(step.answer, text_format("swing on with %.0f%%", kept).s);
}

TEST(the_rounded_energy_bars_add_up_where_a_step_stops) {
    static const int with_bars[] = {1, 3, 6};
    for (int i = 0; i < COUNT_OF(with_bars); i++) {
        const Step step = step_of("energy", with_bars[i]);
        const Run run = run_until(&step.scene, step.pause_at);
        const EnergyParts energy =
            pendulum_energy_parts(&run.pendulums[ROLE_A], motion_a(&run), run.now.t);
        double tenths = 0;
        for (int part = 0; part < energy.count; part++) {
            tenths += round(10 * energy.parts[part].value);
        }
        assert_near(tenths, 441, 0);
    }
}

static Throw throw_in_step(int number) {
    const Scene scene = step_of("machines", number).scene;
    const Run run = run_until(&scene, 1);
    return trebuchet_throw(&motion_a(&run)->memory.shot);
}

TEST(the_late_release_is_lower_and_shorter_though_more_efficient) {
    assert_contains(step_of("machines", 5).caption, "a little slower, but aimed higher");
    const Throw late = throw_in_step(4);
    const Throw longest = throw_in_step(5);
    assert_true(late.time > longest.time && late.launch_angle < longest.launch_angle);
    assert_true(late.range < longest.range && late.efficiency > longest.efficiency);
}

TEST(a_single_pendulums_twin_creeps_away_within_minutes) {
    const Step step = step_of("one-to-two", 4);
    assert_contains(step.answer, "takes minutes");
    const Run run = run_until(&step.scene, 600);
    assert_true(run.now.parted > 120 && run.now.parted < 600);
    // A gap that adds up takes twice as long from half the size. One that multiplies would not.
    Scene wider = step.scene;
    wider.nudge *= 2;
    assert_near(run.now.parted / run_until(&wider, 300).now.parted, 2, 0.02);
}

TEST(gentle_twins_part_after_hours) {
    const Step step = step_of("butterfly", 1);
    assert_contains(step.answer, "take hours");
    Scene gentle = step.scene;
    gentle.dt = 0.005;
    const Run run = run_until(&gentle, 4 * 3600);
    assert_true(run.now.parted > 2 * 3600 && run.now.parted < 4 * 3600);
}

TEST(the_last_parting_of_the_butterfly_is_not_the_steps_doing) {
    // It comes just after the horizon, so it is taken again with a step whose horizon is later.
    Scene scene = step_of("butterfly", 4).scene;
    scene.dt = 0.00025;
    Run run = run_start(&scene, true);
    run_to(&run, 16);
    assert_true(isinf(run.now.horizon));
    assert_contains(step_of("butterfly", 4).answer, text_format("%.1f s", run.now.parted).s);
}

// The mean time (s) between the upper rod's passes of the bottom to the right, over a minute.
static double timed_period(const Scene *scene) {
    Run run = run_start(scene, false);
    double first = NAN;
    double last = NAN;
    int periods = -1;
    while (run.now.t < 60) {
        const double before = motion_a(&run)->state.q[0];
        assert_true(run_advance(&run, run.now.ticks + 1));
        if (before < 0 && motion_a(&run)->state.q[0] >= 0) {
            last = run.now.t;
            first = fmin(first, last);
            periods++;
        }
    }
    return (last - first) / periods;
}

TEST(the_modes_keep_their_stated_periods_as_far_as_the_answers_say) {
    const Step slow = step_of("normal-modes", 2);
    assert_contains(slow.answer, text_format("every %.2f s", timed_period(&slow.scene)).s);

    Step fast = step_of("normal-modes", 3);
    assert_near(timed_period(&fast.scene), 1.26, 0.005);
    fast.scene.theta[0] /= 10;
    fast.scene.theta[1] /= 10;
    assert_contains(fast.answer,
                    text_format("%.2f s for a tiny swing", timed_period(&fast.scene)).s);
}

// The faster mode's frequency over the slower one's.
static double mode_ratio(const Scene *scene) {
    const Pendulum pendulum = scene_build_model(scene);
    const Modes modes = modes_of(&pendulum);
    return modes.mode[1].omega / modes.mode[0].omega;
}

TEST(the_periods_differ_by_the_golden_ratio_squared) {
    const Step step = step_of("normal-modes", 5);
    assert_contains(step.answer, "golden ratio squared");
    assert_near(mode_ratio(&step.scene), pow((1 + sqrt(5)) / 2, 2), 1e-12);
}

TEST(a_heavy_upper_bob_brings_the_periods_close_only_on_equal_rods) {
    Step step = step_of("normal-modes", 6);
    assert_contains(step.caption, "equally long");
    assert_true(mode_ratio(&step.scene) < 1.11);
    step.scene.length[0] = step_of("normal-modes", 4).scene.length[0];
    assert_true(mode_ratio(&step.scene) > 1.4);
}

TEST(rods_let_go_near_the_top_lack_the_energy_to_reach_it) {
    assert_contains(step_of("energy", 4).answer, "energy that they lack");
    const Scene scene = step_of("energy", 4).scene;
    const Run run = run_until(&scene, 20);
    // Upright, the bobs are 2 m and 4 m above hanging.
    const double lack = 6 * 9.81 - run.energy_start;
    assert_true(lack > 10 * run.now.energy_error * run.energy_scale);
}

TEST(only_a_small_gap_keeps_doubling) {
    const Step step = step_of("road-to-chaos", 5);
    assert_contains(step.answer, "for as long as it is small");
    const Run early = run_until(&step.scene, 7);
    const Run late = run_until(&step.scene, 14);
    const double first = run_separation(&early, &early.now) / radians(step.scene.nudge);
    const double second = run_separation(&late, &late.now) / run_separation(&early, &early.now);
    assert_true(first > 1000 && second < 0.1 * first);
}

TEST(the_stated_pull_is_the_largest_that_the_plot_shows) {
    const Step step = step_of("constraints", 3);
    Run run = run_start(&step.scene, false);
    double largest = 0;
    while (run.now.t < step.pause_at) {
        assert_true(run_advance(&run, run.now.ticks + 1));
        largest = fmax(largest, readings_now(&run, ROLE_A).tensions[0]);
    }
    assert_contains(step.answer, text_format("peaks at %.0f N", largest).s);
}

// How fast (rad/s) one rod turns at the time `t`.
static double rate_at(const Step *step, int rod, double t) {
    const Run run = run_until(&step->scene, t);
    return fabs(motion_a(&run)->state.v[rod]);
}

TEST(whirl_and_friction_are_shown_while_the_rods_turn_fast) {
    const Step gentle = step_of("lagrange", 5);
    assert_true(rate_at(&gentle, 0, gentle.pause_at) > 0.3);
    assert_true(rate_at(&gentle, 1, gentle.pause_at) > 0.3);

    const Step friction = step_of("lagrange", 6);
    assert_contains(friction.answer, "peaks now");
    const double shown = rate_at(&friction, 0, friction.pause_at);
    assert_true(shown > rate_at(&friction, 0, friction.pause_at - 0.02));
    assert_true(shown > rate_at(&friction, 0, friction.pause_at + 0.02));
}

TEST(the_beats_step_plays_a_whole_beat) {
    const Step step = step_of("normal-modes", 6);
    const Pendulum pendulum = scene_build_model(&step.scene);
    assert_true(step.pause_at >= modes_of(&pendulum).beat_period);
}

TEST(eulers_method_makes_the_stated_energy) {
    const Step step = step_of("trust", 2);
    const Run run = run_until(&step.scene, step.pause_at);
    const Readings now = readings_now(&run, ROLE_A);
    assert_contains(step.answer,
                    text_format("to %.0f J", now.energy.kinetic + now.energy.potential).s);
}

static double horizon_within(const Scene *scene, double duration) {
    Run run = run_start(scene, true);
    assert_true(run_advance(&run, run_tick_at(&run, duration)));
    return run.now.horizon;
}

TEST(shorter_steps_stop_helping_and_twice_the_digits_buy_twice_the_time) {
    const Step step = step_of("trust", 6);
    const double digits = DBL_MANT_DIG * log10(2);
    assert_contains(step.caption, text_format("only %.0f digits", digits).s);
    assert_contains(step.caption, text_format("keeps %.0f digits", 2 * digits).s);
    Scene scene = step.scene;
    scene.twin = TWIN_OFF;
    const double of_rk4 = horizon_within(&scene, 25);
    scene.dt /= 4; // which would buy 3 s, if the step still mattered
    assert_near(horizon_within(&scene, 25), of_rk4, 2);
    scene.dt = NAN;
    scene.method = METHOD_PRECISE;
    assert_near(horizon_within(&scene, step.pause_at) / of_rk4, 2, 0.5);
}

TEST(on_the_mystery_planet_only_the_length_changes_the_period) {
    const Scene first = step_of("mystery-planet", 2).scene;
    const Scene heavy = step_of("mystery-planet", 3).scene;
    const Scene shorter = step_of("mystery-planet", 4).scene;
    const double period = timed_period(&first);
    assert_near(timed_period(&heavy) / period, 1, 1e-4);
    assert_near(timed_period(&shorter) / period, 0.5, 1e-4);
    const double g = 4 * PI * PI * first.length[0] / (period * period);
    assert_contains(step_of("mystery-planet", 6).answer, text_format("gives %.1f m/s²", g).s);
}

TEST(a_clapper_that_hangs_lower_lags_behind_the_bell) {
    const Step step = step_of("machines", 3);
    assert_string_equal(step.choices[step_right_choice(&step)].s, "The clapper");
    const Run run = run_until(&step.scene, 0.3);
    assert_true(motion_a(&run)->state.q[1] > motion_a(&run)->state.q[0] + 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lower_rod_works_on_both_masses_and_the_two_cancel),
        cmocka_unit_test(the_weights_energy_speeds_the_shot_lifts_it_and_stays_in_the_beam),
        cmocka_unit_test(the_rounded_energy_bars_add_up_where_a_step_stops),
        cmocka_unit_test(the_late_release_is_lower_and_shorter_though_more_efficient),
        cmocka_unit_test(a_single_pendulums_twin_creeps_away_within_minutes),
        cmocka_unit_test(gentle_twins_part_after_hours),
        cmocka_unit_test(the_last_parting_of_the_butterfly_is_not_the_steps_doing),
        cmocka_unit_test(the_modes_keep_their_stated_periods_as_far_as_the_answers_say),
        cmocka_unit_test(the_periods_differ_by_the_golden_ratio_squared),
        cmocka_unit_test(a_heavy_upper_bob_brings_the_periods_close_only_on_equal_rods),
        cmocka_unit_test(rods_let_go_near_the_top_lack_the_energy_to_reach_it),
        cmocka_unit_test(only_a_small_gap_keeps_doubling),
        cmocka_unit_test(the_stated_pull_is_the_largest_that_the_plot_shows),
        cmocka_unit_test(whirl_and_friction_are_shown_while_the_rods_turn_fast),
        cmocka_unit_test(the_beats_step_plays_a_whole_beat),
        cmocka_unit_test(eulers_method_makes_the_stated_energy),
        cmocka_unit_test(shorter_steps_stop_helping_and_twice_the_digits_buy_twice_the_time),
        cmocka_unit_test(on_the_mystery_planet_only_the_length_changes_the_period),
        cmocka_unit_test(a_clapper_that_hangs_lower_lags_behind_the_bell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
