// States of any coordinates: angles wrap, and lengths do not.
#include "physics/state.h"

#include "base/util.h"
#include "physics/oscillator.h"
#include "support/check.h"

static Coordinates two_angles_and_a_length(void) {
    return oscillator_pendulum(0.001).coordinates;
}

TEST(a_whole_turn_is_no_difference_in_an_angle_but_is_in_a_length) {
    const Coordinates coordinates = two_angles_and_a_length();
    const State zero = {0};
    for (int i = 0; i < coordinates.count; i++) {
        State turned = {0};
        turned.q[i] = 2 * PI;
        const bool is_length = i == OSCILLATOR_LENGTH;
        const double expected = is_length ? 2 * PI : 0;
        assert_near(state_wrapped(coordinates, &turned, i), expected, 1e-15);
        assert_near(state_separation(coordinates, &turned, &zero), expected, 1e-15);
        assert_int_equal(state_parted(coordinates, &turned, &zero), is_length);
    }
}

TEST(every_position_and_rate_counts_in_the_separation) {
    const Coordinates coordinates = two_angles_and_a_length();
    const State zero = {0};
    const State other = {.q = {1, -2, 4}, .v = {-5, 3, -3}}; // the squares add up to 64
    assert_near(state_separation(coordinates, &other, &zero), 8, 0);
    assert_near(state_total_rate(coordinates, &other), 11, 0);
}

TEST(any_one_position_parts_two_states_at_one_degree_and_no_rate_does) {
    const Coordinates coordinates = two_angles_and_a_length();
    const State zero = {0};
    for (int i = 0; i < coordinates.count; i++) {
        State other = {0};
        other.v[i] = 100;
        other.q[i] = radians(-0.999);
        assert_false(state_parted(coordinates, &other, &zero));
        other.q[i] = radians(-1.001);
        assert_true(state_parted(coordinates, &other, &zero));
    }
}

TEST(a_state_between_two_lies_on_the_motion_in_every_coordinate) {
    const Pendulum pendulum = oscillator_pendulum(0.001);
    const State start = oscillator_start();
    const State from = oscillator_exact(&pendulum, &start, 1);
    const State to = oscillator_exact(&pendulum, &start, 1.01);
    const State between = state_between(pendulum.coordinates, &from, &to, 0.01, 0.3);
    const State exact = oscillator_exact(&pendulum, &start, 1.003);
    // A cubic is off by span⁴ / 384 of the fourth derivative, and its slope by span³ / 125 of it.
    for (int i = 0; i < MAX_COORDINATES; i++) {
        assert_near(between.q[i], exact.q[i], 1e-8);
        assert_near(between.v[i], exact.v[i], 3e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_turn_is_no_difference_in_an_angle_but_is_in_a_length),
        cmocka_unit_test(every_position_and_rate_counts_in_the_separation),
        cmocka_unit_test(any_one_position_parts_two_states_at_one_degree_and_no_rate_does),
        cmocka_unit_test(a_state_between_two_lies_on_the_motion_in_every_coordinate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
