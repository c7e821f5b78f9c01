#include "physics/bell.h"

#include "fixture.h"
#include "physics/rk4.h"
#include "sim/mechanics/ring.h"
#include "support/table.h"

typedef struct {
    Strike strikes[8];
    int64_t count;
} Heard;

static void hear(void *context, Strike strike) {
    Heard *heard = context;
    if (heard->count < COUNT_OF(heard->strikes)) {
        heard->strikes[heard->count] = strike;
    }
    heard->count++;
    assert_true(strike.speed >= 0.05);
}

static Heard ring_for(const Scene *scene, double seconds) {
    Heard heard = {0};
    Run run = run_start(scene, false);
    while (run.now.t < seconds) {
        assert_true(ring_advance(&run, hear, &heard));
    }
    assert_int_equal(heard.count, first(&run)->clapper.strikes);
    return heard;
}

TEST(strikes_follow_the_independent_derivation) {
    const Scene scene = builtin("bell");
    const Heard heard = ring_for(&scene, 5);
    Table table = table_reference("bell.csv");
    for (int row = 0; row < table.rows; row++) {
        assert_near(heard.strikes[row].t, table_number(&table, row, "t_s"), 1e-6);
        assert_near(heard.strikes[row].side, table_number(&table, row, "side"), 0);
        assert_near(heard.strikes[row].speed, table_number(&table, row, "speed_rad_s"), 1e-6);
    }
    table_destroy(&table);
}

TEST(the_silent_hinge_is_silent_from_40_degrees_but_not_from_60) {
    Scene scene = builtin("silent-bell");
    const Bodies bodies = setup_bodies(&scene);
    assert_near(bell_silent_hinge(&bodies), 0.196541, 5e-7);
    assert_int_equal(ring_for(&scene, 60).count, 0);
    scene.theta1 = scene.theta2 = 60;
    assert_true(ring_for(&scene, 120).count > 0);
    scene.theta1 = scene.theta2 = 40;
    scene.l1 = 0.45;
    assert_true(ring_for(&scene, 10).count > 0);
}

// Summed over the bodies from their places and velocities, not from the model's coefficients.
static double angular_momentum(const Bodies *b, State s) {
    const double x = b->l1 * sin(s.theta1) + b->c2 * sin(s.theta2);
    const double y = -b->l1 * cos(s.theta1) - b->c2 * cos(s.theta2);
    const double vx = b->l1 * cos(s.theta1) * s.omega1 + b->c2 * cos(s.theta2) * s.omega2;
    const double vy = b->l1 * sin(s.theta1) * s.omega1 + b->c2 * sin(s.theta2) * s.omega2;
    return (b->i1 + b->m1 * b->c1 * b->c1) * s.omega1 + b->i2 * s.omega2 +
           b->m2 * (x * vy - y * vx);
}

// Swings freely up to the step's one strike from before, and back to it from after.
static void check_strike(const Pendulum *p, State before, double t, const Motion *motion) {
    const Strike strike = motion->clapper.last;
    State after = motion->state;
    rk4_advance(&p->model, &before, strike.t - t);
    rk4_advance(&p->model, &after, strike.t - t - p->dt);
    const double scale = (p->model.a + p->model.b) * (fabs(before.omega1) + fabs(before.omega2));
    assert_near(before.theta2 - before.theta1, strike.side * p->bell.limit, 1e-9);
    assert_near(angular_momentum(&p->bodies, after), angular_momentum(&p->bodies, before),
                1e-7 * scale);
    assert_near(after.omega2 - after.omega1, -p->bell.restitution * (before.omega2 - before.omega1),
                1e-7 * strike.speed);
}

static Scene random_bell(uint64_t *seed, int index) {
    Scene s = builtin("bell");
    s.m1 = check_random(seed, 50, 2000);
    s.m2 = s.m1 * check_random(seed, 0.01, 0.3);
    s.l1 = check_random(seed, 0.05, 0.8);
    s.c1 = check_random(seed, 0.1, 0.8);
    s.c2 = check_random(seed, 0.3, 1);
    s.i1 = s.m1 * check_random(seed, 0.1, 0.5);
    s.i2 = s.m2 * check_random(seed, 0, 0.1);
    s.clapper_limit = check_random(seed, 1, index % 5 ? 45 : 179);
    s.restitution = clamp(check_random(seed, -0.2, 1.2), 0, 1);
    s.friction1 = index % 4 ? 0 : check_random(seed, 0, 20);
    s.friction2 = index % 4 ? 0 : check_random(seed, 0, 1);
    s.theta1 = check_random(seed, -180, 180);
    s.theta2 = s.theta1 + s.clapper_limit * clamp(check_random(seed, -2, 2), -1, 1);
    s.omega1 = index % 2 ? 0 : check_random(seed, -200, 200);
    s.omega2 = index % 2 ? 0 : check_random(seed, -200, 200);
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
        const Pendulum *p = run.pendulums;
        while (run.now.t < 60) {
            const Motion before = *first(&run);
            const double t = run.now.t;
            assert_true(run_advance(&run, run.now.ticks + 1));
            const Motion *now = first(&run);
            assert_true(fabs(now->state.theta2 - now->state.theta1) < p->bell.limit + 1e-12);
            assert_true(now->heat >= before.heat);
            rested += now->clapper.resting && !before.clapper.resting;
            if (now->clapper.strikes == before.clapper.strikes + 1 && !now->clapper.resting &&
                now->clapper.last.speed * scene.restitution > 0.05) {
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

TEST(a_dead_clapper_keeps_angular_momentum_too) {
    const Scene scene =
        check_scene("system=bell\ng=0\nrestitution=0\ntheta1=0\ntheta2=20\nomega2=300");
    const Run run = run_until(&scene, 0.001);
    const Bodies *bodies = &run.pendulums->bodies;
    assert_near(first(&run)->clapper.last.t, 0, 1e-12);
    assert_near(angular_momentum(bodies, first(&run)->state),
                angular_momentum(bodies, setup_start(&scene)), 1e-9);
    assert_near(first(&run)->state.omega2, first(&run)->state.omega1, 0.05);
    assert_true(first(&run)->heat > 0);
}

TEST(a_resting_clapper_rides_until_the_contact_force_turns) {
    // So heavy a bell is not disturbed by its clapper. Nearly balanced, it is slow, and the
    // clapper parts from it when gravity alone would swing it just as fast.
    const Scene scene =
        check_scene("system=bell\nm1=1e5\nc1=0.1\ni1=1e5\nl1=0.01\nm2=0.001\ntheta1=60\ntheta2=40");
    Run run = run_start(&scene, false);
    assert_int_equal(first(&run)->clapper.resting, -1);
    while (first(&run)->clapper.resting) {
        assert_true(first(&run)->state.omega1 == first(&run)->state.omega2);
        run_advance(&run, run.now.ticks + 1);
    }
    const State s = first(&run)->state;
    const double alpha = -9.81 * 0.1 / 1.01 * sin(s.theta1);
    const double hinge = 0.01 * (alpha * cos(radians(20)) - s.omega1 * s.omega1 * sin(radians(20)));
    assert_near(-9.81 * sin(s.theta2) - hinge, alpha, 0.01);
    assert_int_equal(first(&run)->clapper.strikes, 0);
    assert_near(first(&run)->heat, 0, 0);
}

TEST(a_graze_between_two_steps_is_a_strike) {
    // In a bell too heavy to move, the clapper's first swing peaks just outside, at about 0.5 s.
    Scene scene =
        check_scene("system=bell\nm1=1e5\ni1=1e9\nm2=0.001\ntheta1=0\ntheta2=0\ndt=0.1\nl2=0.82");
    scene.omega2 = degrees(2 * sqrt(9.81 / 0.82) * sin(radians(20.1 / 2)));
    const Heard heard = ring_for(&scene, 0.7);
    assert_int_equal(heard.count, 1);
    assert_near(heard.strikes[0].speed,
                sqrt(2 * 9.81 / 0.82 * (cos(radians(20)) - cos(radians(20.1)))), 0.005);
}

TEST(several_strikes_in_one_step_are_all_heard) {
    const Scene scene = check_scene("system=bell\nm1=1e5\ni1=1e9\nm2=0.001\ng=0\ntheta1=0\ntheta2="
                                    "0\nomega2=100\nclapper_limit=1\nrestitution=1\ndt=0.1");
    const Heard heard = ring_for(&scene, 0.1);
    assert_int_equal(heard.count, 5);
    for (int i = 0; i < 5; i++) {
        assert_near(heard.strikes[i].t, 0.01 + 0.02 * i, 1e-9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strikes_follow_the_independent_derivation),
        cmocka_unit_test(the_silent_hinge_is_silent_from_40_degrees_but_not_from_60),
        cmocka_unit_test(random_bells_stay_confined_and_keep_energy_and_angular_momentum),
        cmocka_unit_test(a_dead_clapper_keeps_angular_momentum_too),
        cmocka_unit_test(a_resting_clapper_rides_until_the_contact_force_turns),
        cmocka_unit_test(a_graze_between_two_steps_is_a_strike),
        cmocka_unit_test(several_strikes_in_one_step_are_all_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
