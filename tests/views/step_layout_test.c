// What a lesson's step asks for has its room: its own plots, the runs that it compares, and the
// pendulum beside them.
#include "views/screen.h"

#include "base/memory.h"
#include "scene/save.h"
#include "support/check.h"
#include "support/drawn.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    ScreenMode mode;
    Size size;
} Screen;

static const Screen projector = {MODE_PRESENTER, {1024, 768}};

typedef struct {
    Canvas canvas;
    Analyzer *analyzer;
    Experiment *experiment;
    KeptRuns kept;
    Status status;
} Shown;

static Lesson lesson_of(const char *text) {
    Lesson lesson;
    Error error;
    if (!lesson_parse(&lesson, text, strlen(text), "", NULL, &error)) {
        fail_msg("%s", error.message);
    }
    return lesson;
}

static Shown shown_open(const Lesson *lesson, int step, double t) {
    const Scene *scene = lesson_scene(lesson, step);
    Shown shown = {.analyzer = analyzer_create(1),
                   .experiment = experiment_create(scene),
                   .status = {.lesson = lesson, .step = step}};
    Error error;
    assert_true(canvas_init(&shown.canvas, CANVAS_VECTOR, &error));
    kept_runs_take_step(&shown.kept, lesson, step);
    experiment_advance(shown.experiment, t);
    while (kept_runs_follow(&shown.kept, t)) {
    }
    analyzer_finish(shown.analyzer, scene, &shown.experiment->run, t);
    return shown;
}

static void shown_close(Shown *shown) {
    kept_runs_drop(&shown->kept);
    experiment_destroy(shown->experiment);
    analyzer_destroy(shown->analyzer);
    canvas_destroy(&shown->canvas);
}

// Returns the pendulum's scale.
static double draw(Shown *shown, Screen screen) {
    Ui *ui = memory_zeroed(1, sizeof *ui);
    shown->status.mode = screen.mode;
    Frame frame = {.ui = ui,
                   .canvas = &shown->canvas,
                   .experiment = shown->experiment,
                   .kept = &shown->kept,
                   .analyzer = shown->analyzer,
                   .status = &shown->status};
    screen_draw(&frame, screen.size, 0, NULL);
    ui_destroy(ui);
    free(ui);
    return frame.camera.scale;
}

static int count_faults(const Shown *shown) {
    const Canvas *canvas = &shown->canvas;
    int faults = 0;
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const char *fault = drawn_fault(canvas, i, false);
        if (fault) {
            print_error("step %d, view %d, mode %d, %dx%d: '%s' %s\n", shown->status.step + 1,
                        shown->experiment->scene.view, shown->status.mode, canvas->size.width,
                        canvas->size.height, canvas->shapes[i].text.line->text, fault);
            faults++;
        }
    }
    return faults;
}

// Its first step names no plot, its second one, and its third three.
static Lesson lesson_in_view(ViewKind view) {
    return lesson_of(
        text_format("view = %s\nplots = forces\ngrid = 8\ncount = 8\norbits = 8\nduration = 20\n"
                    "[step 1]\ncaption = Look.\n"
                    "[step 2]\ncaption = Look.\nplots = forces\n"
                    "[step 3]\ncaption = Look.\nplots = forces angles bars\n",
                    key_row(KEY_VIEW)->words[view].name)
            .s);
}

TEST(a_steps_own_plots_show_in_every_view_beside_the_pendulum) {
    const Screen screens[] = {projector,
                              {MODE_PRESENTER, {1280, 720}},
                              {MODE_CONTROLS, {1280, 720}},
                              {MODE_CONTROLS, {390, 844}},
                              {MODE_CONTROLS, {844, 390}},
                              {MODE_PICTURE, {1280, 720}}};
    int faults = 0;
    for (ViewKind view = 0; view < VIEW_COUNT; view++) {
        Lesson lesson = lesson_in_view(view);
        for (int step = 1; step < lesson.step_count; step++) {
            Shown shown = shown_open(&lesson, step, 3);
            for (int i = 0; i < COUNT_OF(screens); i++) {
                // A recording's view has a film in place of the stage.
                assert_true(draw(&shown, screens[i]) > 10 || view == VIEW_RECORDING);
                assert_true(drawn_contains(&shown.canvas, "Tension, N"));
                assert_true(step == 1 || drawn_contains(&shown.canvas, "Angles"));
                faults += count_faults(&shown);
            }
            shown_close(&shown);
        }
        lesson_destroy(&lesson);
    }
    assert_int_equal(faults, 0);
}

TEST(a_plot_beside_an_instrument_shows_only_if_named_and_costs_the_pendulum_nothing) {
    for (ViewKind view = VIEW_DIVERGENCE; view <= VIEW_FLIPMAP; view++) {
        Lesson lesson = lesson_in_view(view);
        Shown unnamed = shown_open(&lesson, 0, 0);
        Shown named = shown_open(&lesson, 1, 0);
        assert_true(draw(&named, projector) >= draw(&unnamed, projector));
        assert_false(drawn_contains(&unnamed.canvas, "Tension"));
        shown_close(&unnamed);
        shown_close(&named);
        lesson_destroy(&lesson);
    }
}

TEST(a_saved_step_names_its_plots_only_if_it_did) {
    Lesson lesson = lesson_in_view(VIEW_POINCARE);
    assert_contains(save_step_text(&lesson.steps[1], 2, &lesson.scene).s, "\nplots = forces\n");
    lesson.steps[0].scene.plots = (WordList){1, {PLOT_TORUS}};
    assert_null(strstr(save_step_text(&lesson.steps[0], 1, &lesson.scene).s, "plots"));
    lesson.steps[0].scene.view = VIEW_SWING;
    assert_contains(save_step_text(&lesson.steps[0], 1, &lesson.scene).s, "\nplots = torus\n");
    lesson_destroy(&lesson);
}

TEST(compared_runs_leave_a_presented_pendulum_nearly_its_size) {
    Lesson lesson = lesson_of("twin = overlay\nplots = gap\n[step 1]\n[step 2]\nnudge = 1e-6\n"
                              "[step 3]\ncaption = Closer.\nquestion = When?\nchoice = Soon\n"
                              "choice = Never\nnudge = 1e-9\ncompare = 1 2\n");
    Shown shown = shown_open(&lesson, 2, 0);
    const double compared = draw(&shown, projector);
    assert_true(drawn_contains(&shown.canvas, "1 0.001° 2 0.000001°"));
    assert_true(drawn_contains(&shown.canvas, "nudge 0.000000001°"));
    assert_false(drawn_contains(&shown.canvas, "now"));
    assert_int_equal(count_faults(&shown), 0);
    kept_runs_drop(&shown.kept);
    shown.experiment->scene.twin = TWIN_OFF; // nor any names
    assert_true(compared > 0.85 * draw(&shown, projector));
    shown_close(&shown);
    lesson_destroy(&lesson);
}

TEST(a_small_picture_labels_every_compared_run) {
    Lesson lesson =
        lesson_of("plots = angles phase\n[step 1]\ng = 1\nm2 = 1.25\n"
                  "[step 2]\ng = 2\nm2 = 2.25\n[step 3]\ng = 3\nm2 = 3.25\n"
                  "[step 4]\ng = 4\nm2 = 4.25\n[step 5]\ng = 5\nm2 = 5.25\n"
                  "[step 6]\ng = 6\nm2 = 6.25\n"
                  "[step 7]\ncaption = All.\nquestion = Which?\ncompare = 1 2 3 4 5 6\n");
    Shown shown = shown_open(&lesson, 6, 0);
    const Size sizes[] = {{640, 360}, {480, 200}, {320, 240}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        draw(&shown, (Screen){MODE_PICTURE, sizes[i]});
        for (int run = 1; run <= KEPT_RUNS; run++) {
            assert_true(drawn_contains(&shown.canvas, text_format("g = %d m/s²", run).s));
        }
    }
    shown_close(&shown);
    lesson_destroy(&lesson);
}

static size_t count_nodes(const Canvas *canvas) {
    size_t count = 0;
    for (size_t i = 0; i < canvas->shape_count; i++) {
        count += canvas->shapes[i].count;
    }
    return count;
}

// Of a step with this `hide` and system, which compares a double pendulum.
static size_t tension_curve_nodes(const char *hide, const char *system, bool compared) {
    Lesson lesson =
        lesson_of(text_format("hide = %s\n[step 1]\npause_at = 4\n[step 2]\nsystem = %s\n%s", hide,
                              system, compared ? "compare = 1" : "")
                      .s);
    Shown shown = shown_open(&lesson, 1, 4);
    shown.status.only = (Part){.kind = PART_PLOT, .plot = PLOT_FORCES};
    draw(&shown, (Screen){MODE_PICTURE, {1280, 720}});
    const size_t count = count_nodes(&shown.canvas);
    shown_close(&shown);
    lesson_destroy(&lesson);
    return count;
}

TEST(two_tensions_are_never_plotted_while_the_masses_are_hidden) {
    enum { CURVE = 100 }; // nodes, at least
    assert_true(tension_curve_nodes("none", "double", false) > CURVE);
    assert_int_equal(tension_curve_nodes("masses", "double", true), 0);
    const size_t alone = tension_curve_nodes("masses", "simple", false);
    assert_true(tension_curve_nodes("none", "simple", true) > alone + CURVE);
    assert_true(tension_curve_nodes("masses", "simple", true) < alone + CURVE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steps_own_plots_show_in_every_view_beside_the_pendulum),
        cmocka_unit_test(
            a_plot_beside_an_instrument_shows_only_if_named_and_costs_the_pendulum_nothing),
        cmocka_unit_test(a_saved_step_names_its_plots_only_if_it_did),
        cmocka_unit_test(compared_runs_leave_a_presented_pendulum_nearly_its_size),
        cmocka_unit_test(a_small_picture_labels_every_compared_run),
        cmocka_unit_test(two_tensions_are_never_plotted_while_the_masses_are_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
