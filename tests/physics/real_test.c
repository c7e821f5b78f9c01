// Our own sine and cosine, against the C library's.
#include "physics/real.h"

#include "base/util.h"
#include "physics/real_functions.h"
#include "support/check.h"

TEST(sine_and_cosine_match_long_double_to_the_last_place) {
    uint64_t seed = 7;
    for (int i = 0; i < 200000; i++) {
        const double x = check_random(&seed, -1, 1) * pow(10, check_random(&seed, -1, 6));
        assert_near(real_sincos(x).sine, (double)sinl(x), 0x1p-52);
        assert_near(real_sincos(x).cosine, (double)cosl(x), 0x1p-52);
    }
}

TEST(tiny_angles_keep_every_digit) {
    for (int exponent = -300; exponent < 0; exponent++) {
        const double x = pow(10, exponent);
        assert_near(real_sincos(x).sine / sin(x), 1, 0x1p-52);
    }
}

TEST(a_mirrored_angle_gives_mirrored_bits) {
    uint64_t seed = 8;
    for (int i = 0; i < 10000; i++) {
        const double x = check_random(&seed, 0, 100);
        assert_near(real_sincos(-x).sine, -real_sincos(x).sine, 0);
        assert_near(real_sincos(-x).cosine, real_sincos(x).cosine, 0);
    }
}

TEST(the_angle_of_a_direction_is_that_of_the_library) {
    uint64_t seed = 4;
    for (int i = 0; i < 20000; i++) {
        const double angle = check_random(&seed, -PI, PI) * (i % 4 == 0 ? 1e-9 : 1);
        const double length = check_random(&seed, 0.5, 2);
        assert_near(real_angle(length * sin(angle), length * cos(angle)), angle,
                    5e-16 * fabs(angle));
    }
}

TEST(the_logarithm_the_exponential_and_the_arcsine_are_those_of_the_library) {
    uint64_t seed = 5;
    for (int i = 0; i < 20000; i++) {
        const double x = exp(check_random(&seed, -1, 1) * (i % 2 == 0 ? 600 : 1));
        assert_near(real_log(x), log(x), 7e-16 * fabs(log(x)));
        assert_near(real_exp(log(x)), exp(log(x)), 5e-16 * x);
        const double sine = check_random(&seed, -1, 1);
        assert_near(real_asin(sine), asin(sine), 7e-16 * fabs(asin(sine)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_match_long_double_to_the_last_place),
        cmocka_unit_test(tiny_angles_keep_every_digit),
        cmocka_unit_test(a_mirrored_angle_gives_mirrored_bits),
        cmocka_unit_test(the_angle_of_a_direction_is_that_of_the_library),
        cmocka_unit_test(the_logarithm_the_exponential_and_the_arcsine_are_those_of_the_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
