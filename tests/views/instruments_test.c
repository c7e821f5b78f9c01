// The instruments' views before a class, on paper and with their results hidden.
#include "views/screen.h"

#include "base/memory.h"
#include "support/check.h"
#include "support/drawn.h"
#include "views/common/kept_style.h"
#include "views/common/raster.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *keys;
    const char *across, *up; // the axes' titles
    const char *result;
} views[] = {
    {"view=divergence\nduration=20", "time (s)", "δ (rad", "doubles in"},
    {"view=poincare\norbits=4\nduration=30", "angle θ₂", "momentum p₂", "44.1 J"},
    {"view=bifurcation\ncount=7\nduration=100", "start angle", "ω₁ (rad/s)", "θ₁ = θ₂ = 90°"},
    {"view=bifurcation\nsystem=simple\ng=88.83\nfriction1=4.712\ntheta1=-90\nsweep=drive-torque\n"
     "from=94\nto=96.6\ncount=7",
     "drive torque", "after each cycle", "4.67"},
    {"view=flipmap\ngrid=16", "start θ₁", "start θ₂", NULL},
    {"view=modes\ntheta1=10\ntheta2=0\nplots=angles", "time (s)", "Angles", "2.621 s"},
};

typedef struct {
    Lesson lesson;
    Canvas canvas;
    Ui ui;
    Analyzer *analyzer;
    Experiment *experiment;
    KeptRuns kept;
} Screen;

// A lesson of one step, whose caption takes as much room as most do.
static Screen *screen_open(const char *keys) {
    Screen *screen = memory_zeroed(1, sizeof *screen);
    const Text text = text_format(
        "dt=0.01\n%s\n[step 1]\ncaption=We lift it a little higher each time and let it go from "
        "rest, and we mark what it does on the chart at the left.\nquestion=What will it do?\n"
        "choice=Repeat itself\nchoice=Never repeat\n",
        keys);
    Error error;
    assert_true(lesson_parse(&screen->lesson, text.s, strlen(text.s), "test", NULL, &error));
    assert_true(canvas_init(&screen->canvas, CANVAS_PIXELS, &error));
    const Scene *scene = lesson_scene(&screen->lesson, 0);
    screen->experiment = experiment_create(scene);
    screen->analyzer = analyzer_create(1);
    analyzer_finish(screen->analyzer, scene, &screen->experiment->run, 0);
    return screen;
}

static void screen_close(Screen *screen) {
    kept_runs_drop(&screen->kept);
    analyzer_destroy(screen->analyzer);
    experiment_destroy(screen->experiment);
    ui_destroy(&screen->ui);
    canvas_destroy(&screen->canvas);
    lesson_destroy(&screen->lesson);
    free(screen);
}

// Returns the stage's camera, which is zero if there is none.
static Camera draw(Screen *screen, Status status, Size size) {
    Frame frame = {.ui = &screen->ui,
                   .canvas = &screen->canvas,
                   .experiment = screen->experiment,
                   .kept = &screen->kept,
                   .analyzer = screen->analyzer,
                   .status = &status};
    screen_draw(&frame, size, 0, NULL);
    for (size_t i = 0; i < screen->canvas.shape_count; i++) {
        const char *fault = drawn_fault(&screen->canvas, i, false);
        if (fault) {
            fail_msg("'%s' %s", screen->canvas.shapes[i].text.line->text, fault);
        }
    }
    return frame.camera;
}

static const Size picture = {1280, 720};

// Images, and the points of curves.
static size_t data_drawn(const Canvas *canvas) {
    size_t count = 0;
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        count += shape->kind == SHAPE_IMAGE ? 1000 : shape->count;
    }
    return count;
}

TEST(before_a_class_the_pendulum_is_large_beside_a_titled_chart) {
    for (int view = 0; view < COUNT_OF(views); view++) {
        Screen *screen = screen_open(views[view].keys);
        const Canvas *canvas = &screen->canvas;
        const Status status = {.mode = MODE_PRESENTER, .lesson = &screen->lesson};
        const Rect stage = draw(screen, status, (Size){1024, 768}).area;
        assert_true(fmin(stage.w, stage.h) * canvas->scale > 330);
        assert_true(drawn_contains(canvas, views[view].across));
        assert_true(drawn_contains(canvas, views[view].up));
        assert_true(drawn_contains(canvas, views[view].result ? views[view].result : "no flip"));
        for (size_t i = 0; i < canvas->shape_count; i++) {
            assert_true(canvas->shapes[i].kind != SHAPE_TEXT ||
                        canvas->shapes[i].text.pixels >= 20);
        }
        screen_close(screen);
    }
}

TEST(hidden_readouts_and_clean_pictures_have_no_results) {
    for (int view = 0; view < COUNT_OF(views); view++) {
        const char *result = views[view].result ? views[view].result : "this start";
        Screen *screen = screen_open(views[view].keys);
        draw(screen, (Status){0}, picture);
        assert_true(drawn_contains(&screen->canvas, result));
        draw(screen, (Status){.clean = true}, picture);
        assert_false(drawn_contains(&screen->canvas, result));
        screen->experiment->scene.hide = (WordList){1, {HIDE_READOUTS}};
        for (ScreenMode mode = MODE_PICTURE; mode <= MODE_PRESENTER; mode++) {
            draw(screen, (Status){.mode = mode}, picture);
            assert_false(drawn_contains(&screen->canvas, result));
            assert_true(drawn_contains(&screen->canvas, views[view].up));
            draw(screen, (Status){.mode = mode}, (Size){390, 844});
            assert_false(drawn_contains(&screen->canvas, result));
        }
        screen_close(screen);
    }
}

TEST(a_chart_stands_alone_and_a_worksheet_has_its_empty_axes) {
    for (int view = 0; view < COUNT_OF(views) - 1; view++) {
        Screen *screen = screen_open(views[view].keys);
        Status status = {.only = {PART_CHART}, .clean = true};
        assert_near(draw(screen, status, picture).scale, 0, 0);
        const size_t full = data_drawn(&screen->canvas);
        status.sketch = true;
        draw(screen, status, picture);
        assert_true(data_drawn(&screen->canvas) < full / 3);
        assert_true(drawn_contains(&screen->canvas, views[view].across));
        assert_true(drawn_contains(&screen->canvas, views[view].up));
        screen_close(screen);
    }
}

// Of the columns between two fractions of its width. Fails on any grey.
static double black_share(const Image *image, double from, double to) {
    double black = 0;
    double all = 0;
    for (int y = 0; y < image->size.height; y++) {
        for (int x = (int)(from * image->size.width); x < to * image->size.width; x++) {
            const uint8_t level = *raster_pixel(image, x, y);
            assert_true(level == 0 || level == 255);
            black += level == 0;
            all++;
        }
    }
    return black / all;
}

TEST(a_printed_flip_map_is_pure_black_and_white_and_pales_with_time) {
    Screen *screen = screen_open("view=flipmap\ngrid=32");
    draw(screen, (Status){.theme = THEME_PRINT}, (Size){1920, 1080});
    const Image *images[2] = {0}; // the map, and its scale
    int count = 0;
    for (size_t i = 0; i < screen->canvas.shape_count && count < COUNT_OF(images); i++) {
        if (screen->canvas.shapes[i].kind == SHAPE_IMAGE) {
            images[count++] = screen->canvas.shapes[i].image;
        }
    }
    if (count < COUNT_OF(images)) {
        fail_msg("only %d images", count);
        return;
    }
    assert_true(black_share(images[0], 0, 0.1) > 0.4);
    assert_true(black_share(images[0], 0.45, 0.55) < 0.15); // too little energy
    for (int quarter = 1; quarter < 4; quarter++) {
        assert_true(black_share(images[1], 0.25 * quarter, 0.25 * (quarter + 1)) <
                    black_share(images[1], 0.25 * (quarter - 1), 0.25 * quarter) - 0.1);
    }
    screen_close(screen);
}

// Around the strokes of this width, in layout units.
static Rect bounds_of_strokes(const Canvas *canvas, double width) {
    Rect bounds = {0};
    for (size_t i = 0; i < canvas->node_count; i++) {
        const Node *node = &canvas->nodes[i];
        if (fabs(node->pen.width - width * canvas->scale) < 1e-6) {
            const Rect point = {node->at.x, node->at.y, 0.01, 0.01};
            bounds = bounds.w > 0 ? rect_union(bounds, point) : point;
        }
    }
    return bounds;
}

TEST(a_kept_run_without_a_twin_has_its_own_separation_curve) {
    Screen *screen = screen_open("view=divergence\nduration=10");
    const Status status = {.only = {PART_CHART}, .clean = true};
    kept_runs_keep(&screen->kept, screen->experiment, false);
    draw(screen, status, picture);
    const Frame frame = {.theme = theme_get(THEME_DARK)};
    const Rect kept =
        bounds_of_strokes(&screen->canvas, kept_style_pen(&frame, &screen->kept.runs[0]).width);
    const Rect own = bounds_of_strokes(&screen->canvas, 1.5);
    assert_true(own.w > 800 && own.h > 200);
    assert_near(kept.x + kept.w, own.x + own.w, 15); // it may end in a gap
    assert_near(kept.y + kept.h, own.y + own.h, 15);
    screen_close(screen);
}

TEST(the_spectrum_of_ten_links_lists_its_first_and_last_exponents) {
    Screen *screen =
        screen_open("view=divergence\nsystem=chain\nlinks=10\ntheta1=5\ntheta2=5\ng=1\nduration=2");
    draw(screen, (Status){0}, picture);
    assert_true(drawn_contains(&screen->canvas, "λ₂₀") && drawn_contains(&screen->canvas, "λ₁₁"));
    screen_close(screen);
}

TEST(a_flip_map_has_no_energy_boundary_under_a_drive_and_names_a_chains_other_angles) {
    Screen *screen = screen_open("view=flipmap\ngrid=8\nduration=1\ndrive_torque=1");
    draw(screen, (Status){0}, picture);
    assert_false(drawn_contains(&screen->canvas, "energy to flip"));
    screen_close(screen);
    screen = screen_open("view=flipmap\ngrid=8\nduration=1\nsystem=chain\nlinks=5");
    draw(screen, (Status){0}, picture);
    assert_true(drawn_contains(&screen->canvas, "of any link; θ₃ to θ₅ = 120°"));
    screen_close(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(before_a_class_the_pendulum_is_large_beside_a_titled_chart),
        cmocka_unit_test(hidden_readouts_and_clean_pictures_have_no_results),
        cmocka_unit_test(a_chart_stands_alone_and_a_worksheet_has_its_empty_axes),
        cmocka_unit_test(a_printed_flip_map_is_pure_black_and_white_and_pales_with_time),
        cmocka_unit_test(a_kept_run_without_a_twin_has_its_own_separation_curve),
        cmocka_unit_test(the_spectrum_of_ten_links_lists_its_first_and_last_exponents),
        cmocka_unit_test(
            a_flip_map_has_no_energy_boundary_under_a_drive_and_names_a_chains_other_angles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
