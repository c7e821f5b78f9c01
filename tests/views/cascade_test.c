// The driven bifurcation diagram as it is seen and used.
#include "app/app_edit.h"
#include "base/util.h"
#include "scene/scene_load.h"
#include "support/check.h"
#include "support/drawn.h"
#include "support/visit.h"

static void finish(Visit *visit) {
    const Scene *scene = app_scene(visit->app);
    const Run run = run_start(scene, false);
    analyzer_finish(visit->app->analyzer, scene, &run, 0);
    visit_frame(visit);
}

static Visit open_cascade(const Sandbox *sandbox) {
    Visit visit = visit_start(sandbox);
    Lesson lesson = {0};
    Error error;
    assert_true(scene_load(&lesson, "period-doubling", NULL, &error));
    Scene scene = *lesson_scene(&lesson, 0);
    lesson_destroy(&lesson);
    scene.count = 14;
    app_edit(visit.app, &scene, EFFECT_RESTART);
    finish(&visit);
    return visit;
}

// In pixels: the place of a torque on the diagram, a `share` of its height down.
static Point place_of(const Visit *visit, double torque, double share) {
    const Scene *scene = app_scene(visit->app);
    for (size_t i = 0; i < visit->canvas.shape_count; i++) {
        const Shape *shape = &visit->canvas.shapes[i];
        if (shape->kind == SHAPE_IMAGE && shape->rect.w > 400) {
            const double across = (torque - scene->from) / (scene->to - scene->from);
            return (Point){shape->rect.x + across * shape->rect.w,
                           shape->rect.y + share * shape->rect.h};
        }
    }
    fail_msg("there is no diagram");
    return (Point){0};
}

static void take(Visit *visit, SDL_Event event) {
    input_take(&visit->app->ui.input, &event, 1);
    visit_frame(visit);
}

static void move_to(Visit *visit, Point at) {
    take(visit, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}});
}

static void use_button(Visit *visit, Uint32 type, Point at) {
    take(visit,
         (SDL_Event){.button = {type, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}});
}

static void assert_no_faults(const Canvas *canvas) {
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const char *fault = drawn_fault(canvas, i, false);
        if (fault) {
            fail_msg("'%s' %s", canvas->shapes[i].text.line->text, fault);
        }
    }
}

TEST(it_marks_the_doublings_unless_readouts_are_hidden_and_a_click_releases) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = open_cascade(&sandbox);
    static const char *const results[] = {"1→2", "2→4", "94.72, 95.87, 96.12", "4.67", "96.18 N·m"};
    for (int i = 0; i < COUNT_OF(results); i++) {
        assert_true(drawn_contains(&visit.canvas, results[i]));
    }
    assert_no_faults(&visit.canvas);

    const uint64_t revision = analyzer_results(visit.app->analyzer, INSTRUMENT_SWEEP)->revision;
    visit_click(&visit, place_of(&visit, 96, 0.5));
    assert_near(app_scene(visit.app)->drive_torque, 96, 1e-9);
    assert_true(drawn_contains(&visit.canvas, "period 4"));
    assert_int_equal(analyzer_results(visit.app->analyzer, INSTRUMENT_SWEEP)->revision, revision);

    Scene hidden = *app_scene(visit.app);
    hidden.hide = (WordList){.count = 1, .items = {HIDE_READOUTS}};
    app_edit(visit.app, &hidden, EFFECT_NONE);
    visit_frame(&visit);
    for (int i = 0; i < COUNT_OF(results); i++) {
        assert_false(drawn_contains(&visit.canvas, results[i]));
    }
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(the_wheel_and_a_box_zoom_the_scene_and_a_button_goes_back) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = open_cascade(&sandbox);
    const Scene before = *app_scene(visit.app);
    move_to(&visit, place_of(&visit, 96, 0.5));
    take(&visit, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = 1}});
    const Scene *scene = app_scene(visit.app);
    assert_near(scene->from, 96 - 0.8 * (96 - before.from), 0.01);
    assert_near(scene->to, 96 + 0.8 * (before.to - 96), 0.01);
    assert_true(isnan(scene->spin_from));

    finish(&visit); // the vertical axis follows the results
    const Point corner = place_of(&visit, 95.7, 0.6);
    const Point opposite = place_of(&visit, 96.3, 0.9);
    move_to(&visit, corner);
    use_button(&visit, SDL_MOUSEBUTTONDOWN, corner);
    move_to(&visit, opposite);
    use_button(&visit, SDL_MOUSEBUTTONUP, opposite);
    scene = app_scene(visit.app);
    assert_near(scene->from, 95.7, 0.01);
    assert_near(scene->to, 96.3, 0.01);
    assert_true(radians(scene->spin_from) > 17 && radians(scene->spin_to) < 18.3);
    assert_near(scene->drive_torque, before.drive_torque, 0);

    visit_click_text(&visit, "Zoom out");
    assert_int_equal(keys_compare(app_scene(visit.app), &before), EFFECT_NONE);
    visit_click_text(&visit, "Whole range");
    assert_true(isnan(app_scene(visit.app)->from));
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_marks_the_doublings_unless_readouts_are_hidden_and_a_click_releases),
        cmocka_unit_test(the_wheel_and_a_box_zoom_the_scene_and_a_button_goes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
