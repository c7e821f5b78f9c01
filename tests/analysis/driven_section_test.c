// The stroboscopic section, its period and the fine picture of an attractor.
#include "analysis/driven_section.h"

#include "analysis/attractor.h"
#include "analysis/cycle_period.h"
#include "analysis/cycle_samples.h"
#include "analysis/measure.h"
#include "base/util.h"
#include "scene/scene_build.h"
#include "support/check.h"

// J. R. Taylor, Classical Mechanics, chapter 12; and Baker and Gollub, Chaotic Dynamics.
#define TAYLOR "system=simple\ntheta1=-90\ng=88.8264396098\nfriction1=4.71238898038\n"
#define BAKER                                                                                      \
    "system=simple\ntheta1=0.2rad\ng=1\nfriction1=0.5\ndrive_frequency=0.6666666666667rad/s\n"

static int period_of(const char *scene) {
    Results results = measure(&driven_section_instrument, scene);
    assert_false(results.blown_up);
    const int period = driven_section_period(&results);
    results_destroy(&results);
    return period;
}

// The periods are heyoka's.
TEST(the_textbook_pendulums_have_their_periods) {
    static const struct {
        double torque;
        int period;
    } taylor[] = {{94.156, 1}, {95.311, 2}, {95.755, 2}, {96.021, 4},
                  {96.164, 8}, {96.288, 0}, {98.153, 0}, {100.374, 3}},
      baker[] = {{0.9, 1}, {1.07, 2}, {1.15, 0}, {1.35, 1}, {1.45, 2}, {1.47, 4}, {1.5, 0}};
    for (int i = 0; i < COUNT_OF(taylor); i++) {
        assert_int_equal(period_of(text_format(TAYLOR "drive_torque=%g", taylor[i].torque).s),
                         taylor[i].period);
    }
    for (int i = 0; i < COUNT_OF(baker); i++) {
        assert_int_equal(
            period_of(text_format(BAKER "dt=0.04\ndrive_torque=%g", baker[i].torque).s),
            baker[i].period);
    }
}

// The first doubling lies at 94.72 N·m.
TEST(a_start_that_dies_slowly_is_no_doubling) {
    Results results =
        measure(&driven_section_instrument, TAYLOR "drive_torque=94.70\nduration=300");
    const Pendulum pendulum = scene_build_model(&results.plan.scene);
    assert_true(cycle_period_gap(&pendulum, results.series[0].points, 300, 2, 1) > 1e-3);
    assert_int_equal(driven_section_period(&results), 1);
    results_destroy(&results);
    assert_int_equal(period_of(TAYLOR "drive_torque=94.74\nduration=300"), 2);
}

TEST(every_driven_system_can_repeat) {
    static const char *const systems[] = {"double", "chain", "spring\nstretch=0.3"};
    for (int i = 0; i < COUNT_OF(systems); i++) {
        const Text scene = text_format("system=%s\nfriction1=3\nfriction2=1\ndrive_torque=6\n"
                                       "drive_frequency=0.47\ndt=0.01\nduration=600",
                                       systems[i]);
        assert_int_equal(period_of(scene.s), 1);
    }
}

// Without gravity the steady swing is known exactly.
TEST(a_sample_falls_between_steps_at_the_start_phase) {
    Results results = measure(&driven_section_instrument,
                              "system=simple\ng=0\nfriction1=2\ndrive_torque=3\ndrive_phase=40\n"
                              "drive_frequency=0.7\nduration=60");
    const double rate = 2 * PI * 0.7;
    const double spin = 3 * (2 * cos(radians(40)) + rate * sin(radians(40))) / (4 + rate * rate);
    const DataSeries *own = &results.series[0];
    assert_int_equal(own->count, 42);
    for (size_t i = driven_section_skipped(&results, 0); i < own->count; i++) {
        assert_near(own->points[i].t, (double)(i + 1) / 0.7, 1e-12);
        assert_near(own->points[i].values[CYCLE_SPIN], spin, 1e-10);
    }
    results_destroy(&results);
}

TEST(without_friction_there_are_several_orbits_and_no_wait) {
    Results results = measure(&driven_section_instrument,
                              "system=simple\ntheta1=20\ndrive_torque=1\norbits=5\nduration=100");
    assert_int_equal(results.plan.series, 5);
    assert_int_equal(results.point_count, 500);
    assert_int_equal(driven_section_skipped(&results, 0), 0);
    assert_int_equal(driven_section_period(&results), CYCLE_PERIOD_NONE);
    results_destroy(&results);
}

TEST(what_is_too_short_or_too_long_is_refused) {
    const Instrument *section = &driven_section_instrument;
    assert_contains(measure_refusal(section, TAYLOR "drive_torque=9\nduration=0.5").message, "1 s");
    assert_contains(measure_refusal(section, TAYLOR "drive_torque=9\nduration=1e9").message,
                    "points");
}

static size_t count_within(const Results *results, Zoom zoom) {
    size_t count = 0;
    for (size_t series = 0; series < results->plan.series; series++) {
        for (size_t i = 0; i < results->series[series].count; i++) {
            const double *values = results->series[series].points[i].values;
            const double angle = degrees(values[CYCLE_ANGLE]);
            const double spin = degrees(values[CYCLE_SPIN]);
            count += angle > zoom.angle_from && angle < zoom.angle_to && spin > zoom.spin_from &&
                     spin < zoom.spin_to;
        }
    }
    return count;
}

TEST(a_zoom_gets_more_points_and_a_cycle_gets_none) {
    Results whole = measure(&attractor_instrument, BAKER "dt=0.1\ndrive_torque=1.5");
    Results zoomed =
        measure(&attractor_instrument, BAKER "dt=0.1\ndrive_torque=1.5\nzoom=0:90:-180:180");
    const Zoom zoom = zoomed.plan.scene.zoom;
    assert_true(whole.point_count >= 64000);
    assert_true(count_within(&zoomed, zoom) > 2 * count_within(&whole, zoom));
    results_destroy(&whole);
    results_destroy(&zoomed);
    Results cycle = measure(&attractor_instrument, BAKER "dt=0.1\ndrive_torque=1.45");
    assert_int_equal(cycle.point_count, 0);
    results_destroy(&cycle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_textbook_pendulums_have_their_periods),
        cmocka_unit_test(a_start_that_dies_slowly_is_no_doubling),
        cmocka_unit_test(every_driven_system_can_repeat),
        cmocka_unit_test(a_sample_falls_between_steps_at_the_start_phase),
        cmocka_unit_test(without_friction_there_are_several_orbits_and_no_wait),
        cmocka_unit_test(what_is_too_short_or_too_long_is_refused),
        cmocka_unit_test(a_zoom_gets_more_points_and_a_cycle_gets_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
