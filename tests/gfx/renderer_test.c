// Shapes and text come out of OpenGL with the area and in the order that they were given.
#include "gfx/renderer.h"

#include "gfx/canvas_text.h"
#include "gfx/surface.h"
#include "support/check.h"

static const Color black = {0, 0, 0, 255};
static const Color white = {255, 255, 255, 255};

typedef struct {
    Surface surface;
    Canvas canvas;
    Renderer *renderer;
    Image image;
} Drawing;

static void drawing_open(Drawing *drawing, double scale) {
    Error error;
    *drawing = (Drawing){0};
    assert_true(surface_open_offscreen(&drawing->surface, &error) &&
                canvas_init(&drawing->canvas, CANVAS_PIXELS, &error));
    drawing->renderer = renderer_create(&error);
    assert_non_null(drawing->renderer);
    canvas_begin(&drawing->canvas, (Size){200, 160}, scale, black);
}

static void drawing_render(Drawing *drawing) {
    Error error;
    canvas_end(&drawing->canvas);
    assert_true(renderer_capture(drawing->renderer, &drawing->canvas, &drawing->image, &error));
}

static void drawing_close(Drawing *drawing) {
    image_destroy(&drawing->image);
    renderer_destroy(drawing->renderer);
    canvas_destroy(&drawing->canvas);
    surface_close(&drawing->surface);
}

static int red_at(const Drawing *drawing, int x, int y) {
    return drawing->image.pixels[(ptrdiff_t)4 * (y * drawing->image.size.width + x)];
}

// In fully white pixels.
static double white_area(const Drawing *drawing, int *brightest) {
    double sum = 0;
    *brightest = 0;
    for (int i = 0; i < 200 * 160; i++) {
        sum += red_at(drawing, i, 0) / 255.0;
        if (red_at(drawing, i, 0) > *brightest) {
            *brightest = red_at(drawing, i, 0);
        }
    }
    return sum;
}

TEST(a_disc_has_its_true_area_in_its_true_place_at_any_scale) {
    Drawing drawing;
    int brightest = 0;
    drawing_open(&drawing, 2);
    canvas_disc(&drawing.canvas, (Point){30.3, 20.1}, 10.2, white);
    drawing_render(&drawing);
    assert_near(white_area(&drawing, &brightest), PI * 20.4 * 20.4, 2);
    assert_int_equal(red_at(&drawing, 60, 40), 255);
    assert_int_equal(red_at(&drawing, 60, 120), 0);
    drawing_close(&drawing);
}

TEST(a_faint_curve_has_no_beads_or_gaps_at_its_joins) {
    Drawing drawing;
    int brightest = 0;
    drawing_open(&drawing, 1);
    for (int i = 0; i <= 30; i++) {
        canvas_to(&drawing.canvas, (Point){100 + 60 * cos(0.15 * i), 80 + 60 * sin(0.15 * i)},
                  (Pen){4, color_faded(white, 0.5)});
    }
    drawing_render(&drawing);
    assert_near(white_area(&drawing, &brightest), 0.5 * (4 * 60 * 4.5 + PI * 2 * 2), 6);
    assert_in_range(brightest, 127, 129);
    drawing_close(&drawing);
}

TEST(batching_keeps_what_overlaps_in_order) {
    Drawing drawing;
    int brightest = 0;
    drawing_open(&drawing, 1);
    for (int i = 0; i < 2; i++) {
        canvas_box(&drawing.canvas, (Rect){0, 0, 200, 60}, 0, black);
        canvas_text_draw(&drawing.canvas, (Point){10, 30}, (TextStyle){.size = 30, .color = white},
                         "Pendula");
    }
    drawing_render(&drawing);
    assert_true(white_area(&drawing, &brightest) > 300);
    canvas_box(&drawing.canvas, (Rect){0, 0, 200, 60}, 0, black);
    drawing_render(&drawing);
    assert_near(white_area(&drawing, &brightest), 0, 0);
    drawing_close(&drawing);
}

TEST(an_accumulated_line_covers_the_same_area_in_every_direction) {
    Image mask = {0};
    for (int turn = 0; turn < 24; turn++) {
        image_reset(&mask, (Size){100, 100}, IMAGE_MASK);
        image_line(&mask, (Point){50, 50},
                   (Point){50 + 40 * cos(0.27 * turn), 50 + 40 * sin(0.27 * turn)}, 1.5, 1);
        double sum = 0;
        for (int i = 0; i < 100 * 100; i++) {
            sum += mask.pixels[i] / 255.0;
        }
        assert_near(sum, 40 * 1.5, 1.5);
    }
    image_destroy(&mask);
}

TEST(changing_digits_do_not_move_the_text) {
    Canvas canvas;
    Error error;
    assert_true(canvas_init(&canvas, CANVAS_PIXELS, &error));
    assert_near(canvas_text_width(&canvas, (TextStyle){.size = 14}, "11.11 s"),
                canvas_text_width(&canvas, (TextStyle){.size = 14}, "40.08 s"), 1e-9);
    assert_true(canvas_text_width(&canvas, (TextStyle){.size = 14}, "111.11 s") >
                canvas_text_width(&canvas, (TextStyle){.size = 14}, "40.08 s"));
    canvas_destroy(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_has_its_true_area_in_its_true_place_at_any_scale),
        cmocka_unit_test(a_faint_curve_has_no_beads_or_gaps_at_its_joins),
        cmocka_unit_test(batching_keeps_what_overlaps_in_order),
        cmocka_unit_test(an_accumulated_line_covers_the_same_area_in_every_direction),
        cmocka_unit_test(changing_digits_do_not_move_the_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
