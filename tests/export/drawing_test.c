// Shapes as a PDF holds them, and pictures drawn in another's OpenGL context.
#include "export/picture.h"
#include "export/vector.h"
#include "gfx/canvas_text.h"
#include "gfx/renderer.h"
#include "gfx/surface.h"
#include "support/check.h"
#include "support/pixels.h"
#include "support/subprocess.h"

static const Color black = {0, 0, 0, 255};
static const Color white = {255, 255, 255, 255};

// The canvas as poppler draws its PDF.
static Pixels through_pdf(const Canvas *canvas) {
    const Sandbox sandbox = sandbox_create();
    Output output;
    Error error;
    assert_true(output_open(&output, sandbox_path(&sandbox, "a.pdf").s, &error));
    assert_true(vector_write(&output, FORMAT_PDF, PAPER_NONE, canvas, "", &error));
    assert_true(output_commit(&output, 1, &error));
    Outcome outcome = subprocess_run(
        &sandbox, (Launch){"pdftocairo", ARGS("-png", "-r", "72", "-singlefile", "a.pdf", "a")});
    assert_exit(&outcome, 0);
    const Pixels pixels = pixels_load(sandbox_path(&sandbox, "a.png").s);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
    return pixels;
}

TEST(a_fading_stroke_has_neither_beads_nor_gaps) {
    Canvas canvas;
    Error error;
    assert_true(canvas_init(&canvas, CANVAS_VECTOR, &error));
    canvas_begin(&canvas, (Size){1000, 20}, 1, white);
    for (int i = 0; i <= 97; i++) {
        canvas_to(&canvas, (Point){i * 1000.0 / 97, 10}, (Pen){6, color_faded(black, i / 97.0)});
    }
    Pixels pixels = through_pdf(&canvas);
    // A bead or a gap at half strength would be out by 64; two smoothed ends that meet, by 16.
    for (int x = 0; x < 1000; x++) {
        assert_near(pixels_at(&pixels, x, 10) & 0xFFU, 255 * (1 - x / 1000.0), 20);
    }
    pixels_destroy(&pixels);
    canvas_destroy(&canvas);
}

TEST(dots_that_share_a_path_keep_their_places_sizes_and_colours) {
    Canvas canvas;
    Error error;
    assert_true(canvas_init(&canvas, CANVAS_VECTOR, &error));
    canvas_begin(&canvas, (Size){80, 20}, 1, white);
    canvas_disc(&canvas, (Point){10, 10}, 4, black);
    canvas_disc(&canvas, (Point){30, 10}, 4, black);
    canvas_disc(&canvas, (Point){50, 10}, 2, black);
    canvas_disc(&canvas, (Point){70, 10}, 2, (Color){255, 0, 0, 255});
    Pixels pixels = through_pdf(&canvas);
    static const double radii[] = {4, 4, 2, 2};
    for (int i = 0; i < COUNT_OF(radii); i++) {
        const PixelBox box = {20 * i, 0, 20, 20};
        assert_near(pixels_count(&pixels, box, i < 3 ? 0 : 0xFF0000, 127), PI * radii[i] * radii[i],
                    4);
    }
    pixels_destroy(&pixels);
    canvas_destroy(&canvas);
}

TEST(images_are_tinted_stretched_and_clipped) {
    Canvas canvas;
    Error error;
    Image mask = {0};
    image_reset(&mask, (Size){3, 1}, IMAGE_MASK);
    mask.pixels[1] = 102;
    mask.pixels[2] = 255;
    assert_true(canvas_init(&canvas, CANVAS_VECTOR, &error));
    const Rect whole = canvas_begin(&canvas, (Size){90, 40}, 1, white);
    canvas_clip(&canvas, (Rect){0, 0, 90, 20});
    canvas_image(&canvas, &mask, whole, (Color){255, 0, 0, 255});
    Pixels pixels = through_pdf(&canvas);
    assert_int_equal(pixels_at(&pixels, 15, 10), 0xFFFFFF);
    assert_int_equal(pixels_count(&pixels, pixels_around(45, 10, 1), 0xFF9999, 2), 9);
    assert_int_equal(pixels_at(&pixels, 75, 10), 0xFF0000);
    assert_int_equal(pixels_at(&pixels, 75, 30), 0xFFFFFF);
    pixels_destroy(&pixels);
    image_destroy(&mask);
    canvas_destroy(&canvas);
}

static void draw_a_picture(void) {
    const Scene scene = check_scene("twin = side");
    Experiment *experiment = experiment_create(&scene);
    Analyzer *analyzer = analyzer_create(1);
    Error error;
    Picture *picture = picture_create(FORMAT_PNG, &error);
    assert_non_null(picture);
    assert_true(picture_draw(
        picture, &(Subject){.experiment = experiment, .analyzer = analyzer, .size = {300, 200}},
        &error));
    assert_int_equal(picture_pixels(picture)->pixels[0], PIXEL_BACKGROUND >> 16U);
    picture_destroy(picture);
    analyzer_destroy(analyzer);
    experiment_destroy(experiment);
}

TEST(a_picture_in_a_borrowed_context_leaves_its_owner_undisturbed) {
    Surface surface;
    Canvas canvas;
    Error error;
    Image before = {0};
    Image after = {0};
    assert_true(surface_open_offscreen(&surface, &error));
    assert_true(canvas_init(&canvas, CANVAS_PIXELS, &error));
    Renderer *renderer = renderer_create(&error);
    canvas_begin(&canvas, (Size){100, 50}, 1, white);
    canvas_disc(&canvas, (Point){0, 0}, 20, black);
    canvas_text_draw(&canvas, (Point){30, 25}, (TextStyle){20, black}, "Owner");
    canvas_end(&canvas);
    assert_true(renderer_capture(renderer, &canvas, &before, &error));
    draw_a_picture();
    assert_true(surface_is_any_current());
    assert_true(renderer_capture(renderer, &canvas, &after, &error));
    assert_int_equal(after.pixels[0], 0);
    assert_memory_equal(before.pixels, after.pixels, (size_t)100 * 50 * IMAGE_RGBA);
    image_destroy(&before);
    image_destroy(&after);
    renderer_destroy(renderer);
    canvas_destroy(&canvas);
    surface_close(&surface);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fading_stroke_has_neither_beads_nor_gaps),
        cmocka_unit_test(dots_that_share_a_path_keep_their_places_sizes_and_colours),
        cmocka_unit_test(images_are_tinted_stretched_and_clipped),
        cmocka_unit_test(a_picture_in_a_borrowed_context_leaves_its_owner_undisturbed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
