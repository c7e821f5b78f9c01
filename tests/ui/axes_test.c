// Ranges, ticks, the mapping and the pinned read-out of a plot.
#include "ui/axes.h"

#include "support/check.h"
#include "ui/driver.h"

typedef struct {
    Axis x, y;
    bool titled;
    double height; // 160 if it is zero
    uint64_t epoch;
    Axes axes;
    AxesReadout pointing;
} Plot;

static void draw_plot(Ui *ui, void *state) {
    Plot *plot = state;
    ui->titles_axes = plot->titled;
    plot->axes =
        axes_draw(ui, (Rect){10, 10, 380, plot->height > 0 ? plot->height : 160}, plot->x, plot->y);
    plot->pointing = axes_readout(ui, ui_id("plot", 0), &plot->axes, plot->epoch);
}

// Those of y from the bottom, and then those of x from the left.
static Text text_of(Plot plot) {
    Driver *driver = driver_create(draw_plot, &plot);
    const Text labels = driver_text(driver);
    driver_destroy(driver);
    return labels;
}

static Text labels_of(Axis x, Axis y) {
    return text_of((Plot){.x = x, .y = y});
}

TEST(sizes_round_up_to_round_numbers) {
    static const double cases[][2] = {{1, 1},       {1.01, 1.5}, {4.2, 6}, {8.5, 10},    {0.3, 0.3},
                                      {2500, 3000}, {0, 1},      {NAN, 1}, {INFINITY, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_near(axes_round_up(cases[i][0]), cases[i][1], 1e-15);
    }
}

TEST(a_centred_range_leaves_room_and_angles_end_at_a_quarter_or_half_turn) {
    assert_near(axes_centred(2, AXIS_PLAIN).high, 3, 0);
    assert_near(axes_centred(70, AXIS_PLAIN).low, -80, 0);
    assert_near(axes_centred(25, AXIS_DEGREES).high, 30, 0);
    assert_near(axes_centred(70, AXIS_DEGREES).high, 90, 0);
    assert_near(axes_centred(700, AXIS_DEGREES).high, 180, 0);
}

TEST(ticks_are_round_and_within_the_range_and_the_last_has_the_unit) {
    assert_string_equal(labels_of((Axis){3, 38, .unit = "s"}, (Axis){0, 0.3}).s,
                        "0|0.1|0.2|0.3|5|10|15|20|25|30|35s|");
}

TEST(angles_tick_at_parts_of_a_turn_until_the_range_is_narrow) {
    assert_string_equal(labels_of((Axis){0, 30, AXIS_DEGREES}, (Axis){-180, 180, AXIS_DEGREES}).s,
                        "−180°|−90°|0°|90°|180°|0°|5°|10°|15°|20°|25°|30°|");
}

TEST(decades_tick_at_whole_powers_of_ten) {
    assert_contains(labels_of((Axis){0, 1}, (Axis){-9, -2, AXIS_DECADES}).s, "10⁻⁸|10⁻⁶|10⁻⁴|");
}

TEST(titles_show_when_asked_for_or_in_a_tall_plot_and_then_hold_the_unit) {
    Plot plot = {.x = {0, 2, .unit = " s", .title = "time (s)"}, .y = {0, 1, .title = "height"}};
    assert_string_equal(text_of(plot).s, "0|0.5|1|0|0.5|1|1.5|2 s|");
    plot.titled = true;
    assert_string_equal(text_of(plot).s, "0|0.5|1|height|time (s)|0|0.5|1|1.5|2|");
    plot.height = 100;
    assert_string_equal(text_of(plot).s, "0|0.5|1|time (s)|0|0.5|1|1.5|");
    plot.titled = false;
    plot.height = 260;
    assert_contains(text_of(plot).s, "|height|time (s)|");
}

TEST(an_unnumbered_axis_has_no_labels) {
    const Axis secret = {0, 9.81, .unit = " N", .unnumbered = true};
    assert_string_equal(labels_of(secret, secret).s, "");
    assert_string_equal(labels_of(secret, (Axis){0, 1}).s, "0|0.5|1|");
}

TEST(worded_ticks_are_those_within_the_range_that_have_room) {
    static const AxisTick ticks[] = {{-1, "below"}, {0, "none"}, {0.01, "crowded"}, {1, "all"}};
    const Axis worded = {0, 1, .ticks = ticks, .tick_count = COUNT_OF(ticks)};
    assert_string_equal(labels_of(worded, worded).s, "none|all|none|all|");
}

TEST(values_map_to_the_area_with_y_up_and_back) {
    const Axes axes = {.area = {50, 20, 200, 100}, .x = {2, 6}, .y = {-1, 1}};
    const Point point = axes_point(&axes, 3, 0.5);
    assert_near(point.x, 100, 0);
    assert_near(point.y, 45, 0);
    assert_near(axes_value(&axes, point).x, 3, 0);
    assert_near(axes_value(&axes, point).y, 0.5, 0);
}

static const Point spot = {150, 60};
static const Point away = {200, 250};

static Driver *pin_at_spot(Plot *plot) {
    *plot = (Plot){.x = {0, 10}, .y = {0, 1}};
    Driver *driver = driver_create(draw_plot, plot);
    driver_click(driver, spot);
    assert_true(plot->pointing.clicked);
    driver_move(driver, away);
    assert_true(plot->pointing.shown);
    return driver;
}

TEST(the_read_out_follows_the_pointer_and_returns_to_its_pin) {
    const Point other = {300, 100};
    Plot plot;
    Driver *driver = pin_at_spot(&plot);
    driver_move(driver, other);
    assert_near(plot.pointing.value.x, axes_value(&plot.axes, other).x, 0);
    driver_move(driver, away);
    assert_near(plot.pointing.value.x, axes_value(&plot.axes, spot).x, 0);
    assert_near(plot.pointing.value.y, axes_value(&plot.axes, spot).y, 0);
    driver_destroy(driver);
}

TEST(a_click_far_from_the_pin_moves_it_and_one_near_it_unpins) {
    const Point other = point_moved(spot, 30, 0);
    Plot plot;
    Driver *driver = pin_at_spot(&plot);
    driver_click(driver, other);
    driver_move(driver, away);
    assert_true(plot.pointing.shown);
    assert_near(plot.pointing.value.x, axes_value(&plot.axes, other).x, 0);
    driver_click(driver, point_moved(other, 5, 5));
    driver_move(driver, away);
    assert_false(plot.pointing.shown);
    driver_destroy(driver);
}

TEST(escape_a_new_epoch_and_scrolling_out_of_view_each_unpin) {
    Plot plot;
    Driver *driver = pin_at_spot(&plot);
    driver_key(driver, SDLK_ESCAPE);
    assert_false(plot.pointing.shown);
    driver_destroy(driver);

    driver = pin_at_spot(&plot);
    plot.epoch++;
    driver_wait(driver, 0);
    assert_false(plot.pointing.shown);
    driver_destroy(driver);

    driver = pin_at_spot(&plot);
    plot.x = (Axis){8, 18};
    driver_wait(driver, 0);
    assert_false(plot.pointing.shown);
    driver_destroy(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_round_up_to_round_numbers),
        cmocka_unit_test(a_centred_range_leaves_room_and_angles_end_at_a_quarter_or_half_turn),
        cmocka_unit_test(ticks_are_round_and_within_the_range_and_the_last_has_the_unit),
        cmocka_unit_test(angles_tick_at_parts_of_a_turn_until_the_range_is_narrow),
        cmocka_unit_test(decades_tick_at_whole_powers_of_ten),
        cmocka_unit_test(titles_show_when_asked_for_or_in_a_tall_plot_and_then_hold_the_unit),
        cmocka_unit_test(an_unnumbered_axis_has_no_labels),
        cmocka_unit_test(worded_ticks_are_those_within_the_range_that_have_room),
        cmocka_unit_test(values_map_to_the_area_with_y_up_and_back),
        cmocka_unit_test(the_read_out_follows_the_pointer_and_returns_to_its_pin),
        cmocka_unit_test(a_click_far_from_the_pin_moves_it_and_one_near_it_unpins),
        cmocka_unit_test(escape_a_new_epoch_and_scrolling_out_of_view_each_unpin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
