// The live plots with kept runs, with hidden values, in print and before a class.
#include "views/plots/plots.h"

#include "base/memory.h"
#include "support/check.h"
#include "support/drawn.h"
#include "views/screen.h"
#include "views/swing_view.h"

#include <stdlib.h>

static const char *const plots[] = {"phase", "separation", "energy", "angles", "torus", "forces"};

typedef struct {
    Experiment *experiment;
    KeptRuns kept;
    Analyzer *analyzer;
    Canvas canvas;
    Ui *ui;
    Status status;
    Size size;
    Camera camera;
} Fixture;

static Fixture fixture_open(const char *plot, const char *text, CanvasUse use) {
    const Scene scene = check_scene(text_format("plots=%s\n%s", plot, text).s);
    Fixture f = {.experiment = experiment_create(&scene),
                 .analyzer = analyzer_create(1),
                 .ui = memory_zeroed(1, sizeof(Ui)),
                 .size = {1280, 720}};
    Error error;
    assert_true(canvas_init(&f.canvas, use, &error));
    return f;
}

static void fixture_close(Fixture *f) {
    ui_destroy(f->ui);
    free(f->ui);
    canvas_destroy(&f->canvas);
    analyzer_destroy(f->analyzer);
    kept_runs_drop(&f->kept);
    experiment_destroy(f->experiment);
}

static void keep(Fixture *f, const char *text, double until) {
    const Scene scene = check_scene(text);
    Experiment *experiment = experiment_create(&scene);
    experiment_advance(experiment, until);
    kept_runs_keep(&f->kept, experiment, false);
    experiment_destroy(experiment);
}

// `view` may be NULL.
static void draw_at(Fixture *f, double t, ViewDraw *view) {
    experiment_advance(f->experiment, t);
    bool lags = true;
    while (lags) {
        lags = kept_runs_follow(&f->kept, t);
    }
    Frame frame = {.ui = f->ui,
                   .canvas = &f->canvas,
                   .experiment = f->experiment,
                   .kept = &f->kept,
                   .analyzer = f->analyzer,
                   .status = &f->status};
    screen_draw(&frame, f->size, 0, view);
    f->camera = frame.camera;
}

static bool shows(const Fixture *f, const char *text) {
    Point middle;
    return drawn_find(&f->canvas, text, &middle);
}

static double x_of(const Fixture *f, const char *text) {
    Point middle = {0};
    assert_true(drawn_find(&f->canvas, text, &middle));
    return middle.x;
}

typedef struct {
    int count;
    int outside; // their clip, above or below
    double right;
} Dashes;

// Those of the plot, below its legend.
static Dashes dashes_of(const Fixture *f, Dash dash) {
    Dashes dashes = {0};
    for (size_t i = 0; i < f->canvas.shape_count; i++) {
        const Shape *shape = &f->canvas.shapes[i];
        const Node *node = shape->kind == SHAPE_STROKE ? &f->canvas.nodes[shape->first] : NULL;
        if (node && node->pen.dash == dash && (node->at.y > 120 || shape->clip.y > 0)) {
            dashes.count++;
            dashes.outside +=
                node->at.y < shape->clip.y - 1 || node->at.y > shape->clip.y + shape->clip.h + 1;
            dashes.right = fmax(dashes.right, node->at.x);
        }
    }
    return dashes;
}

TEST(every_plot_holds_and_names_a_larger_kept_run_before_the_present_one_starts) {
    for (int i = 0; i < COUNT_OF(plots); i++) {
        Fixture f = fixture_open(plots[i], "twin=side\ntheta1=5\ntheta2=5", CANVAS_VECTOR);
        keep(&f, "twin=side\ntheta1=50\ntheta2=5\nm2=9\nnudge=1e-9", 6);
        draw_at(&f, 0, plots_draw);
        assert_true(dashes_of(&f, DASH_LONG).count > 30);
        assert_int_equal(dashes_of(&f, DASH_LONG).outside, 0);
        assert_true(drawn_contains(&f.canvas, "m₂ = 9 kg"));
        fixture_close(&f);
    }
}

TEST(a_kept_run_reaches_where_it_was_kept_and_then_keeps_pace) {
    Fixture f = fixture_open("angles", "theta1=20\ntheta2=20", CANVAS_VECTOR);
    keep(&f, "theta1=10\ntheta2=10", 3);
    draw_at(&f, 1, plots_draw);
    assert_near(dashes_of(&f, DASH_LONG).right, x_of(&f, "3"), 15);
    draw_at(&f, 6, plots_draw);
    assert_near(dashes_of(&f, DASH_LONG).right, x_of(&f, "6"), 15);
    keep(&f, "theta1=5\ntheta2=5", 14);
    draw_at(&f, 6, plots_draw);
    assert_near(dashes_of(&f, DASH_DOTS).right, x_of(&f, "14"), 15);
    fixture_close(&f);
}

TEST(runs_of_every_system_share_every_plot) {
    static const char *const systems[] = {
        "double\ntwin=side", "simple", "bell\nc1=0.45\ni1=1\nc2=0.7\ni2=0.1\nl1=0.45",
        "trebuchet\nm1=500\nl1=4\nc1=-1\nm2=5\nl2=3\ntheta1=-45\ntheta2=60"};
    for (int present = 0; present < COUNT_OF(systems); present++) {
        for (int i = 0; i < COUNT_OF(plots); i++) {
            Fixture f =
                fixture_open(plots[i], text_format("system=%s", systems[present]).s, CANVAS_VECTOR);
            for (int k = 0; k < COUNT_OF(systems); k++) {
                keep(&f, text_format("system=%s", systems[k]).s, 1);
            }
            draw_at(&f, 0.5, plots_draw);
            assert_true(dashes_of(&f, DASH_LONG).count > 0);
            assert_int_equal(dashes_of(&f, DASH_DOTS).count > 0,
                             !text_same(plots[i], "separation"));
            for (size_t n = 0; n < f.canvas.node_count; n++) {
                assert_true(isfinite(f.canvas.nodes[n].at.x + f.canvas.nodes[n].at.y));
            }
            fixture_close(&f);
        }
    }
}

TEST(an_earlier_run_that_is_kept_is_drawn_once) {
    Fixture f = fixture_open("separation", "twin=side", CANVAS_VECTOR);
    for (int run = 0; run < 2; run++) {
        experiment_advance(f.experiment, 3);
        if (run == 1) {
            kept_runs_keep(&f.kept, f.experiment, false);
        }
        experiment_advance(f.experiment, 5);
        Scene scene = f.experiment->scene;
        scene.nudge /= 10;
        experiment_restart(f.experiment, &scene);
    }
    draw_at(&f, 1, plots_draw);
    assert_true(drawn_contains(&f.canvas, "1: θ₂ by"));
    assert_false(drawn_contains(&f.canvas, "2: θ₂ by"));
    kept_runs_drop(&f.kept);
    draw_at(&f, 1, plots_draw);
    assert_true(drawn_contains(&f.canvas, "2: θ₂ by"));
    fixture_close(&f);
}

// From the tick `label` to the start of the next dash, in pixels.
static double dash_after(const Fixture *f, const char *label) {
    double nearest = INFINITY;
    const double tick = x_of(f, label);
    for (size_t i = 0; i < f->canvas.shape_count; i++) {
        const Shape *shape = &f->canvas.shapes[i];
        const Node *node = shape->kind == SHAPE_STROKE ? &f->canvas.nodes[shape->first] : NULL;
        if (node && node->pen.dash == DASH_LONG && node->at.x > tick) {
            nearest = fmin(nearest, node->at.x - tick);
        }
    }
    return nearest;
}

TEST(dashes_move_with_their_curve) {
    Fixture f = fixture_open("energy", "system=simple\ntheta1=0", CANVAS_VECTOR);
    keep(&f, "system=simple\ntheta1=20", 1);
    keep(&f, "system=simple\ntheta1=10", 1);
    draw_at(&f, 10.2, plots_draw);
    const double before = dash_after(&f, "7");
    for (int frame = 1; frame < 5; frame++) {
        draw_at(&f, 10.2 + 0.02 * frame, plots_draw);
        assert_near(dash_after(&f, "7"), before, 1.1); // text is set on whole pixels
    }
    fixture_close(&f);
}

TEST(six_long_or_whirling_runs_add_few_shapes_to_the_window) {
    Fixture f = fixture_open("phase angles forces", "", CANVAS_LIVE);
    f.status.mode = MODE_CONTROLS;
    for (int i = 0; i < KEPT_RUNS; i++) {
        keep(&f, text_format("omega2=%d\ndt=0.001", 1000 * i).s, 20);
    }
    draw_at(&f, 0, NULL);
    assert_in_range(f.canvas.shape_count, 500, 12000);
    fixture_close(&f);
}

static void assert_same_shapes(const Canvas *one, const Canvas *other) {
    assert_int_equal(one->shape_count, other->shape_count);
    for (size_t i = 0; i < one->shape_count; i++) {
        assert_near(one->shapes[i].rect.x, other->shapes[i].rect.x, 1e-6);
        assert_near(one->shapes[i].rect.y, other->shapes[i].rect.y, 1e-6);
        if (one->shapes[i].kind == SHAPE_TEXT) {
            assert_string_equal(one->shapes[i].text.line->text, other->shapes[i].text.line->text);
        }
    }
}

TEST(with_g_hidden_no_plot_tells_two_planets_apart_before_they_move) {
    for (int i = 0; i < COUNT_OF(plots); i++) {
        Fixture one = fixture_open(plots[i], "system=simple\nhide=g\ng=1.6", CANVAS_VECTOR);
        Fixture other = fixture_open(plots[i], "system=simple\nhide=g\ng=25", CANVAS_VECTOR);
        draw_at(&one, 0, plots_draw);
        draw_at(&other, 0, plots_draw);
        assert_same_shapes(&one.canvas, &other.canvas);
        fixture_close(&one);
        fixture_close(&other);
    }
}

TEST(a_run_with_another_hidden_g_shows_its_motion_but_not_its_forces) {
    static const struct {
        const char *plot;
        bool drawn;
    } cases[] = {{"angles", true},
                 {"phase", true},
                 {"energy", false},
                 {"forces", false},
                 {"phase\nphase_y=p2", false}};
    static const char *const scenes[] = {"hide=g\ng=3.7", "g=9.81"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int present = 0; present < 2; present++) {
            Fixture f = fixture_open(cases[i].plot, scenes[present], CANVAS_VECTOR);
            keep(&f, scenes[1 - present], 3);
            draw_at(&f, 1, plots_draw);
            assert_int_equal(dashes_of(&f, DASH_LONG).count > 0, cases[i].drawn);
            fixture_close(&f);
        }
    }
}

TEST(hidden_read_outs_take_the_separatrix_away_and_a_clean_picture_keeps_it) {
    for (int hidden = 0; hidden <= 1; hidden++) {
        Fixture f = fixture_open("phase", hidden ? "system=simple\nhide=readouts" : "system=simple",
                                 CANVAS_VECTOR);
        f.status.clean = true;
        draw_at(&f, 1, plots_draw);
        assert_int_equal(shows(&f, "separatrix"), !hidden);
        fixture_close(&f);
    }
}

TEST(print_tells_bodies_twins_and_energies_apart_by_pattern) {
    static const struct {
        const char *plot;
        Dash dash;
    } cases[] = {{"angles", DASH_LONG},
                 {"forces", DASH_LONG},
                 {"phase", DASH_SHORT},
                 {"torus", DASH_SHORT},
                 {"energy", DASH_NONE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fixture f = fixture_open(cases[i].plot, "twin=side", CANVAS_VECTOR);
        draw_at(&f, 5, plots_draw);
        const int in_colour = dashes_of(&f, cases[i].dash).count;
        f.status.theme = THEME_PRINT;
        draw_at(&f, 5, plots_draw);
        assert_true(dashes_of(&f, cases[i].dash).count > in_colour + 50);
        for (size_t k = 0; k < f.canvas.shape_count; k++) {
            assert_int_not_equal(f.canvas.shapes[k].kind, SHAPE_BAND);
        }
        fixture_close(&f);
    }
}

// The room that a caption with choices and the presenter's bar leave.
static void draw_in_low_view(Frame *frame, Rect rect) {
    swing_view_draw(frame, (Rect){rect.x, rect.y, 594, 240});
}

TEST(a_class_sees_all_the_plots_with_titles_beside_a_large_pendulum) {
    static const char *const lists[] = {"angles", "angles phase", "angles phase forces"};
    static const char *const titles[] = {"time (s)", "angle θ₂", "Tension, N"};
    static const double least_stage[] = {240, 240, 200};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        Fixture f = fixture_open(lists[i], "", CANVAS_VECTOR);
        f.status.mode = MODE_PRESENTER;
        f.size = (Size){1024, 768};
        draw_at(&f, 3, draw_in_low_view);
        for (int k = 0; k <= i; k++) {
            assert_true(shows(&f, titles[k]));
        }
        assert_true(fmin(f.camera.area.w, f.camera.area.h) >= least_stage[i]);
        for (size_t k = 0; k < f.canvas.shape_count; k++) {
            assert_null(drawn_fault(&f.canvas, k, false));
        }
        fixture_close(&f);
    }
}

TEST(the_first_screen_has_no_axis_titles) {
    Fixture f = fixture_open("phase separation energy", "twin=side", CANVAS_VECTOR);
    f.status = (Status){.mode = MODE_CONTROLS, .playing = true};
    draw_at(&f, 3, NULL);
    assert_true(shows(&f, "15 s"));
    assert_false(shows(&f, "time (s)") || shows(&f, "angle θ₂") || shows(&f, "Δt"));
    fixture_close(&f);
}

TEST(the_top_is_in_the_middle_for_a_pendulum_that_may_stand_there) {
    for (int shaken = 0; shaken < 2; shaken++) {
        Fixture f = fixture_open("angles", shaken ? "theta1=-170\nshake_y=0.01" : "theta1=-170",
                                 CANVAS_LIVE);
        draw_at(&f, 0.1, NULL);
        assert_int_equal(shows(&f, "360°"), shaken);
        assert_int_equal(shows(&f, "−180°"), !shaken);
        fixture_close(&f);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_plot_holds_and_names_a_larger_kept_run_before_the_present_one_starts),
        cmocka_unit_test(a_kept_run_reaches_where_it_was_kept_and_then_keeps_pace),
        cmocka_unit_test(runs_of_every_system_share_every_plot),
        cmocka_unit_test(an_earlier_run_that_is_kept_is_drawn_once),
        cmocka_unit_test(dashes_move_with_their_curve),
        cmocka_unit_test(six_long_or_whirling_runs_add_few_shapes_to_the_window),
        cmocka_unit_test(with_g_hidden_no_plot_tells_two_planets_apart_before_they_move),
        cmocka_unit_test(a_run_with_another_hidden_g_shows_its_motion_but_not_its_forces),
        cmocka_unit_test(hidden_read_outs_take_the_separatrix_away_and_a_clean_picture_keeps_it),
        cmocka_unit_test(print_tells_bodies_twins_and_energies_apart_by_pattern),
        cmocka_unit_test(a_class_sees_all_the_plots_with_titles_beside_a_large_pendulum),
        cmocka_unit_test(the_top_is_in_the_middle_for_a_pendulum_that_may_stand_there),
        cmocka_unit_test(the_first_screen_has_no_axis_titles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
