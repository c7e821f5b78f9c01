// What trails and plots make of a change: axes hold the new values, curves break where they jump,
// and labels stay off the curves.
#include "views/screen.h"

#include "base/memory.h"
#include "support/check.h"
#include "support/drawn.h"
#include "views/plots/plots.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Experiment *experiment;
    Analyzer *analyzer;
    Canvas canvas;
    Ui *ui;
    Camera camera;
} Fixture;

static Fixture fixture_open(const char *text, double t, CanvasUse use) {
    const Scene scene = check_scene(text);
    Fixture f = {.experiment = experiment_create(&scene),
                 .analyzer = analyzer_create(1),
                 .ui = memory_zeroed(1, sizeof(Ui))};
    Error error;
    assert_true(canvas_init(&f.canvas, use, &error));
    experiment_advance(f.experiment, t);
    return f;
}

static void fixture_close(Fixture *f) {
    ui_destroy(f->ui);
    free(f->ui);
    canvas_destroy(&f->canvas);
    analyzer_destroy(f->analyzer);
    experiment_destroy(f->experiment);
}

// At this size a layout unit is a pixel. `view` may be NULL.
static void draw_as(Fixture *f, const Status *status, double now, ViewDraw *view) {
    Frame frame = {.ui = f->ui,
                   .canvas = &f->canvas,
                   .experiment = f->experiment,
                   .analyzer = f->analyzer,
                   .status = status};
    screen_draw(&frame, (Size){1280, 720}, now, view);
    f->camera = frame.camera;
}

static void draw(Fixture *f, ViewDraw *view) {
    draw_as(f, &(Status){0}, 0, view);
}

static void change(Fixture *f, Key key, double value) {
    Scene scene = f->experiment->scene;
    Error error;
    key_set(&scene, key, value);
    assert_true(experiment_change(f->experiment, &scene, &error));
}

// The discs that mark present values; those of a legend are 8 wide.
static int marker_count(const Canvas *canvas) {
    int count = 0;
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        const bool is_disc = shape->kind == SHAPE_BOX && shape->rect.w == shape->rect.h;
        if (is_disc && shape->rect.w < 7.9) {
            count++;
        }
    }
    return count;
}

TEST(every_plot_still_marks_the_present_after_a_change_while_paused) {
    static const char *const plots[] = {"plots=forces", "plots=angles",
                                        "plots=phase\nphase_x=p1\nphase_y=p2"};
    static const struct {
        Key key;
        double value;
    } changes[] = {{KEY_M2, 50}, {KEY_L2, 30}, {KEY_G, 900}};
    for (int i = 0; i < COUNT_OF(plots); i++) {
        for (int k = 0; k < COUNT_OF(changes); k++) {
            Fixture f = fixture_open(plots[i], 1.2, CANVAS_VECTOR);
            draw(&f, plots_draw);
            const int before = marker_count(&f.canvas);
            assert_true(before > 0);
            change(&f, changes[k].key, changes[k].value);
            draw(&f, plots_draw);
            assert_int_equal(marker_count(&f.canvas), before);
            fixture_close(&f);
        }
    }
}

// The longest straight piece of any curve, in pixels. Rods and rules have only two nodes.
static double longest_piece(const Canvas *canvas) {
    double longest = 0;
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        if (shape->kind == SHAPE_STROKE && shape->count > 8) {
            const Node *nodes = canvas->nodes + shape->first;
            for (size_t k = 1; k < shape->count; k++) {
                longest = fmax(longest, point_distance(nodes[k - 1].at, nodes[k].at));
            }
        }
    }
    return longest;
}

TEST(no_plot_draws_a_stroke_across_a_jump) {
    static const char *const plots[] = {"forces", "energy", "angles",
                                        "phase\nphase_x=p1\nphase_y=p2"};
    // Paused on a sample or between two, and then just after the change or long after.
    static const double times[][2] = {{1.7, 1.7}, {1.704, 1.704}, {1.7, 1.703}, {1.704, 6}};
    for (int i = 0; i < COUNT_OF(plots); i++) {
        for (int k = 0; k < COUNT_OF(times); k++) {
            const Text text = text_format("theta1=20\ntheta2=20\nplots=%s", plots[i]);
            Fixture f = fixture_open(text.s, times[k][0], CANVAS_VECTOR);
            change(&f, KEY_M2, 4);
            experiment_advance(f.experiment, times[k][1]);
            draw(&f, plots_draw);
            // The jumps are some 400 pixels high. The energy plot has the coarsest pieces.
            const double most = text_same(plots[i], "energy") ? 100 : 30;
            const double longest = longest_piece(&f.canvas);
            if (longest == 0 || longest > most) {
                fail_msg("%s, case %d: a piece of %g pixels", plots[i], k, longest);
            }
            fixture_close(&f);
        }
    }
}

// Whether a curve or a mask has ink from 2.3 to 2.7 m from the pivot.
static bool has_ink_between_arcs(const Fixture *f) {
    for (size_t i = 0; i < f->canvas.shape_count; i++) {
        const Shape *shape = &f->canvas.shapes[i];
        const bool is_curve = shape->kind == SHAPE_STROKE && shape->count > 8;
        const Size size = shape->kind == SHAPE_IMAGE ? shape->image->size : (Size){0};
        const size_t count = is_curve ? shape->count : (size_t)size.width * (size_t)size.height;
        for (size_t k = 0; k < count; k++) {
            Point at = {0};
            if (is_curve) {
                at = f->canvas.nodes[shape->first + k].at;
            } else if (shape->image->pixels[k] > 0) {
                const div_t place = div((int)k, size.width);
                at = (Point){shape->rect.x + place.rem, shape->rect.y + place.quot};
            }
            if (fabs(point_distance(at, f->camera.pivot) / f->camera.scale - 2.5) < 0.2) {
                return true;
            }
        }
    }
    return false;
}

TEST(the_trail_breaks_where_a_length_changes_in_strokes_and_in_images) {
    static const CanvasUse uses[] = {CANVAS_LIVE, CANVAS_PIXELS, CANVAS_VECTOR};
    static const double ends[] = {1.003, 2, 8};
    for (int i = 0; i < COUNT_OF(uses); i++) {
        for (int k = 0; k < COUNT_OF(ends); k++) {
            Fixture f = fixture_open("theta1=20\ntheta2=20\ntrail=20\nplots=none", 1, uses[i]);
            change(&f, KEY_L1, 2);
            experiment_advance(f.experiment, ends[k]);
            draw(&f, NULL);
            assert_true(longest_piece(&f.canvas) > 0);
            assert_false(has_ink_between_arcs(&f));
            fixture_close(&f);
        }
    }
}

static bool has_curve_in(const Canvas *canvas, Rect rect) {
    for (size_t i = 0; i < canvas->node_count; i++) {
        if (rect_contains(rect, canvas->nodes[i].at)) {
            return true;
        }
    }
    return false;
}

TEST(the_labels_of_earlier_runs_lie_on_no_separation_curve) {
    Fixture f = fixture_open("twin=side\ntheta1=20\ntheta2=20", 14, CANVAS_VECTOR);
    for (int run = 0; run < 3; run++) {
        Scene scene = f.experiment->scene;
        scene.nudge /= 10;
        experiment_restart(f.experiment, &scene);
        experiment_advance(f.experiment, 14);
    }
    draw(&f, NULL);
    int labels = 0;
    for (size_t i = 0; i < f.canvas.shape_count; i++) {
        const Shape *shape = &f.canvas.shapes[i];
        if (shape->kind == SHAPE_TEXT && strstr(shape->text.line->text, ": θ₂ by")) {
            const double em = shape->text.pixels;
            const Rect ink = {shape->rect.x, shape->rect.y - em, shape->text.line->width * em, em};
            assert_false(has_curve_in(&f.canvas, ink));
            labels++;
        }
    }
    assert_int_equal(labels, 4);
    fixture_close(&f);
}

static void rest_pointer_on(Fixture *f, int body, double now) {
    const Status paused = {.mode = MODE_CONTROLS};
    draw_as(f, &paused, now, NULL);
    const Planar place = f->experiment->shown.readings[ROLE_A].pose.place[body];
    const Point at = camera_point(&f->camera, place.x, place.y);
    const SDL_Event move = {.motion = {.type = SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}};
    input_take(&f->ui->input, &move, 1);
    draw_as(f, &paused, now, NULL);
    draw_as(f, &paused, now + 1, NULL);
}

TEST(no_tip_covers_the_drawing_of_virtual_work) {
    Fixture f = fixture_open("plots=none", 1, CANVAS_VECTOR);
    rest_pointer_on(&f, 1, 1);
    assert_true(drawn_contains(&f.canvas, "flick to throw"));
    rest_pointer_on(&f, 0, 2);
    assert_true(drawn_contains(&f.canvas, "δr₂"));
    assert_false(drawn_contains(&f.canvas, "flick to throw"));
    fixture_close(&f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_plot_still_marks_the_present_after_a_change_while_paused),
        cmocka_unit_test(no_plot_draws_a_stroke_across_a_jump),
        cmocka_unit_test(the_trail_breaks_where_a_length_changes_in_strokes_and_in_images),
        cmocka_unit_test(the_labels_of_earlier_runs_lie_on_no_separation_curve),
        cmocka_unit_test(no_tip_covers_the_drawing_of_virtual_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
