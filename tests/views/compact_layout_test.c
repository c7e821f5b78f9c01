// Every scene, lesson step and sheet on phones and a tablet, under each tab and with the drawer
// open, is searched for faulty or tiny text and for controls too small for a finger.
#include "views/screen.h"

#include "base/memory.h"
#include "scene/scene_load.h"
#include "support/check.h"
#include "support/drawn.h"
#include "views/made_race.h"
#include "views/small_jobs.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    Size points;
    int density;
} Device;

static const Device devices[] = {{{390, 844}, 3}, {{360, 640}, 2}, {{360, 640}, 1},
                                 {{844, 390}, 3}, {{667, 340}, 2}, {{768, 1024}, 2}};

enum { LEAST_TYPE = 11, LEAST_TARGET = 44 }; // points

typedef struct {
    Canvas canvas;
    Analyzer *analyzer;
    MadeRace *made;
    const Race *race;
    Ui *ui;
    const char *name;
    const Experiment *experiment;
    Status status;
    Device device;
    bool measures_targets;
    int faults, targets;
} Inspector;

static void draw(Inspector *inspector) {
    const Device device = inspector->device;
    Frame frame = {.ui = inspector->ui,
                   .canvas = &inspector->canvas,
                   .experiment = inspector->experiment,
                   .analyzer = inspector->analyzer,
                   .status = &inspector->status,
                   .race = inspector->race};
    inspector->canvas.density = device.density;
    const Size pixels = {device.density * device.points.width,
                         device.density * device.points.height};
    screen_draw(&frame, pixels, 0, NULL);
    input_settle(&inspector->ui->input);
}

static void send_button(Inspector *inspector, Uint32 type, Point pixels) {
    const SDL_Event event = {
        .button = {type, .button = SDL_BUTTON_LEFT, .x = (int)pixels.x, .y = (int)pixels.y}};
    input_take(&inspector->ui->input, &event, 1);
    draw(inspector);
}

static void click(Inspector *inspector, Point pixels) {
    send_button(inspector, SDL_MOUSEBUTTONDOWN, pixels);
    send_button(inspector, SDL_MOUSEBUTTONUP, pixels);
    inspector->ui->input.inside = false;
    draw(inspector);
}

static void report(Inspector *inspector, const char *what, Point points, const char *fault) {
    const Status *status = &inspector->status;
    print_error("%s, step %d, mode %d, sheet %d, %dx%d@%d: '%s' at %.0f, %.0f %s\n",
                inspector->name, status->step + 1, status->mode, status->sheet,
                inspector->device.points.width, inspector->device.points.height,
                inspector->device.density, what, points.x, points.y, fault);
    inspector->faults++;
}

static void inspect_text(Inspector *inspector) {
    const Canvas *canvas = &inspector->canvas;
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        if (shape->kind != SHAPE_TEXT) {
            continue;
        }
        // The letter on a bob has the bob's size, and the command has its own ellipsis.
        const char *text = shape->text.line->text;
        if (text_same(text, "A") || text_same(text, "B") || text_same(text, "Export…")) {
            continue;
        }
        const bool is_formula = shape->text.line->runs[0].font->maths; // whose indices are smaller
        const bool tiny = !is_formula && shape->text.pixels < LEAST_TYPE * canvas->density;
        const char *fault = tiny ? "is tiny" : drawn_fault(canvas, i, false);
        if (fault) {
            const Point at = {shape->rect.x / canvas->density, shape->rect.y / canvas->density};
            report(inspector, text, at, fault);
        }
    }
}

// What a press at this place (layout units) takes hold of. The press is then taken back.
static UiId pressed_at(Inspector *inspector, Point at) {
    Ui *ui = inspector->ui;
    const double scale = inspector->canvas.scale;
    send_button(inspector, SDL_MOUSEBUTTONDOWN, (Point){round(at.x * scale), round(at.y * scale)});
    const UiId id = ui->active;
    ui->input = (Input){0};
    ui_cancel_drag(ui);
    return id;
}

// Whether what lies at `at` can be pressed along a line of the least length through it.
static bool is_long_enough(Inspector *inspector, Point at, Point direction) {
    const UiId id = pressed_at(inspector, at);
    const double length = LEAST_TARGET - 2; // less a point at each end, for rounding
    for (int back = LEAST_TARGET / 2 - 1; back >= 0 && id; back--) {
        const Point from = point_moved(at, -back * direction.x, -back * direction.y);
        if (pressed_at(inspector, from) == id) {
            pressed_at(inspector, at); // brings back a grip that the press has moved
            const Point to = point_moved(from, length * direction.x, length * direction.y);
            const bool reaches = pressed_at(inspector, to) == id;
            pressed_at(inspector, at);
            return reaches;
        }
    }
    return false;
}

// Goes round by Tab, which also scrolls each control into view.
static void inspect_targets(Inspector *inspector) {
    Ui *ui = inspector->ui;
    draw(inspector);
    const UiId last = ui->tab_order.last;
    for (UiId id = ui->tab_order.first, done = 0; done != last;) {
        ui_set_focus(ui, id);
        draw(inspector);
        ui->edit.id = 0; // a field opens as the focus comes, which may move its sheet
        draw(inspector);
        const UiId next = ui->tab_order.after_focus;
        const Rect rect = ui->focus_rect;
        // A wide row has its field or its menu at the right.
        const Point at = rect.w > 200 ? point_moved(rect_right(rect), -28, 0) : rect_centre(rect);
        // A film's joints may lie on one another, and then share their room.
        const bool is_joint = id == ui_id("joint", 1) || id == ui_id("joint", 2);
        if (!is_joint && (!is_long_enough(inspector, at, (Point){0, 1}) ||
                          !is_long_enough(inspector, at, (Point){1, 0}))) {
            report(inspector, "a control", at, "is too small");
        }
        inspector->targets++;
        done = id;
        id = next;
    }
}

static void inspect(Inspector *inspector) {
    inspect_text(inspector);
    if (inspector->measures_targets) {
        inspect_targets(inspector);
    }
}

static void inspect_tabs_and_drawer(Inspector *inspector) {
    static const char *const tabs[] = {"Pendulum", "Results", "Spectrum",
                                       "Matrices", "Plot",    "Difference"};
    const Canvas *canvas = &inspector->canvas;
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        Point tab;
        if (drawn_find(canvas, tabs[i], &tab)) {
            click(inspector, tab);
            inspect(inspector);
        }
    }
    if (inspector->status.mode == MODE_CONTROLS) {
        const double inset = 28 * canvas->scale; // to the button in the corner
        click(inspector, (Point){canvas->size.width - inset, canvas->size.height - inset});
        assert_true(drawn_contains(canvas, "START") || drawn_contains(canvas, "Links") ||
                    drawn_contains(canvas, "INSTRUMENT"));
        inspect(inspector);
    }
}

static void inspect_on_each_device(Inspector *inspector) {
    for (int i = 0; i < COUNT_OF(devices); i++) {
        inspector->device = devices[i];
        inspector->ui = memory_zeroed(1, sizeof(Ui));
        inspector->status.sheets = 1;
        draw(inspector);
        assert_true(inspector->ui->compact);
        inspect(inspector);
        if (inspector->status.sheet == SHEET_NONE) {
            inspect_tabs_and_drawer(inspector);
        }
        ui_destroy(inspector->ui);
        free(inspector->ui);
    }
}

static void inspect_scene(Inspector *inspector, Scene scene, Status status, double t) {
    scene = small_jobs(scene);
    inspector->race = made_race_for(&inspector->made, &scene, t);
    Experiment *experiment = experiment_create(&scene);
    experiment_advance(experiment, t);
    analyzer_finish(inspector->analyzer, &scene, &experiment->run, experiment->shown.moment.t);
    inspector->experiment = experiment;
    inspector->status = status;
    for (ScreenMode mode = MODE_CONTROLS; mode <= MODE_PRESENTER; mode++) {
        inspector->status.mode = mode;
        inspect_on_each_device(inspector);
    }
    experiment_destroy(experiment);
}

static Inspector inspector_open(bool measures_targets) {
    Inspector inspector = {.analyzer = analyzer_create(0), .measures_targets = measures_targets};
    Error error;
    assert_true(canvas_init(&inspector.canvas, CANVAS_VECTOR, &error));
    return inspector;
}

static void inspector_close(Inspector *inspector) {
    made_race_destroy(inspector->made);
    analyzer_destroy(inspector->analyzer);
    canvas_destroy(&inspector->canvas);
    assert_int_equal(inspector->faults, 0);
    assert_int_equal(inspector->targets > 0, inspector->measures_targets);
}

static void inspect_file(Inspector *inspector, const char *name, int most_steps) {
    Lesson lesson;
    Error error;
    assert_true(scene_load(&lesson, name, NULL, &error));
    inspector->name = name;
    for (int step = 0; step < lesson.step_count && step < most_steps; step++) {
        inspect_scene(inspector, lesson.steps[step].scene,
                      (Status){.lesson = &lesson, .step = step, .hint = true},
                      fmin(lesson.steps[step].pause_at, 15));
    }
    if (lesson.step_count == 0) {
        inspect_scene(inspector, lesson.scene, (Status){.hint = true}, 1);
        inspect_scene(inspector, lesson.scene, (Status){.hint = true}, 15);
    }
    lesson_destroy(&lesson);
}

TEST(no_scene_or_lesson_step_has_faulty_text) {
    const AssetList *lists[] = {&scene_assets, &lesson_assets};
    Inspector inspector = inspector_open(false);
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            inspect_file(&inspector, lists[list]->items[i].name, INT_MAX);
        }
    }
    inspector_close(&inspector);
}

TEST(every_view_and_plot_has_sound_text) {
    Inspector inspector = inspector_open(false);
    inspector.name = "a view";
    Scene scene = check_scene("twin=side");
    for (ViewKind view = 0; view < VIEW_COUNT; view++) {
        scene.view = view;
        inspect_scene(&inspector, scene, (Status){.hint = true}, 12);
    }
    inspector.name = "a plot";
    scene.view = VIEW_SWING;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        scene.plots = (WordList){.count = 1, .items = {plot}};
        inspect_scene(&inspector, scene, (Status){0}, 12);
    }
    inspector_close(&inspector);
}

TEST(the_controls_of_every_view_suit_a_finger) {
    Inspector inspector = inspector_open(true);
    inspector.name = "a view";
    Scene scene = check_scene("theta1=120");
    for (scene.view = 0; scene.view < VIEW_COUNT; scene.view++) {
        inspect_scene(&inspector, scene, (Status){.can_undo = true, .can_redo = true}, 0);
    }
    inspect_file(&inspector, "bell", 0);
    inspect_file(&inspector, "sample", 0);
    inspect_file(&inspector, lesson_assets.items[0].name, 2);
    inspector_close(&inspector);
}

TEST(every_sheet_has_sound_text_and_suits_a_finger) {
    Inspector inspector = inspector_open(true);
    inspector.name = "a sheet";
    GalleryIndex index = {0};
    gallery_index_read(&index, "", "");
    for (Sheet sheet = SHEET_NONE + 1; sheet < SHEET_COUNT; sheet++) {
        inspect_scene(&inspector, check_scene("twin=side\nplots=none"),
                      (Status){.sheet = sheet, .gallery_index = &index}, 0);
    }
    gallery_index_destroy(&index);
    inspector_close(&inspector);
}

TEST(a_chain_has_sound_text_and_suits_a_finger) {
    static const char *const scenes[] = {"links=10\nview=modes", "links=10\nview=equations"};
    Inspector inspector = inspector_open(true);
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        inspector.name = scenes[i];
        inspect_scene(&inspector, check_scene(text_format("system=chain\n%s", scenes[i]).s),
                      (Status){0}, 0);
    }
    inspector_close(&inspector);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_scene_or_lesson_step_has_faulty_text),
        cmocka_unit_test(every_view_and_plot_has_sound_text),
        cmocka_unit_test(the_controls_of_every_view_suit_a_finger),
        cmocka_unit_test(every_sheet_has_sound_text_and_suits_a_finger),
        cmocka_unit_test(a_chain_has_sound_text_and_suits_a_finger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
