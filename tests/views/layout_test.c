// Every built-in scene and lesson step, in every mode and at the sizes that matter, is searched
// for text that is cut short, runs off the picture or lies on other text.
#include "views/screen.h"

#include "base/memory.h"
#include "scene/scene_check.h"
#include "scene/scene_load.h"
#include "support/check.h"
#include "support/drawn.h"
#include "views/made_race.h"
#include "views/small_jobs.h"

#include <stdlib.h>

typedef struct {
    Canvas canvas;
    Analyzer *analyzer;
    MadeRace *made;
    const Race *race;
    bool allows_overlap; // as when a lettered bob passes behind the read-outs
    int faults;
} Inspector;

static void inspect(Inspector *inspector, const char *name, const Experiment *experiment,
                    const Status *status, Size size) {
    Ui *ui = memory_zeroed(1, sizeof *ui);
    Frame frame = {.ui = ui,
                   .canvas = &inspector->canvas,
                   .experiment = experiment,
                   .analyzer = inspector->analyzer,
                   .status = status,
                   .race = inspector->race};
    screen_draw(&frame, size, 0, NULL);
    for (size_t i = 0; i < inspector->canvas.shape_count; i++) {
        const Shape *shape = &inspector->canvas.shapes[i];
        const char *fault = drawn_fault(&inspector->canvas, i, inspector->allows_overlap);
        if (fault) {
            print_error("%s, step %d, at %g s, mode %d, %dx%d: '%s' at %.0f, %.0f %s\n", name,
                        status->step + 1, experiment->shown.moment.t, status->mode, size.width,
                        size.height, shape->text.line->text, shape->rect.x, shape->rect.y, fault);
            inspector->faults++;
            break;
        }
    }
    ui_destroy(ui);
    free(ui);
}

static void inspect_scene(Inspector *inspector, const char *name, Scene scene, Status status,
                          double t) {
    static const Size sizes[] = {{800, 600}, {1024, 768}, {1280, 720}, {1920, 1080}};
    static const ScreenMode modes[] = {MODE_PICTURE, MODE_CONTROLS, MODE_PRESENTER};
    scene = small_jobs(scene);
    made_race_for(&inspector->made, &scene, 0);
    Experiment *experiment = experiment_create(&scene);
    const double times[] = {0, t};
    for (int moment = 0; moment < COUNT_OF(times); moment++) {
        experiment_advance(experiment, times[moment]);
        inspector->race = made_race_for(&inspector->made, &scene, times[moment]);
        analyzer_finish(inspector->analyzer, &scene, &experiment->run, experiment->shown.moment.t);
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            for (int mode = 0; mode < COUNT_OF(modes); mode++) {
                status.mode = modes[mode];
                inspect(inspector, name, experiment, &status, sizes[i]);
            }
        }
    }
    experiment_destroy(experiment);
}

static Inspector inspector_open(void) {
    Inspector inspector = {.analyzer = analyzer_create(0)};
    Error error;
    assert_true(canvas_init(&inspector.canvas, CANVAS_VECTOR, &error));
    return inspector;
}

static void inspector_close(Inspector *inspector) {
    made_race_destroy(inspector->made);
    analyzer_destroy(inspector->analyzer);
    canvas_destroy(&inspector->canvas);
    assert_int_equal(inspector->faults, 0);
}

static void inspect_all(const AssetList *list) {
    Inspector inspector = inspector_open();
    for (int i = 0; i < list->count; i++) {
        const char *name = list->items[i].name;
        Lesson lesson;
        Error error;
        assert_true(scene_load(&lesson, name, NULL, &error));
        for (int step = 0; step < lesson.step_count; step++) {
            inspect_scene(&inspector, name, lesson.steps[step].scene,
                          (Status){.lesson = &lesson, .step = step},
                          fmin(lesson.steps[step].pause_at, 15));
        }
        if (lesson.step_count == 0) {
            inspect_scene(&inspector, name, lesson.scene, (Status){.hint = true}, 15);
        }
        lesson_destroy(&lesson);
    }
    inspector_close(&inspector);
}

TEST(no_scene_has_clipped_or_overlapping_text) {
    inspect_all(&scene_assets);
}

TEST(no_lesson_step_has_clipped_or_overlapping_text) {
    inspect_all(&lesson_assets);
}

TEST(every_view_copes_with_rest_weightlessness_and_balance) {
    static const char *const scenes[] = {"twin=side", "theta1=0\ntheta2=0\ntwin=side\nnudge=0",
                                         "g=0\nplots=angles forces torus",
                                         "theta1=180\ntheta2=180\nphase_x=p1\nphase_y=p2"};
    Inspector inspector = inspector_open();
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Scene scene = check_scene(scenes[i]);
        for (scene.view = 0; scene.view < VIEW_COUNT; scene.view++) {
            if (scene.view == VIEW_MODES && scene.g == 0) {
                continue; // without gravity there are no modes, and the scene is refused
            }
            inspect_scene(&inspector, text_format("case %d, view %d", i, scene.view).s, scene,
                          (Status){0}, 12);
        }
    }
    inspector_close(&inspector);
}

TEST(the_periods_of_a_whirling_pendulum_fit) {
    Inspector inspector = inspector_open();
    inspect_scene(&inspector, "whirling", check_scene("system=simple\ntheta1=0\nomega1=500"),
                  (Status){0}, 20);
    inspector_close(&inspector);
}

// An end of the key's range, or an awkward number of any size within it.
static double extreme_value(uint64_t *seed, Key key) {
    const KeyRow *row = key_row(key);
    const double sign = row->min < 0 && check_random(seed, 0, 1) < 0.5 ? -1 : 1;
    return clamp(sign * pow(10, check_random(seed, -4, 6)), row->min, row->max);
}

// The scene with some keys at extremes, and with all that adds labels chosen by chance.
static Scene extreme_scene(uint64_t *seed, Scene scene) {
    static const Key numbers[] = {KEY_M1,        KEY_M2,    KEY_L1,     KEY_L2,     KEY_G,
                                  KEY_FRICTION1, KEY_GYRO,  KEY_THETA1, KEY_THETA2, KEY_OMEGA1,
                                  KEY_OMEGA2,    KEY_NUDGE, KEY_DT,     KEY_SPEED};
    static const Key words[] = {KEY_TWIN, KEY_TWIN_METHOD, KEY_NUDGE_IN, KEY_PHASE_X, KEY_PHASE_Y};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (check_random(seed, 0, 1) < 0.25) {
            key_set(&scene, numbers[i], extreme_value(seed, numbers[i]));
        }
    }
    for (int i = 0; i < COUNT_OF(words); i++) {
        int count = 0;
        while (key_row(words[i])->words[count].name) {
            count++;
        }
        key_set(&scene, words[i], floor(check_random(seed, 0, count)));
    }
    const int first_plot = (int)check_random(seed, 0, PLOT_COUNT);
    scene.plots = (WordList){.count = 3};
    for (int i = 0; i < scene.plots.count; i++) {
        scene.plots.items[i] = (first_plot + i) % PLOT_COUNT;
    }
    if (check_random(seed, 0, 1) < 0.5) {
        scene.show = (WordList){.count = 2, .items = {SHOW_FORCES, SHOW_VELOCITIES}};
    }
    return scene;
}

static void inspect_extremes(Inspector *inspector, const char *name, ViewKind view, int count) {
    enum { STEPS = 10000 };
    Lesson lesson;
    Error error;
    assert_true(scene_load(&lesson, name, NULL, &error));
    lesson.scene.view = view;
    uint64_t seed = view;
    for (int found = 0; found < count;) {
        Scene scene = extreme_scene(&seed, lesson.scene);
        Key blamed = 0;
        if (!scene_check(&scene, &blamed, &error)) {
            continue;
        }
        const Run run = run_start(&scene, false);
        const double dt = fmin(run.pendulums[ROLE_A].dt, run.pendulums[ROLE_B].dt);
        // The spectrum ignores the scene's duration, so a short step would make it slow.
        if (view == VIEW_DIVERGENCE && dt < 1e-3) {
            continue;
        }
        scene.duration = STEPS * dt;
        inspect_scene(inspector, text_format("%s %d, view %d", name, found, view).s, scene,
                      (Status){.playing = true, .pace = 0.5}, scene.duration);
        found++;
    }
    lesson_destroy(&lesson);
}

TEST(extreme_values_cut_no_label_in_any_system_or_view) {
    static const char *const systems[] = {"chaos", "simple", "bell", "trebuchet", "spring"};
    Inspector inspector = inspector_open();
    inspector.allows_overlap = true;
    for (int i = 0; i < COUNT_OF(systems); i++) {
        inspect_extremes(&inspector, systems[i], VIEW_SWING, 8);
    }
    for (ViewKind view = VIEW_SWING + 1; view < VIEW_COUNT; view++) {
        inspect_extremes(&inspector, "chaos", view, 3);
    }
    inspector_close(&inspector);
}

TEST(a_whirling_rod_draws_no_stroke_across_a_plot) {
    const Scene scene = check_scene("omega1=700\nomega2=700\nplots=phase angles");
    Inspector inspector = inspector_open();
    Experiment *experiment = experiment_create(&scene);
    Ui *ui = memory_zeroed(1, sizeof *ui);
    const Status status = {0};
    experiment_advance(experiment, 6);
    Frame frame = {.ui = ui,
                   .canvas = &inspector.canvas,
                   .experiment = experiment,
                   .analyzer = inspector.analyzer,
                   .status = &status};
    screen_draw(&frame, (Size){1280, 720}, 0, NULL);
    size_t pieces = 0;
    for (size_t i = 0; i < inspector.canvas.shape_count; i++) {
        const Shape *shape = &inspector.canvas.shapes[i];
        if (shape->kind != SHAPE_STROKE || shape->count <= 2) {
            continue; // not a curve
        }
        const Node *nodes = inspector.canvas.nodes + shape->first;
        for (size_t k = 1; k < shape->count; k++) {
            assert_true(point_distance(nodes[k - 1].at, nodes[k].at) < 40);
            pieces++;
        }
    }
    assert_true(pieces > 1000);
    ui_destroy(ui);
    free(ui);
    experiment_destroy(experiment);
    inspector_close(&inspector);
}

TEST(a_chain_has_sound_text_in_its_plots_modes_and_equations) {
    static const char *const scenes[] = {
        "links=10\ntwin=overlay\nplots=angles forces torus\nshow=angles labels forces",
        "links=3\nplots=angles forces torus\nshow=angles labels velocities",
        "links=3\nview=modes",
        "links=10\nview=modes\nfriction1=0.1",
        "links=3\nview=equations\nfriction2=0.1\ndrive_torque=1\nshake_x=0.1",
        "links=10\nview=equations\nbodies=rods\nfriction2=0.1\npicked_link=9"};
    Inspector inspector = inspector_open();
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        inspect_scene(&inspector, scenes[i],
                      check_scene(text_format("system=chain\n%s", scenes[i]).s), (Status){0}, 2);
    }
    inspector_close(&inspector);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_scene_has_clipped_or_overlapping_text),
        cmocka_unit_test(no_lesson_step_has_clipped_or_overlapping_text),
        cmocka_unit_test(every_view_copes_with_rest_weightlessness_and_balance),
        cmocka_unit_test(the_periods_of_a_whirling_pendulum_fit),
        cmocka_unit_test(extreme_values_cut_no_label_in_any_system_or_view),
        cmocka_unit_test(a_whirling_rod_draws_no_stroke_across_a_plot),
        cmocka_unit_test(a_chain_has_sound_text_in_its_plots_modes_and_equations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
