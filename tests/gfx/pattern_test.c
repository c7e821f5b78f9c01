// Dashed strokes and hatching.
#include "gfx/hatch.h"

#include "support/check.h"

static const Color black = {0, 0, 0, 255};

static Canvas open_canvas(void) {
    Canvas canvas;
    Error error;
    assert_true(canvas_init(&canvas, CANVAS_VECTOR, &error));
    canvas_begin(&canvas, (Size){400, 300}, 1, black);
    return canvas;
}

static Point start_of(const Canvas *canvas, size_t shape) {
    return canvas->nodes[canvas->shapes[shape].first].at;
}

static Point end_of(const Canvas *canvas, size_t shape) {
    return canvas->nodes[canvas->shapes[shape].first + canvas->shapes[shape].count - 1].at;
}

static double length_of(const Canvas *canvas, size_t shape) {
    return point_distance(start_of(canvas, shape), end_of(canvas, shape));
}

static void draw_level_line(Canvas *canvas, int pieces, Pen pen) {
    for (int i = 0; i <= pieces; i++) {
        canvas_to(canvas, (Point){301.0 * i / pieces, 10}, pen);
    }
    canvas_lift(canvas);
}

TEST(dashes_fall_in_the_same_places_however_a_line_is_divided) {
    for (Dash dash = DASH_LONG; dash < DASH_COUNT; dash++) {
        Canvas whole = open_canvas();
        Canvas divided = open_canvas();
        draw_level_line(&whole, 1, (Pen){1.3, black, dash});
        draw_level_line(&divided, 977, (Pen){1.3, black, dash});
        assert_true(whole.shape_count > 15);
        assert_int_equal(divided.shape_count, whole.shape_count);
        for (size_t i = 0; i < whole.shape_count; i++) {
            assert_near(start_of(&divided, i).x, start_of(&whole, i).x, 1e-6);
            assert_near(end_of(&divided, i).x, end_of(&whole, i).x, 1e-6);
        }
        canvas_destroy(&whole);
        canvas_destroy(&divided);
    }
}

TEST(each_pattern_is_its_own_and_no_dot_or_gap_is_under_a_pixel) {
    double sixth_starts[DASH_COUNT] = {0};
    for (Dash dash = DASH_LONG; dash < DASH_COUNT; dash++) {
        Canvas canvas = open_canvas();
        draw_level_line(&canvas, 1, (Pen){0.8, black, dash});
        for (size_t i = 0; i < 6; i++) {
            assert_true(length_of(&canvas, i) >= 1);
            assert_true(start_of(&canvas, i + 1).x - end_of(&canvas, i).x >= 2);
        }
        sixth_starts[dash] = start_of(&canvas, 6).x;
        for (Dash other = DASH_LONG; other < dash; other++) {
            assert_true(fabs(sixth_starts[other] - sixth_starts[dash]) > 1);
        }
        canvas_destroy(&canvas);
    }
}

TEST(a_runaway_point_costs_no_dashes) {
    Canvas canvas = open_canvas();
    const Pen pen = {1, black, DASH_DOTS};
    canvas_line(&canvas, (Point){0, 0}, (Point){1e12, 0}, pen);
    canvas_line(&canvas, (Point){0, 0}, (Point){NAN, 0}, pen);
    assert_int_equal(canvas.shape_count, 0);
    canvas_destroy(&canvas);
}

// Lines 5 apart have a fifth of the area as their length.
TEST(hatching_fills_a_band_evenly_and_stays_inside_it) {
    enum { POINTS = 101 };
    Point top[POINTS];
    Point bottom[POINTS];
    for (int i = 0; i < POINTS; i++) {
        top[i] = (Point){21 + 3 * i, 101 + 40 * sin(2 * PI * i / 25)};
        bottom[i] = (Point){21 + 3 * i, 201};
    }
    for (Hatch hatch = 0; hatch < HATCH_COUNT; hatch++) {
        Canvas canvas = open_canvas();
        hatch_band(&canvas, bottom, top, POINTS, hatch, black);
        double length = 0;
        for (size_t i = 0; i < canvas.shape_count; i++) {
            length += length_of(&canvas, i);
            for (int part = 0; part <= 10; part++) {
                const Point at =
                    point_between(start_of(&canvas, i), end_of(&canvas, i), part / 10.0);
                assert_true(at.x > 20.9 && at.x < 321.1 && at.y < 201.1);
                assert_true(at.y > 100.5 + 40 * sin(2 * PI * (at.x - 21) / 75));
            }
        }
        const double expected = (hatch == HATCH_CROSSED ? 2 : 1) * 300 * 100 / 5.0;
        assert_near(length, expected, 0.03 * expected);
        assert_true(canvas.shape_count < 300); // whole lines, and not a piece for each point
        canvas_destroy(&canvas);
    }
}

TEST(a_hatched_box_has_an_outline_and_an_empty_one_no_lines) {
    Canvas canvas = open_canvas();
    hatch_box(&canvas, (Rect){11, 11, 50, 0}, HATCH_CROSSED, black);
    assert_int_equal(canvas.node_count, 0);
    hatch_box(&canvas, (Rect){11, 11, 50, 20}, HATCH_LEVEL, black);
    assert_int_equal(canvas.node_count, 2 * 4);
    assert_int_equal(canvas.shapes[canvas.shape_count - 1].kind, SHAPE_BOX);
    canvas_destroy(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dashes_fall_in_the_same_places_however_a_line_is_divided),
        cmocka_unit_test(each_pattern_is_its_own_and_no_dot_or_gap_is_under_a_pixel),
        cmocka_unit_test(a_runaway_point_costs_no_dashes),
        cmocka_unit_test(hatching_fills_a_band_evenly_and_stays_inside_it),
        cmocka_unit_test(a_hatched_box_has_an_outline_and_an_empty_one_no_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
