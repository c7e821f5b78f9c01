// On a projector of 1024×768, all text is sound and at least 20 pixels high.
#include "views/screen.h"

#include "base/memory.h"
#include "scene/scene_load.h"
#include "support/check.h"
#include "support/drawn.h"
#include "views/made_race.h"
#include "views/small_jobs.h"

#include <stdlib.h>

enum { LEAST_TYPE = 20 }; // pixels

typedef struct {
    Canvas canvas;
    Analyzer *analyzer;
    MadeRace *made;
    KeptRuns kept;
    int faults;
} Projector;

// A formula's indices and fractions are smaller than its line.
static bool is_in_formula(const Shape *text) {
    const TextLine *line = text->text.line;
    return line->run_count > 0 && line->runs[0].font->maths;
}

static void inspect_text(Projector *projector, const char *name, const Status *status) {
    const Canvas *canvas = &projector->canvas;
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        if (shape->kind != SHAPE_TEXT) {
            continue;
        }
        const char *text = shape->text.line->text;
        const bool small = shape->text.pixels < LEAST_TYPE && !is_in_formula(shape);
        const bool own_ellipsis = text_same(text, "Export…");
        const char *fault = small ? "is small" : drawn_fault(canvas, i, false);
        if (fault && (small || !own_ellipsis)) {
            print_error("%s, step %d, answer %d, sheet %d: '%s' of %d px at %.0f, %.0f %s\n", name,
                        status->step + 1, status->answer_shown, status->sheet, text,
                        shape->text.pixels, shape->rect.x, shape->rect.y, fault);
            projector->faults++;
        }
    }
}

static void inspect(Projector *projector, const char *name, Scene scene, Status status, double t) {
    scene = small_jobs(scene);
    const Race *race = made_race_for(&projector->made, &scene, t);
    Experiment *experiment = experiment_create(&scene);
    experiment_advance(experiment, t);
    const double shown = experiment->shown.moment.t;
    analyzer_finish(projector->analyzer, &scene, &experiment->run, shown);
    while (kept_runs_follow(&projector->kept, shown)) {
    }
    status.mode = MODE_PRESENTER;
    Ui *ui = memory_zeroed(1, sizeof *ui);
    Frame frame = {.ui = ui,
                   .canvas = &projector->canvas,
                   .experiment = experiment,
                   .kept = &projector->kept,
                   .analyzer = projector->analyzer,
                   .status = &status,
                   .race = race};
    screen_draw(&frame, (Size){1024, 768}, 0, NULL);
    inspect_text(projector, name, &status);
    ui_destroy(ui);
    free(ui);
    experiment_destroy(experiment);
}

static Projector projector_open(void) {
    Projector projector = {.analyzer = analyzer_create(0)};
    Error error;
    assert_true(canvas_init(&projector.canvas, CANVAS_VECTOR, &error));
    return projector;
}

static void projector_close(Projector *projector) {
    kept_runs_drop(&projector->kept);
    made_race_destroy(projector->made);
    analyzer_destroy(projector->analyzer);
    canvas_destroy(&projector->canvas);
    assert_int_equal(projector->faults, 0);
}

static void inspect_step(Projector *projector, const char *name, const Lesson *lesson, int index) {
    const Step *step = &lesson->steps[index];
    Status status = {.lesson = lesson, .step = index, .next = NEXT_PLAY};
    kept_runs_take_step(&projector->kept, lesson, index);
    inspect(projector, name, step->scene, status, 0);
    status.answer_shown = step->answer[0] != '\0';
    status.next = NEXT_SUMMARY;
    inspect(projector, name, step->scene, status, fmin(step->pause_at, 15));
    if (index == lesson->step_count - 1 && lesson->summary[0]) {
        status.summary_shown = true;
        inspect(projector, name, step->scene, status, 1);
    }
}

static void inspect_all(const AssetList *list) {
    Projector projector = projector_open();
    for (int i = 0; i < list->count; i++) {
        const char *name = list->items[i].name;
        Lesson lesson;
        Error error;
        assert_true(scene_load(&lesson, name, NULL, &error));
        for (int step = 0; step < lesson.step_count; step++) {
            inspect_step(&projector, name, &lesson, step);
        }
        if (lesson.step_count == 0) {
            inspect(&projector, name, lesson.scene, (Status){.hint = true}, 5);
        }
        lesson_destroy(&lesson);
    }
    projector_close(&projector);
}

TEST(every_step_with_its_answer_and_every_summary_can_be_read) {
    inspect_all(&lesson_assets);
}

TEST(the_step_that_explains_the_exponent_shows_it) {
    Projector projector = projector_open();
    Lesson lesson;
    Error error;
    assert_true(scene_load(&lesson, "road-to-chaos", NULL, &error));
    assert_contains(lesson.steps[3].caption, "Lyapunov exponent");
    inspect_step(&projector, "road-to-chaos", &lesson, 3);
    assert_true(drawn_contains(&projector.canvas, "λ₁, per second"));
    lesson_destroy(&lesson);
    projector_close(&projector);
}

TEST(every_scene_can_be_read) {
    inspect_all(&scene_assets);
}

TEST(every_view_and_plot_can_be_read) {
    Projector projector = projector_open();
    Scene scene = check_scene("twin=overlay");
    for (scene.view = 0; scene.view < VIEW_COUNT; scene.view++) {
        inspect(&projector, key_row(KEY_VIEW)->words[scene.view].name, scene, (Status){0}, 12);
    }
    scene.view = VIEW_SWING;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        scene.plots = (WordList){.count = 1, .items = {plot}};
        inspect(&projector, key_row(KEY_PLOTS)->words[plot].name, scene, (Status){0}, 12);
    }
    projector_close(&projector);
}

TEST(every_sheet_and_tool_and_a_notice_can_be_read) {
    Projector projector = projector_open();
    const Scene scene = check_scene("plots=none");
    GalleryIndex index = {0};
    gallery_index_read(&index, "", "");
    for (Sheet sheet = SHEET_NONE + 1; sheet < SHEET_COUNT; sheet++) {
        inspect(&projector, "a sheet", scene, (Status){.sheet = sheet, .gallery_index = &index}, 0);
    }
    gallery_index_destroy(&index);
    const Status tools = {
        .pen = true,
        .stopwatch = {.shown = true},
        .notice = {.text = "lesson.ini:12: there is no key 'lenght'; did you mean 'l1'? The scene "
                           "stays as it was until the file is saved again.",
                   .bad = true,
                   .until = 1}};
    inspect(&projector, "the tools", scene, tools, 1);
    projector_close(&projector);
}

TEST(a_chain_can_be_read) {
    static const char *const shown[] = {
        "plots=angles forces torus\nshow=angles forces velocities", "view=modes",
        "view=equations\nfriction2=0.01\nshake_y=0.01",
        "view=equations\nequations=energies\nbodies=rods", "view=equations\nequations=rule"};
    Projector projector = projector_open();
    for (int i = 0; i < COUNT_OF(shown); i++) {
        for (int links = 3; links <= SCENE_BODIES; links += SCENE_BODIES - 3) {
            const Text text = text_format("system=chain\nlinks=%d\ntwin=side\n%s", links, shown[i]);
            inspect(&projector, text.s, check_scene(text.s), (Status){0}, 1);
        }
    }
    projector_close(&projector);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_with_its_answer_and_every_summary_can_be_read),
        cmocka_unit_test(the_step_that_explains_the_exponent_shows_it),
        cmocka_unit_test(every_scene_can_be_read),
        cmocka_unit_test(every_view_and_plot_can_be_read),
        cmocka_unit_test(every_sheet_and_tool_and_a_notice_can_be_read),
        cmocka_unit_test(a_chain_can_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
