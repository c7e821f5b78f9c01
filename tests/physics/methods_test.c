// The general methods, on a system that has a closed form and whose force depends on the time.
#include "physics/methods/method.h"

#include "physics/methods/rk4.h"
#include "physics/oscillator.h"
#include "support/check.h"

#include <math.h>

// The distance from the exact state at 3 s, of a motion that sets out on it at 1 s.
static double error_of(Method method, double dt) {
    const State start = oscillator_start();
    Pendulum pendulum = oscillator_pendulum(dt);
    method_prepare(&pendulum, method, dt, &start);
    Motion motion = {.state = oscillator_exact(&pendulum, &start, 1)};
    pendulum_begin(&pendulum, &motion, 1);
    for (int step = 0; step < lround(2 / pendulum.dt); step++) {
        pendulum_step(&pendulum, &motion, 1 + step * pendulum.dt);
    }
    const State exact = oscillator_exact(&pendulum, &start, 3);
    return state_separation(pendulum.coordinates, &motion.state, &exact);
}

TEST(rk4_follows_the_closed_form_to_fourth_order) {
    assert_near(error_of(METHOD_RK4, 0.001), 0, 1e-10);
    // A stage that took its force at the wrong time would lower the order.
    assert_near(error_of(METHOD_RK4, 0.004) / error_of(METHOD_RK4, 0.002), 16, 0.5);
    assert_near(error_of(METHOD_HALF_STEP, 0.02), error_of(METHOD_RK4, 0.01), 0);
}

TEST(euler_follows_the_closed_form_to_first_order) {
    assert_near(error_of(METHOD_EULER, 1e-4), 0, 0.005);
    assert_near(error_of(METHOD_EULER, 2e-4) / error_of(METHOD_EULER, 1e-4), 2, 0.01);
}

TEST(an_euler_step_takes_the_rates_at_its_beginning) {
    const State start = oscillator_start();
    Pendulum pendulum = oscillator_pendulum(0.125);
    method_prepare(&pendulum, METHOD_EULER, 0.125, &start);
    Rates rates = {0};
    oscillator_system.rates(&pendulum, &start, 2, &rates);
    Motion motion = {.state = start};
    pendulum_step(&pendulum, &motion, 2);
    for (int i = 0; i < MAX_COORDINATES; i++) {
        assert_near(motion.state.q[i], start.q[i] + 0.125 * start.v[i], 0);
        assert_near(motion.state.v[i], start.v[i] + 0.125 * rates.accelerations[i], 0);
    }
    assert_true(rates.heating != 0 && rates.power != 0);
    assert_near(motion.heat, 0.125 * rates.heating, 0);
    assert_near(motion.work, 0.125 * rates.power, 0);
}

TEST(an_rk4_step_back_undoes_a_step_with_its_heat_and_work) {
    const Pendulum pendulum = oscillator_pendulum(0.001);
    const State start = oscillator_start();
    State state = start;
    const EnergyFlow forward = rk4_advance(&pendulum, &state, 2, 0.004);
    const EnergyFlow back = rk4_advance(&pendulum, &state, 2.004, -0.004);
    assert_near(state_separation(pendulum.coordinates, &state, &start), 0, 1e-11);
    assert_near(back.heat / forward.heat, -1, 1e-7);
    assert_near(back.work / forward.work, -1, 1e-7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rk4_follows_the_closed_form_to_fourth_order),
        cmocka_unit_test(euler_follows_the_closed_form_to_first_order),
        cmocka_unit_test(an_euler_step_takes_the_rates_at_its_beginning),
        cmocka_unit_test(an_rk4_step_back_undoes_a_step_with_its_heat_and_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
