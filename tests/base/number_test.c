// Numbers as text, and the small numerical helpers.
#include "base/number.h"

#include "support/check.h"

#include <float.h>
#include <stdlib.h>

TEST(exact_numbers_read_back_to_the_same_bits) {
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        const double x = ldexp(check_random(&seed, -1, 1), (int)check_random(&seed, -1074, 1024));
        assert_near(strtod(number_exact(x).s, NULL), x, 0);
    }
    assert_near(strtod(number_exact(DBL_MAX).s, NULL), DBL_MAX, 0);
}

TEST(exact_numbers_stay_readable) {
    assert_string_equal(number_exact(120).s, "120");
    assert_string_equal(number_exact(9.81).s, "9.81");
    assert_string_equal(number_exact(-0.001).s, "-0.001");
    assert_string_equal(number_exact(0.1 + 0.2).s, "0.30000000000000004");
}

TEST(there_is_no_minus_zero) {
    assert_string_equal(number_exact(-0.0).s, "0");
    assert_string_equal(number_fixed(-0.04, 1).s, "0.0");
    assert_string_equal(number_fixed(-0.06, 1).s, "−0.1");
    assert_string_equal(number_short(-0.0, 3).s, "0");
}

TEST(nan_and_infinity_are_never_spelled_out) {
    const double values[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < COUNT_OF(values); i++) {
        assert_string_equal(number_exact(values[i]).s, "");
        assert_string_equal(number_fixed(values[i], 1).s, "–");
        assert_string_equal(number_short(values[i], 2).s, "–");
    }
}

TEST(short_numbers_round_and_take_powers_of_ten) {
    assert_string_equal(number_short(0.25, 3).s, "0.25");
    assert_string_equal(number_short(1234, 2).s, "1200");
    assert_string_equal(number_short(-2.04e-9, 2).s, "−2×10⁻⁹");
    assert_string_equal(number_short(9.996e-5, 3).s, "0.0001");
    assert_string_equal(number_short(999999, 3).s, "1×10⁶");
    assert_string_equal(number_power_of_ten(0).s, "1");
    assert_string_equal(number_power_of_ten(1).s, "10");
    assert_string_equal(number_power_of_ten(-12).s, "10⁻¹²");
    assert_near(number_rounded(0.1 + 0.2, 3), 0.3, 0);
}

TEST(wrapping_keeps_the_direction) {
    uint64_t seed = 2;
    for (int i = 0; i < 1000; i++) {
        const double angle = check_random(&seed, -1000, 1000);
        assert_true(fabs(wrapped(angle)) <= PI);
        assert_near(sin(wrapped(angle)), sin(angle), 1e-12);
        assert_near(cos(wrapped(angle)), cos(angle), 1e-12);
    }
}

TEST(the_cubic_between_two_points_reproduces_a_cubic) {
    // y = x³ from x = 1 to 3, at x = 1.5.
    const Cubic cubic = cubic_between(1, 3, 27, 27, 2, 0.25);
    assert_near(cubic.value, 3.375, 1e-14);
    assert_near(cubic.slope, 6.75, 1e-14);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_numbers_read_back_to_the_same_bits),
        cmocka_unit_test(exact_numbers_stay_readable),
        cmocka_unit_test(there_is_no_minus_zero),
        cmocka_unit_test(nan_and_infinity_are_never_spelled_out),
        cmocka_unit_test(short_numbers_round_and_take_powers_of_ten),
        cmocka_unit_test(wrapping_keeps_the_direction),
        cmocka_unit_test(the_cubic_between_two_points_reproduces_a_cubic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
