// The bell: its strikes, and the clapper's rests between them.
#include "physics/systems/bell.h"

#include "physics/fixture.h"
#include "physics/methods/rk4.h"
#include "support/table.h"

typedef struct {
    Strike strikes[8]; // the first ones
    int64_t count;
} StrikeList;

static StrikeList ring_for(const Scene *scene, double seconds) {
    StrikeList list = {0};
    Run run = run_start(scene, false);
    while (run.now.t < seconds) {
        // A motion remembers only its last strike, so a copy takes the same step to list them all.
        Motion copy = *motion_a(&run);
        Strike strikes[BELL_STEP_EVENTS];
        const int count = bell_step_listing(&run.pendulums[ROLE_A], &copy, run.now.t, strikes);
        for (int i = 0; i < count; i++) {
            assert_true(strikes[i].speed >= 0.05);
            if (list.count < COUNT_OF(list.strikes)) {
                list.strikes[list.count] = strikes[i];
            }
            list.count++;
        }
        assert_true(run_advance(&run, run.now.ticks + 1));
    }
    assert_int_equal(list.count, motion_a(&run)->memory.clapper.strikes);
    return list;
}

TEST(strikes_follow_the_independent_derivation) {
    const Scene scene = builtin_scene("bell");
    const StrikeList list = ring_for(&scene, 5);
    Table table = table_reference("bell.csv");
    for (int row = 0; row < table.rows; row++) {
        assert_near(list.strikes[row].t, table_number(&table, row, "t_s"), 1e-6);
        assert_near(list.strikes[row].side, table_number(&table, row, "side"), 0);
        assert_near(list.strikes[row].speed, table_number(&table, row, "speed_rad_s"), 1e-6);
    }
    table_destroy(&table);
}

TEST(the_silent_hinge_is_silent_from_40_degrees_but_not_from_60) {
    Scene scene = builtin_scene("silent-bell");
    const Bodies bodies = scene_build_model(&scene).bodies;
    assert_near(bell_silent_hinge(&bodies), 0.196541, 5e-7);
    assert_int_equal(ring_for(&scene, 60).count, 0);
    scene.theta[0] = scene.theta[1] = 60;
    assert_true(ring_for(&scene, 120).count > 0);
    scene.theta[0] = scene.theta[1] = 40;
    scene.length[0] = 0.45;
    assert_true(ring_for(&scene, 10).count > 0);
}

// Summed over the bodies from their places and velocities, not from the model's coefficients.
static double angular_momentum(const Bodies *bodies, State s) {
    const Body *bell = &bodies->body[0];
    const Body *clapper = &bodies->body[1];
    const double x = bell->length * sin(s.q[0]) + clapper->centre * sin(s.q[1]);
    const double y = -bell->length * cos(s.q[0]) - clapper->centre * cos(s.q[1]);
    const double vx = bell->length * cos(s.q[0]) * s.v[0] + clapper->centre * cos(s.q[1]) * s.v[1];
    const double vy = bell->length * sin(s.q[0]) * s.v[0] + clapper->centre * sin(s.q[1]) * s.v[1];
    return (bell->inertia + bell->mass * bell->centre * bell->centre) * s.v[0] +
           clapper->inertia * s.v[1] + clapper->mass * (x * vy - y * vx);
}

// Swings freely up to the step's one strike from before, and back to it from after.
static void check_strike(const Pendulum *p, State before, double t, const Motion *motion) {
    const Strike strike = motion->memory.clapper.last;
    State after = motion->state;
    rk4_advance(p, &before, t, strike.t - t);
    rk4_advance(p, &after, t + p->dt, strike.t - t - p->dt);
    const TwoLinkModel *model = &p->constants.two_link;
    const double scale = (model->a + model->b) * (fabs(before.v[0]) + fabs(before.v[1]));
    assert_near(before.q[1] - before.q[0], strike.side * p->constants.bell.limit, 1e-9);
    assert_near(angular_momentum(&p->bodies, after), angular_momentum(&p->bodies, before),
                1e-7 * scale);
    assert_near(after.v[1] - after.v[0],
                -p->constants.bell.restitution * (before.v[1] - before.v[0]), 1e-7 * strike.speed);
}

static Scene random_bell(uint64_t *seed, int index) {
    Scene s = builtin_scene("bell");
    s.mass[0] = check_random(seed, 50, 2000);
    s.mass[1] = s.mass[0] * check_random(seed, 0.01, 0.3);
    s.length[0] = check_random(seed, 0.05, 0.8);
    s.centre[0] = check_random(seed, 0.1, 0.8);
    s.centre[1] = check_random(seed, 0.3, 1);
    s.inertia[0] = s.mass[0] * check_random(seed, 0.1, 0.5);
    s.inertia[1] = s.mass[1] * check_random(seed, 0, 0.1);
    s.clapper_limit = check_random(seed, 1, index % 5 ? 45 : 179);
    s.restitution = clamp(check_random(seed, -0.2, 1.2), 0, 1);
    s.friction1 = index % 4 ? 0 : check_random(seed, 0, 20);
    s.friction2 = index % 4 ? 0 : check_random(seed, 0, 1);
    s.theta[0] = check_random(seed, -180, 180);
    s.theta[1] = s.theta[0] + s.clapper_limit * clamp(check_random(seed, -2, 2), -1, 1);
    s.omega[0] = index % 2 ? 0 : check_random(seed, -200, 200);
    s.omega[1] = index % 2 ? 0 : check_random(seed, -200, 200);
    return s;
}

TEST(random_bells_stay_confined_and_keep_energy_and_angular_momentum) {
    uint64_t seed = 7;
    int checked = 0;
    int rested = 0;
    double worst = 0;
    for (int i = 0; i < 40; i++) {
        const Scene scene = random_bell(&seed, i);
        Run run = run_start(&scene, false);
        const Pendulum *p = &run.pendulums[ROLE_A];
        while (run.now.t < 60) {
            const Motion before = *motion_a(&run);
            const double t = run.now.t;
            assert_true(run_advance(&run, run.now.ticks + 1));
            const Motion *now = motion_a(&run);
            assert_true(fabs(now->state.q[1] - now->state.q[0]) < p->constants.bell.limit + 1e-12);
            assert_true(now->heat >= before.heat);
            const Clapper *clapper = &now->memory.clapper;
            if (clapper->resting && !before.memory.clapper.resting) {
                rested++;
            }
            if (clapper->strikes == before.memory.clapper.strikes + 1 && !clapper->resting &&
                clapper->last.speed * scene.restitution > 0.05) {
                check_strike(p, before.state, t, now);
                checked++;
            }
        }
        assert_near(run.now.energy_error, 0, 1e-5);
        worst = fmax(worst, run.now.energy_error);
    }
    print_message("%d strikes, %d rests, energy error %.2g\n", checked, rested, worst);
    assert_true(checked > 1000 && rested > 100);
}

TEST(a_clapper_that_does_not_bounce_keeps_angular_momentum_too) {
    const Scene scene =
        check_scene("system=bell\ng=0\nrestitution=0\ntheta1=0\ntheta2=20\nomega2=300");
    const Run run = run_until(&scene, 0.001);
    const Bodies *bodies = &run.pendulums[ROLE_A].bodies;
    assert_near(motion_a(&run)->memory.clapper.last.t, 0, 1e-12);
    assert_near(angular_momentum(bodies, motion_a(&run)->state),
                angular_momentum(bodies, scene_build_start(&scene)), 1e-9);
    assert_near(motion_a(&run)->state.v[1], motion_a(&run)->state.v[0], 0.05);
    assert_true(motion_a(&run)->heat > 0);
}

TEST(a_resting_clapper_rides_until_the_contact_force_turns) {
    // So heavy a bell is not disturbed by its clapper. Nearly balanced, it is slow, and the
    // clapper parts from it when gravity alone would swing it just as fast.
    const Scene scene =
        check_scene("system=bell\nm1=1e5\nc1=0.1\ni1=1e5\nl1=0.01\nm2=0.001\ntheta1=60\ntheta2=40");
    Run run = run_start(&scene, false);
    assert_int_equal(motion_a(&run)->memory.clapper.resting, -1);
    while (motion_a(&run)->memory.clapper.resting) {
        assert_true(motion_a(&run)->state.v[0] == motion_a(&run)->state.v[1]);
        run_advance(&run, run.now.ticks + 1);
    }
    const State s = motion_a(&run)->state;
    const double alpha = -9.81 * 0.1 / 1.01 * sin(s.q[0]);
    const double hinge = 0.01 * (alpha * cos(radians(20)) - s.v[0] * s.v[0] * sin(radians(20)));
    assert_near(-9.81 * sin(s.q[1]) - hinge, alpha, 0.01);
    assert_int_equal(motion_a(&run)->memory.clapper.strikes, 0);
    assert_near(motion_a(&run)->heat, 0, 0);
}

TEST(a_graze_between_two_steps_is_a_strike) {
    // In a bell too heavy to move, the clapper's first swing peaks just outside, at about 0.5 s.
    Scene scene =
        check_scene("system=bell\nm1=1e5\ni1=1e9\nm2=0.001\ntheta1=0\ntheta2=0\ndt=0.1\nl2=0.82");
    scene.omega[1] = degrees(2 * sqrt(9.81 / 0.82) * sin(radians(20.1 / 2)));
    const StrikeList list = ring_for(&scene, 0.7);
    assert_int_equal(list.count, 1);
    assert_near(list.strikes[0].speed,
                sqrt(2 * 9.81 / 0.82 * (cos(radians(20)) - cos(radians(20.1)))), 0.005);
}

TEST(several_strikes_in_one_step_are_all_listed) {
    const Scene scene =
        check_scene("system=bell\nm1=1e5\ni1=1e9\nm2=0.001\ng=0\ntheta1=0\ntheta2=0\n"
                    "omega2=100\nclapper_limit=1\nrestitution=1\ndt=0.1");
    const StrikeList list = ring_for(&scene, 0.1);
    assert_int_equal(list.count, 5);
    for (int i = 0; i < 5; i++) {
        assert_near(list.strikes[i].t, 0.01 + 0.02 * i, 1e-9);
    }
}

TEST(a_clapper_a_whole_turn_away_is_inside_its_bell) {
    const Scene scene = check_scene("system=bell\ntheta1=170\ntheta2=-170");
    assert_near(scene_build_start(&scene).q[1], radians(190), 0);
}

TEST(scale_and_whole_turns_change_no_strike_or_else_the_bell_says_so) {
    const Scene stock = builtin_scene("bell");
    const StrikeList expected = ring_for(&stock, 5);
    uint64_t seed = 13;
    for (int i = 0; i < 8; i++) {
        const double pace = pow(2, check_random(&seed, -1, 2));
        const double heft = pow(10, check_random(&seed, -2, 2));
        Scene scene = stock;
        scene.g *= pace * pace;
        for (int body = 0; body < SCENE_BODIES; body++) {
            scene.mass[body] *= heft;
            scene.inertia[body] *= heft;
            scene.theta[body] += 360 * round(check_random(&seed, -3, 3));
        }
        const StrikeList list = ring_for(&scene, 5 / pace);
        for (int k = 0; k < 4; k++) {
            assert_near(list.strikes[k].t * pace, expected.strikes[k].t, 1e-6);
            assert_near(list.strikes[k].speed / pace, expected.strikes[k].speed, 1e-6);
        }
    }
    // The rest speed is fixed, so a hundredth of the pace loses strikes.
    Scene slow = stock;
    slow.g *= 1e-4;
    const Run slow_run = run_until(&slow, 200);
    const Run stock_run = run_until(&stock, 30);
    assert_true(motion_a(&slow_run)->memory.clapper.too_slow);
    assert_false(motion_a(&stock_run)->memory.clapper.too_slow);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strikes_follow_the_independent_derivation),
        cmocka_unit_test(the_silent_hinge_is_silent_from_40_degrees_but_not_from_60),
        cmocka_unit_test(random_bells_stay_confined_and_keep_energy_and_angular_momentum),
        cmocka_unit_test(a_clapper_that_does_not_bounce_keeps_angular_momentum_too),
        cmocka_unit_test(a_resting_clapper_rides_until_the_contact_force_turns),
        cmocka_unit_test(a_graze_between_two_steps_is_a_strike),
        cmocka_unit_test(several_strikes_in_one_step_are_all_listed),
        cmocka_unit_test(a_clapper_a_whole_turn_away_is_inside_its_bell),
        cmocka_unit_test(scale_and_whole_turns_change_no_strike_or_else_the_bell_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
