#include "analysis/growth_fit.h"

#include "analysis/measure.h"
#include "sim/workers/divergence.h"
#include "support/check.h"

static GrowthFit fit_of(const char *scene) {
    Results results = measure(&divergence_instrument, scene);
    const GrowthFit fit = growth_fit_automatic(results.series);
    results_destroy(&results);
    return fit;
}

TEST(a_pure_exponential_gives_its_rate_and_stops_before_saturation) {
    DataPoint points[400];
    for (int i = 0; i < COUNT_OF(points); i++) {
        const double separation = fmin(5, 1e-8 * exp(0.07 * i));
        points[i] = (DataPoint){0.1 * i, {separation, separation}};
    }
    const DataSeries series = {.points = points, .count = COUNT_OF(points)};
    const GrowthFit fit = growth_fit_automatic(&series);
    assert_near(fit.slope, 0.7, 1e-12);
    assert_near(fit.doubling, log(2) / 0.7, 1e-12);
    assert_near(fit.r_squared, 1, 1e-12);
    assert_near(fit.to, log(1e7) / 0.7, 0.1);
    assert_near(growth_fit_between(&series, 30, 39).slope, 0, 1e-12);
    assert_non_null(growth_fit_between(&series, 3, 3.1).reason);
}

TEST(chaotic_starts_give_the_long_time_exponent_within_a_factor_of_two) {
    static const double table[][3] = {
        {90, 90, 0.93}, {120, -10, 0.94}, {120, 120, 1.42}, {170, 170, 1.04}};
    for (int i = 0; i < COUNT_OF(table); i++) {
        const GrowthFit fit =
            fit_of(text_format("theta1=%g\ntheta2=%g\nnudge=1e-8 rad\nduration=40", table[i][0],
                               table[i][1])
                       .s);
        assert_near(log2(fit.slope / table[i][2]), 0, 1);
    }
}

TEST(a_difference_of_method_alone_grows_like_a_nudge) {
    assert_near(log2(fit_of("nudge=0\ntwin_method=half-step\nduration=30").slope / 1.42), 0, 1);
}

TEST(where_nothing_grows_the_fit_says_why) {
    assert_contains(fit_of("theta1=30\ntheta2=30").reason, "regular");
    assert_contains(fit_of("theta1=60\ntheta2=60\nnudge=0.1").reason, "regular");
    assert_contains(fit_of("theta1=60\ntheta2=60\nnudge=0\ntwin_method=half-step").reason,
                    "regular");
    assert_contains(fit_of("g=0\nduration=5").reason, "regular");
    assert_contains(fit_of("nudge=0\nduration=1").reason, "identical");
    assert_contains(fit_of("nudge=10\nduration=1").reason, "smaller nudge");
}

// In rad/s, the rates of a quick pendulum would swamp its angles.
TEST(a_quick_pendulum_has_a_fit_if_the_usual_one_has) {
    const char *start = "nudge_in=theta2\nnudge=0.1\ntheta1=120\ntheta2=120";
    const GrowthFit usual = fit_of(text_format("%s\nduration=20", start).s);
    const GrowthFit quick =
        fit_of(text_format("%s\nduration=0.5\ng=981\nl1=0.0625\nl2=0.0625", start).s);
    assert_near(log2(quick.slope / 40 / usual.slope), 0, 1);
    const char *spun = "nudge_in=omega2\nnudge=4\nduration=0.5\ng=981\nl1=0.0625\nl2=0.0625";
    assert_near(log2(fit_of(spun).slope / 40 / 1.42), 0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pure_exponential_gives_its_rate_and_stops_before_saturation),
        cmocka_unit_test(chaotic_starts_give_the_long_time_exponent_within_a_factor_of_two),
        cmocka_unit_test(a_difference_of_method_alone_grows_like_a_nudge),
        cmocka_unit_test(where_nothing_grows_the_fit_says_why),
        cmocka_unit_test(a_quick_pendulum_has_a_fit_if_the_usual_one_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
