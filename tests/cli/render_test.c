// `pendula render`: what its pictures show.
#include "support/check.h"
#include "support/cli.h"
#include "support/pixels.h"
#include "support/table.h"

// The arguments must write a.png.
static Pixels rendered(const char *const *arguments) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome = cli_ok(&sandbox, arguments);
    assert_string_equal(outcome.err, "");
    const Pixels pixels = pixels_load(sandbox_path(&sandbox, "a.png").s);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
    return pixels;
}

TEST(the_default_picture_shows_the_twins_side_by_side_and_is_the_same_each_time) {
    Pixels first = rendered(ARGS("render", "--at=3", "-o", "a.png"));
    Pixels second = rendered(ARGS("render", "twins", "--at=3", "-o", "a.png"));
    assert_true(first.width == 1280 && first.height == 720);
    assert_int_equal(pixels_differences(&first, &second, pixels_whole(&first)), 0);
    assert_int_equal(pixels_at(&first, 0, 0), PIXEL_BACKGROUND);
    const Spot a = pixels_centre(&first, PIXEL_A);
    const Spot b = pixels_centre(&first, PIXEL_B);
    assert_near(b.y, a.y, 3);
    assert_true(b.x > a.x + 200);
    pixels_destroy(&first);
    pixels_destroy(&second);
}

static Spot centre_at(const char *angle1, const char *angle2, const char *at) {
    Pixels pixels = rendered(ARGS("render", "chaos", "--plots=none", "--trail=0", "--theta1",
                                  angle1, "--theta2", angle2, "--at", at, "-o", "a.png"));
    const Spot centre = pixels_centre(&pixels, PIXEL_A);
    pixels_destroy(&pixels);
    return centre;
}

TEST(the_bobs_are_where_the_table_has_them_at_that_time) {
    // Level to each side, two equal bobs centre 1.5 m from the pivot. That gives pivot and scale.
    const Spot right = centre_at("90", "90", "0");
    const Spot left = centre_at("-90", "-90", "0");
    const double scale = (right.x - left.x) / 3;
    assert_true(scale > 50);

    const Sandbox sandbox = sandbox_create();
    Outcome run = cli_ok(
        &sandbox, ARGS("run", "chaos", "--theta1=90", "--theta2=90", "--duration=2", "--every=2"));
    Table table = table_parse(run.out);
    const double x = (table_number(&table, 1, "x1_m") + table_number(&table, 1, "x2_m")) / 2;
    const double y = (table_number(&table, 1, "y1_m") + table_number(&table, 1, "y2_m")) / 2;
    const Spot later = centre_at("90", "90", "2");
    assert_near(later.x, (left.x + right.x) / 2 + scale * x, 0.05 * scale);
    assert_near(later.y, right.y - scale * y, 0.05 * scale);
    table_destroy(&table);
    outcome_destroy(&run);
    sandbox_destroy(&sandbox);
}

TEST(any_size_and_both_themes_are_honoured) {
    Pixels pixels = rendered(ARGS("render", "--size=333x1001", "--theme=light", "-o", "a.png"));
    assert_true(pixels.width == 333 && pixels.height == 1001);
    assert_int_equal(pixels_at(&pixels, 0, 0), 0xFFFFFF);
    assert_true(pixels_count(&pixels, pixels_whole(&pixels), 0x0072B2, 8) > 20);
    pixels_destroy(&pixels);
}

// The longest level or upright run of coloured pixels among the plots, on the right.
static int longest_stroke(const Pixels *pixels, bool level) {
    const int left = pixels->width * 2 / 3;
    const int width = pixels->width - left;
    int longest = 0;
    int length = 0;
    // Row by row for a level stroke, and column by column for an upright one.
    for (int i = 0; i < width * pixels->height; i++) {
        const int x = level ? i % width : i / pixels->height;
        const int y = level ? i / width : i % pixels->height;
        const uint32_t colour = pixels_at(pixels, left + x, y);
        const uint32_t red = colour >> 16U;
        const uint32_t green = colour >> 8U & 0xFFU;
        length = green > red + 30 ? length + 1 : 0;
        if (length > longest) {
            longest = length;
        }
    }
    return longest;
}

TEST(a_whirling_rod_draws_no_stroke_across_a_plot) {
    // A line from 180° back to −180° would be level in the phase plot and upright against time.
    static const char *const plots[] = {"phase", "angles"};
    for (int i = 0; i < COUNT_OF(plots); i++) {
        Pixels pixels =
            rendered(ARGS("render", "--twin=off", "--m1=100", "--theta1=0", "--theta2=0",
                          "--omega2=400", "--plots", plots[i], "--at=5", "-o", "a.png"));
        assert_in_range(longest_stroke(&pixels, i == 0), 3, 200);
        pixels_destroy(&pixels);
    }
}

TEST(scenes_at_rest_and_at_the_limits_still_draw) {
    static const char *const cases[][3] = {
        {"--g=0", "--nudge=0", "--trail=0"},
        {"--theta1=0", "--theta2=0", "--nudge=0"},
        {"--theta1=180", "--theta2=180", "--plots=angles,energy"},
        {"--l1=100", "--l2=50", "--m1=1e3"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pixels pixels = rendered(
            ARGS("render", cases[i][0], cases[i][1], cases[i][2], "--at=2", "-o", "a.png"));
        assert_true(pixels_centre(&pixels, PIXEL_B).x > pixels_centre(&pixels, PIXEL_A).x);
        pixels_destroy(&pixels);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_default_picture_shows_the_twins_side_by_side_and_is_the_same_each_time),
        cmocka_unit_test(the_bobs_are_where_the_table_has_them_at_that_time),
        cmocka_unit_test(any_size_and_both_themes_are_honoured),
        cmocka_unit_test(a_whirling_rod_draws_no_stroke_across_a_plot),
        cmocka_unit_test(scenes_at_rest_and_at_the_limits_still_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
