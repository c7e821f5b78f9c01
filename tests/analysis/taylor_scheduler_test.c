// The instruments by Taylor series, against the same ones by RK4 at a fine step.
#include "analysis/taylor_scheduler.h"

#include "analysis/flip_map.h"
#include "analysis/measure.h"
#include "analysis/section.h"
#include "analysis/sweep.h"
#include "support/check.h"

TEST(only_an_undriven_double_pendulum_with_no_step_or_method_of_its_own_is_served) {
    static const char *const served[] = {"format=1", "friction1=0.1\ngyro=1\nbodies=rods"};
    static const char *const others[] = {"dt=0.001", "method=half-step", "shake_y=0.01",
                                         "system=chain", "system=simple"};
    for (int i = 0; i < COUNT_OF(served); i++) {
        const Scene scene = check_scene(served[i]);
        assert_true(taylor_scheduler_serves(&scene));
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        const Scene scene = check_scene(others[i]);
        assert_false(taylor_scheduler_serves(&scene));
    }
}

static void assert_same_points(const Instrument *instrument, const char *scene) {
    Results summed = measure(instrument, scene);
    Results stepped = measure(instrument, text_format("%s\ndt=0.0001", scene).s);
    assert_true(stepped.point_count > 0);
    assert_false(summed.blown_up);
    assert_near(summed.drift, 0, 1e-10);
    assert_near(summed.progress, 1, 1e-9);
    for (size_t i = 0; i < summed.plan.series; i++) {
        const DataSeries *found = &summed.series[i];
        const DataSeries *truth = &stepped.series[i];
        assert_int_equal(found->count, truth->count);
        for (size_t at = 0; at < found->count; at++) {
            assert_near(found->points[at].t, truth->points[at].t, 1e-8);
            assert_near(found->points[at].values[0], truth->points[at].values[0], 1e-7);
            assert_near(found->points[at].values[1], truth->points[at].values[1], 1e-7);
        }
    }
    results_destroy(&summed);
    results_destroy(&stepped);
}

TEST(the_section_has_every_crossing) {
    assert_same_points(&section_instrument, "duration=4\norbits=20");
    assert_same_points(&section_instrument,
                       "duration=4\norbits=2\ntheta1=360\nomega1=300\ngyro=0.4");
    assert_same_points(&section_instrument, "duration=4\norbits=2\ntheta1=0\nomega1=-300");
}

TEST(the_sweep_has_every_turning_point) {
    assert_same_points(&sweep_instrument, "duration=4\ncount=35\nfrom=0\nto=170");
    assert_same_points(&sweep_instrument, "duration=4\ncount=5\nsweep=mass-ratio\nfriction2=0.1");
}

TEST(the_sweeps_exponents_agree_while_the_motions_do) {
    const char *scene = "duration=8\ncount=18\nfrom=0\nto=170";
    Results summed = measure(&sweep_instrument, scene);
    Results stepped = measure(&sweep_instrument, text_format("%s\ndt=0.0005", scene).s);
    for (size_t i = 0; i < 18; i++) {
        assert_near(sweep_exponent(&summed, i), sweep_exponent(&stepped, i), 1e-3);
    }
    results_destroy(&summed);
    results_destroy(&stepped);
}

// A cell's time is that of the live pendulum, as the flip map's own test shows for a fixed step.
TEST(nearly_every_cell_of_the_default_map_flips_when_rk4_does) {
    enum { GRID = 64 };
    Results summed = measure(&flip_map_instrument, "grid=64");
    Results stepped = measure(&flip_map_instrument, "grid=64\ndt=0.001");
    int apart = 0;
    for (int at = 0; at < GRID * GRID; at++) {
        const double found = flip_map_time(&summed, at % GRID, at / GRID);
        const double played = flip_map_time(&stepped, at % GRID, at / GRID);
        if (found != played && !(fabs(found - played) < 0.0025)) {
            apart++;
        }
    }
    assert_in_range(apart, 0, GRID * GRID / 1000);
    results_destroy(&summed);
    results_destroy(&stepped);
}

TEST(a_start_in_an_exact_balance_stays_there) {
    Results map = measure(&flip_map_instrument, "grid=7\nregion=-630:630:-630:630\nduration=60");
    assert_int_equal(flip_map_count(&map), 0);
    results_destroy(&map);

    Results sweep = measure(&sweep_instrument, "count=4\nfrom=0\nto=540\nduration=60");
    assert_int_equal(sweep.point_count, 0);
    results_destroy(&sweep);

    Results section = measure(&section_instrument, "theta1=0\ntheta2=180\norbits=1\nduration=60");
    assert_int_equal(section.series[0].count, 0);
    results_destroy(&section);
}

TEST(a_body_that_starts_upright_out_of_balance_flips_as_with_rk4) {
    const char *scene = "grid=3\nregion=90:270:90:270\nduration=3";
    Results summed = measure(&flip_map_instrument, scene);
    Results stepped = measure(&flip_map_instrument, text_format("%s\ndt=0.001", scene).s);
    for (int at = 0; at < 9; at++) {
        assert_near(fmin(flip_map_time(&summed, at % 3, at / 3), 4),
                    fmin(flip_map_time(&stepped, at % 3, at / 3), 4), 0.0025);
    }
    results_destroy(&summed);
    results_destroy(&stepped);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            only_an_undriven_double_pendulum_with_no_step_or_method_of_its_own_is_served),
        cmocka_unit_test(the_section_has_every_crossing),
        cmocka_unit_test(the_sweep_has_every_turning_point),
        cmocka_unit_test(the_sweeps_exponents_agree_while_the_motions_do),
        cmocka_unit_test(nearly_every_cell_of_the_default_map_flips_when_rk4_does),
        cmocka_unit_test(a_start_in_an_exact_balance_stays_there),
        cmocka_unit_test(a_body_that_starts_upright_out_of_balance_flips_as_with_rk4),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
