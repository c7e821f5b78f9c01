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
} Easel;

static void easel_open(Easel *easel, double scale) {
    Error error;
    *easel = (Easel){0};
    assert_true(surface_open_unseen(&easel->surface, &error) &&
                canvas_init(&easel->canvas, CANVAS_PIXELS, &error));
    easel->renderer = renderer_create(&error);
    assert_non_null(easel->renderer);
    canvas_begin(&easel->canvas, (Size){200, 160}, scale, black);
}

static void easel_draw(Easel *easel) {
    Error error;
    canvas_end(&easel->canvas);
    assert_true(renderer_capture(easel->renderer, &easel->canvas, &easel->image, &error));
}

static void easel_close(Easel *easel) {
    image_destroy(&easel->image);
    renderer_destroy(easel->renderer);
    canvas_destroy(&easel->canvas);
    surface_close(&easel->surface);
}

static int red_at(const Easel *easel, int x, int y) {
    return easel->image.pixels[(ptrdiff_t)4 * (y * easel->image.size.width + x)];
}

// In fully white pixels.
static double ink_of(const Easel *easel, int *brightest) {
    double sum = 0;
    *brightest = 0;
    for (int i = 0; i < 200 * 160; i++) {
        sum += red_at(easel, i, 0) / 255.0;
        *brightest = red_at(easel, i, 0) > *brightest ? red_at(easel, i, 0) : *brightest;
    }
    return sum;
}

TEST(a_disc_has_its_true_area_in_its_true_place_at_any_scale) {
    Easel easel;
    int brightest = 0;
    easel_open(&easel, 2);
    canvas_disc(&easel.canvas, (Point){30.3, 20.1}, 10.2, white);
    easel_draw(&easel);
    assert_near(ink_of(&easel, &brightest), PI * 20.4 * 20.4, 2);
    assert_int_equal(red_at(&easel, 60, 40), 255);
    assert_int_equal(red_at(&easel, 60, 120), 0);
    easel_close(&easel);
}

TEST(a_faint_curve_has_no_beads_or_gaps_at_its_joins) {
    Easel easel;
    int brightest = 0;
    easel_open(&easel, 1);
    for (int i = 0; i <= 30; i++) {
        canvas_to(&easel.canvas, (Point){100 + 60 * cos(0.15 * i), 80 + 60 * sin(0.15 * i)},
                  (Pen){4, color_faded(white, 0.5)});
    }
    easel_draw(&easel);
    assert_near(ink_of(&easel, &brightest), 0.5 * (4 * 60 * 4.5 + PI * 2 * 2), 6);
    assert_in_range(brightest, 127, 129);
    easel_close(&easel);
}

TEST(batching_keeps_what_overlaps_in_order) {
    Easel easel;
    int brightest = 0;
    easel_open(&easel, 1);
    for (int i = 0; i < 2; i++) {
        canvas_box(&easel.canvas, (Rect){0, 0, 200, 60}, 0, black);
        canvas_text_draw(&easel.canvas, (Point){10, 30}, (TextStyle){30, white}, "Pendula");
    }
    easel_draw(&easel);
    assert_true(ink_of(&easel, &brightest) > 300);
    canvas_box(&easel.canvas, (Rect){0, 0, 200, 60}, 0, black);
    easel_draw(&easel);
    assert_near(ink_of(&easel, &brightest), 0, 0);
    easel_close(&easel);
}

TEST(an_accumulated_line_holds_the_same_ink_in_every_direction) {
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
    assert_near(canvas_text_width(&canvas, (TextStyle){14}, "11.11 s"),
                canvas_text_width(&canvas, (TextStyle){14}, "40.08 s"), 1e-9);
    assert_true(canvas_text_width(&canvas, (TextStyle){14}, "111.11 s") >
                canvas_text_width(&canvas, (TextStyle){14}, "40.08 s"));
    canvas_destroy(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_has_its_true_area_in_its_true_place_at_any_scale),
        cmocka_unit_test(a_faint_curve_has_no_beads_or_gaps_at_its_joins),
        cmocka_unit_test(batching_keeps_what_overlaps_in_order),
        cmocka_unit_test(an_accumulated_line_holds_the_same_ink_in_every_direction),
        cmocka_unit_test(changing_digits_do_not_move_the_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
