// A series gives back what it was given, with the pendulum of each point's time.
#include "sim/series.h"

#include "physics/fixture.h"
#include "physics/oscillator.h"

enum { DRAWN = 100, CAPACITY = SERIES_MARGIN + DRAWN };

static double time_of(int64_t index) {
    return 0.01 * (double)index;
}

// A motion in which every value tells the point's number and the pendulum's gravity.
static Motion motion_of(int64_t index, double g) {
    const double n = (double)index + g / 1000;
    return (Motion){.state = {.q = {n, n + 0.1, n + 0.2}, .v = {-n, -n - 0.1, -n - 0.2}},
                    .heat = n + 0.3,
                    .work = n + 0.4};
}

static Pendulum oscillator_with(double g) {
    Pendulum pendulum = oscillator_pendulum(0.001);
    pendulum.bodies.g = g;
    pendulum_prepare(&pendulum);
    return pendulum;
}

static void append_until(Series *series, int64_t end, double g) {
    while (series->end < end) {
        const Motion motion = motion_of(series->end, g);
        series_append(series, time_of(series->end), &motion);
    }
}

// A series of `end` points.
static Series series_with(int64_t end, double g) {
    const Pendulum pendulum = oscillator_with(g);
    Series series = {0};
    series_restart(&series, &pendulum, CAPACITY);
    append_until(&series, end, g);
    return series;
}

// Makes the points from `first` up to `end` those of a pendulum with another gravity.
static void change(Series *series, int64_t first, int64_t end, double g) {
    const Pendulum pendulum = oscillator_with(g);
    series_change(series, first, &pendulum);
    assert_int_equal(series->end, first);
    append_until(series, end, g);
}

static void check_points(const Series *series, int64_t first, int64_t end, double g) {
    SeriesPoint point = {0};
    for (int64_t index = first; index < end; index++) {
        const Motion expected = motion_of(index, g);
        series_read(series, index, &point);
        assert_near(series_time(series, index), time_of(index), 0);
        assert_near(point.t, time_of(index), 0);
        assert_memory_equal(&point.motion, &expected, sizeof expected);
        assert_near(point.pendulum->bodies.g, g, 0);
    }
}

TEST(every_coordinate_and_the_heat_and_the_work_read_back) {
    Series series = series_with(50, 10);
    assert_int_equal(series_first(&series), 0);
    check_points(&series, 0, 50, 10);
    series_destroy(&series);
}

TEST(each_point_is_read_with_the_pendulum_of_its_time) {
    Series series = series_with(20, 10);
    change(&series, 20, 40, 11);
    change(&series, 40, 40, 12); // replaced before it has a point
    change(&series, 40, 60, 13);
    check_points(&series, 0, 20, 10);
    check_points(&series, 20, 40, 11);
    check_points(&series, 40, 60, 13);
    series_destroy(&series);
}

TEST(a_change_after_a_rewind_drops_the_later_points_and_their_pendulums) {
    Series series = series_with(20, 10);
    change(&series, 20, 40, 11);
    change(&series, 40, 60, 12);
    change(&series, 30, 70, 13);
    check_points(&series, 0, 20, 10);
    check_points(&series, 20, 30, 11);
    check_points(&series, 30, 70, 13);
    series_destroy(&series);
}

TEST(a_full_ring_keeps_its_last_points_across_its_end) {
    const int64_t turn = 2 * (int64_t)CAPACITY; // a point that lies at the ring's beginning
    Series series = series_with(turn - 5, 10);
    change(&series, turn - 5, turn + 5, 11);
    change(&series, turn + 5, turn + 30, 12);
    assert_int_equal(series_first(&series), series.end - DRAWN);
    check_points(&series, series.end - CAPACITY, turn - 5, 10);
    check_points(&series, turn - 5, turn + 5, 11);
    check_points(&series, turn + 5, turn + 30, 12);
    series_destroy(&series);
}

TEST(a_rewind_in_a_full_ring_offers_no_point_that_was_overwritten) {
    const int64_t capacity = 4 * (int64_t)SERIES_MARGIN;
    const Pendulum pendulum = oscillator_with(10);
    Series series = {0};
    series_restart(&series, &pendulum, capacity);
    append_until(&series, 2 * capacity, 10);
    const int64_t rewound = series_first(&series) + 10;
    change(&series, rewound, rewound + 10, 11);
    assert_true(series_first(&series) <= rewound - 10);
    check_points(&series, series_first(&series) - SERIES_MARGIN, rewound, 10);
    check_points(&series, rewound, rewound + 10, 11);
    series_destroy(&series);
}

TEST(the_pendulums_of_expired_points_are_forgotten) {
    Series series = series_with(DRAWN, 0);
    for (int i = 1; i < 500; i++) {
        change(&series, series.end, series.end + DRAWN, i);
    }
    assert_in_range(series.part_count, 1, CAPACITY / DRAWN + 3);
    for (int64_t index = series.end - CAPACITY; index < series.end; index++) {
        const int64_t changes_before = index / DRAWN;
        check_points(&series, index, index + 1, (double)changes_before);
    }
    series_destroy(&series);
}

TEST(a_search_by_time_stays_within_the_points_that_can_be_drawn) {
    Series series = series_with(CAPACITY + 30, 10);
    assert_int_equal(series_after(&series, 0), series_first(&series));
    for (int64_t index = series_first(&series); index < series.end; index++) {
        assert_int_equal(series_after(&series, time_of(index) - 0.001), index);
        assert_int_equal(series_after(&series, time_of(index)), index + 1);
    }
    series_destroy(&series);
}

TEST(a_copy_outlives_changes_to_its_original) {
    Series series = series_with(20, 10);
    change(&series, 20, 40, 11);
    Series copy = series_copy(&series);
    change(&series, 10, 50, 12);
    series_destroy(&series);
    assert_int_equal(copy.end, 40);
    check_points(&copy, 0, 20, 10);
    check_points(&copy, 20, 40, 11);
    series_destroy(&copy);
}

TEST(a_point_takes_room_for_the_coordinates_in_use_alone) {
    Pendulum pendulum = oscillator_pendulum(0.001);
    Series series = {0};
    for (int count = 1; count <= MAX_COORDINATES; count++) {
        pendulum.coordinates = state_angles(count);
        series_restart(&series, &pendulum, CAPACITY);
        // The time, the heat and the work, and a position and a rate for each coordinate.
        assert_int_equal(series.point_size, (size_t)(3 + 2 * count) * sizeof(double));
    }
    series_destroy(&series);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_coordinate_and_the_heat_and_the_work_read_back),
        cmocka_unit_test(each_point_is_read_with_the_pendulum_of_its_time),
        cmocka_unit_test(a_change_after_a_rewind_drops_the_later_points_and_their_pendulums),
        cmocka_unit_test(a_full_ring_keeps_its_last_points_across_its_end),
        cmocka_unit_test(a_rewind_in_a_full_ring_offers_no_point_that_was_overwritten),
        cmocka_unit_test(the_pendulums_of_expired_points_are_forgotten),
        cmocka_unit_test(a_search_by_time_stays_within_the_points_that_can_be_drawn),
        cmocka_unit_test(a_copy_outlives_changes_to_its_original),
        cmocka_unit_test(a_point_takes_room_for_the_coordinates_in_use_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
