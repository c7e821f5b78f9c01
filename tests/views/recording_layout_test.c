// Every state of the recording's view, in every mode and on every kind of screen, is searched for
// faulty or tiny text.
#include "views/screen.h"

#include "base/memory.h"
#include "support/check.h"
#include "support/drawn.h"
#include "views/made_race.h"

#include <stdlib.h>

static const char *const raced = "view=recording\nrecording=sample\nrecording_model=fitted";

typedef struct {
    Canvas canvas;
    Analyzer *analyzer;
    const char *name;
    int faults;
} Inspector;

static Inspector inspector_open(void) {
    Inspector inspector = {.analyzer = analyzer_create(0)};
    Error error;
    assert_true(canvas_init(&inspector.canvas, CANVAS_VECTOR, &error));
    return inspector;
}

static void inspector_close(Inspector *inspector) {
    analyzer_destroy(inspector->analyzer);
    canvas_destroy(&inspector->canvas);
    assert_int_equal(inspector->faults, 0);
}

static void draw(Inspector *inspector, const Experiment *experiment, const Race *race,
                 const Status *status, Size size) {
    Ui *ui = memory_zeroed(1, sizeof *ui);
    Frame frame = {.ui = ui,
                   .canvas = &inspector->canvas,
                   .experiment = experiment,
                   .analyzer = inspector->analyzer,
                   .status = status,
                   .race = race};
    screen_draw(&frame, size, 0, NULL);
    const bool projects = status->mode == MODE_PRESENTER && size.width == 1024;
    const int least_type = ui->compact ? 11 : 0;
    for (size_t i = 0; i < inspector->canvas.shape_count; i++) {
        const Shape *shape = &inspector->canvas.shapes[i];
        const char *fault = drawn_fault(&inspector->canvas, i, false);
        if (shape->kind == SHAPE_TEXT && shape->text.pixels < (projects ? 20 : least_type)) {
            fault = "is tiny";
        }
        if (fault) {
            print_error("%s, step %d, mode %d, %dx%d: '%s' %s\n", inspector->name,
                        race ? (int)race->measurement.step : -1, status->mode, size.width,
                        size.height, shape->text.line->text, fault);
            inspector->faults++;
        }
    }
    ui_destroy(ui);
    free(ui);
}

static void inspect(Inspector *inspector, const Scene *scene, const Race *race) {
    static const Size sizes[] = {{800, 600}, {1024, 768}, {1280, 720}, {3840, 2160}, {768, 1024},
                                 {390, 844}, {360, 640},  {844, 390},  {667, 340}};
    Experiment *experiment = experiment_create(scene);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const bool suits_picture = sizes[i].width >= 768 && sizes[i].height >= 600;
        for (ScreenMode mode = suits_picture ? MODE_PICTURE : MODE_CONTROLS; mode <= MODE_PRESENTER;
             mode++) {
            draw(inspector, experiment, race, &(Status){.mode = mode}, sizes[i]);
        }
    }
    experiment_destroy(experiment);
}

static void inspect_steps(Inspector *inspector, const MadeRace *made) {
    const Scene scene = check_scene("view=recording");
    for (MeasurementStep step = 0; step < MEASUREMENT_STEPS; step++) {
        const bool needs_film = step == MEASUREMENT_MARKING || step == MEASUREMENT_TRACKING;
        if (step == MEASUREMENT_FITTED || (needs_film && !made->race.measurement.is_film)) {
            continue;
        }
        Race race = made_race_at_step(made, step);
        error_input(&race.measurement.problem,
                    "the motion does not follow a pendulum's equations: the best model is still "
                    "14° off within a quarter of a second. Check the marks and the frame rate, "
                    "film it square on, and leave out any part in which it is touched");
        race.measurement.preview = (TablePreview){.columns = 14,
                                                  .rows = 4,
                                                  .names = {"a long name"},
                                                  .values = {{-1234.5678, 1e-9, NAN}}};
        const RecordingQuestion last =
            step == MEASUREMENT_ASKING ? QUESTION_ANGLE_UNIT : QUESTION_FPS;
        for (race.measurement.question = QUESTION_FPS; race.measurement.question <= last;
             race.measurement.question++) {
            inspect(inspector, &scene, &race);
        }
    }
}

static void inspect_plan(const char *name, SimulatedPlan plan, bool is_film) {
    Inspector inspector = inspector_open();
    inspector.name = name;
    MadeRace *made = made_race_create(plan, is_film);
    inspect_steps(&inspector, made);
    Scene scene = check_scene(raced);
    Race race = *made_race_run(made, &scene, 3);
    inspect(&inspector, &scene, &race);
    race.frame = MADE_RACE_LOST;
    race.is_as_fitted = false;
    race.is_corrected = is_film;
    race.measurement.corrections = is_film ? 12 : 0;
    race.measurement.step = MEASUREMENT_FITTING;
    inspect(&inspector, &scene, &race);
    scene.view = VIEW_SWING;
    inspect(&inspector, &scene, &race);
    made_race_destroy(made);
    inspector_close(&inspector);
}

TEST(a_film_of_any_shape_has_sound_text_at_every_step) {
    SimulatedPlan plan = made_race_plan();
    plan.duration = 6;
    plan.width = 426;
    inspect_plan("a wide film", plan, true);
    plan.width = 240;
    plan.height = 426;
    plan.reach = 0.2;
    plan.rods = 1;
    inspect_plan("an upright film of one rod", plan, true);
}

TEST(a_table_has_sound_text_at_every_step) {
    SimulatedPlan plan = made_race_plan();
    plan.duration = 6;
    inspect_plan("a table", plan, false);
}

TEST(the_empty_view_says_what_to_drop_and_offers_the_sample) {
    Inspector inspector = inspector_open();
    inspector.name = "nothing open";
    const Scene scene = check_scene("view=recording");
    inspect(&inspector, &scene, NULL);
    assert_true(drawn_contains(&inspector.canvas, "Drop a film or a table"));
    assert_true(drawn_contains(&inspector.canvas, "Try the simulated sample"));
    inspector_close(&inspector);
}

TEST(a_table_that_names_no_unit_is_queried_beside_its_results) {
    SimulatedPlan plan = made_race_plan();
    plan.duration = 6;
    plan.rods = 1;
    MadeRace *made = made_race_create(plan, false);
    Inspector inspector = inspector_open();
    inspector.name = "a caution";
    Scene scene = check_scene(raced);
    inspect(&inspector, &scene, made_race_run(made, &scene, 2));
    assert_false(drawn_contains(&inspector.canvas, "names no unit"));

    made->measured.angle_unit = ANGLES_UNKNOWN;
    made_race_fit(made);
    const Race *race = made_race_run(made, &scene, 2);
    inspect(&inspector, &scene, race);
    Experiment *experiment = experiment_create(&scene);
    draw(&inspector, experiment, race, &(Status){.mode = MODE_CONTROLS}, (Size){1280, 720});
    assert_true(drawn_contains(&inspector.canvas, "names no unit"));
    experiment_destroy(experiment);
    inspector_close(&inspector);
    made_race_destroy(made);
}

TEST(every_picture_of_a_simulated_film_says_so) {
    static const PartKind parts[] = {PART_ALL, PART_VIEW, PART_STAGE, PART_CHART};
    Inspector inspector = inspector_open();
    inspector.name = "a part";
    MadeRace *made = NULL;
    Scene scene = check_scene(raced);
    const Race *race = made_race_for(&made, &scene, 2);
    for (int view = 0; view < 2; view++) {
        scene.view = view == 0 ? VIEW_RECORDING : VIEW_SWING;
        Experiment *experiment = experiment_create(&scene);
        for (int i = 0; i < 2 * COUNT_OF(parts); i++) {
            const Status status = {.only.kind = parts[i / 2], .clean = i % 2 == 1};
            draw(&inspector, experiment, race, &status, (Size){1280, 720});
            assert_true(drawn_contains(&inspector.canvas, "imulated film"));
        }
        experiment_destroy(experiment);
    }
    made_race_destroy(made);
    inspector_close(&inspector);
}

// Whether a picture with this `hide` has the text.
static bool shows(Inspector *inspector, MadeRace *made, const char *hide, const char *text) {
    Scene scene = check_scene(text_format("%s\nhide=%s", raced, hide).s);
    const Race *race = made_race_run(made, &scene, 11);
    Experiment *experiment = experiment_create(&scene);
    bool found = false;
    for (ScreenMode mode = MODE_PICTURE; mode <= MODE_PRESENTER; mode++) {
        draw(inspector, experiment, race, &(Status){.mode = mode}, (Size){1280, 720});
        found = found || drawn_contains(&inspector->canvas, text);
    }
    experiment_destroy(experiment);
    return found;
}

TEST(hide_keeps_the_results_back) {
    static const struct {
        const char *text, *hidden_by, *left_by;
    } cases[] = {{" mm", "lengths", "g masses"}, {" mm", "readouts", "none"},
                 {" Hz", "g", "none"},           {" Hz", "masses", "none"},
                 {"s⁻²", "g", "none"},           {"B/A 0.", "masses", "none"},
                 {"10° after", "readouts", "g"}, {"short pieces", "readouts", "lengths"}};
    Inspector inspector = inspector_open();
    inspector.name = "hidden";
    MadeRace *made = made_race_create(made_race_plan(), true);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (shows(&inspector, made, cases[i].hidden_by, cases[i].text) ||
            !shows(&inspector, made, cases[i].left_by, cases[i].text)) {
            fail_msg("'%s' with hide = %s", cases[i].text, cases[i].hidden_by);
        }
    }
    made_race_destroy(made);
    inspector_close(&inspector);
}

static size_t drawing_size(Inspector *inspector, double fps, double duration) {
    SimulatedPlan plan = made_race_plan();
    plan.fps = fps;
    plan.duration = duration;
    MadeRace *made = made_race_create(plan, false);
    Scene scene = check_scene(raced);
    const Race *race = made_race_run(made, &scene, 3);
    Experiment *experiment = experiment_create(&scene);
    draw(inspector, experiment, race, &(Status){.mode = MODE_CONTROLS}, (Size){1280, 720});
    experiment_destroy(experiment);
    made_race_destroy(made);
    return inspector->canvas.shape_count + inspector->canvas.node_count;
}

TEST(ten_times_the_frames_are_little_more_to_draw) {
    Inspector inspector = inspector_open();
    inspector.name = "a long table";
    const size_t usual = drawing_size(&inspector, 100, 10);
    assert_true(drawing_size(&inspector, 500, 20) < 3 * usual / 2);
    inspector_close(&inspector);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_film_of_any_shape_has_sound_text_at_every_step),
        cmocka_unit_test(a_table_has_sound_text_at_every_step),
        cmocka_unit_test(the_empty_view_says_what_to_drop_and_offers_the_sample),
        cmocka_unit_test(a_table_that_names_no_unit_is_queried_beside_its_results),
        cmocka_unit_test(every_picture_of_a_simulated_film_says_so),
        cmocka_unit_test(hide_keeps_the_results_back),
        cmocka_unit_test(ten_times_the_frames_are_little_more_to_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
