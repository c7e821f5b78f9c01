// A touchpad splits a notch of the wheel into many events. They must add up to what a mouse does.
#include "app/app_edit.h"
#include "app/update.h"
#include "scene/scene_load.h"
#include "support/check.h"

typedef struct {
    float notches; // in each event
    int events;
} Stroke;

static const Size size = {1280, 720};

// The scene after the strokes, which end with an empty one. The pointer is on the upper bob, or in
// the middle of an instrument.
static Scene scene_after(ViewKind view, const Stroke *strokes) {
    Document document = {0};
    Canvas canvas;
    Error error;
    assert_true(canvas_init(&canvas, CANVAS_LIVE, &error));
    assert_true(scene_load(&document.lesson, "twins", NULL, &error));
    App *app = app_create(&document, 0, &(Settings){0}, &error);
    app->player.playing = false;
    Scene scene = *app_scene(app);
    scene.view = view;
    scene.grid = 8;
    assert_true(app_edit(app, &scene, EFFECT_NONE));

    const Camera camera = update_run(app, &canvas, size, false).camera;
    const double angle = radians(scene.theta[0]);
    const Point at =
        view == VIEW_SWING ? camera_point(&camera, sin(angle), -cos(angle)) : (Point){400, 300};
    input_take(&app->ui.input,
               &(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}}, 1);
    for (; strokes->events > 0; strokes++) {
        const SDL_Event event = {.wheel = {SDL_MOUSEWHEEL, .preciseY = strokes->notches}};
        for (int i = 0; i < strokes->events; i++) {
            input_take(&app->ui.input, &event, 1);
            update_run_event(app, &canvas, size, false);
        }
    }
    scene = *app_scene(app);
    app_destroy(app);
    canvas_destroy(&canvas);
    return scene;
}

#define STROKES(...) ((const Stroke[]){__VA_ARGS__, {0}})

// A step of a mass is a tenth of a decade, to two digits: 0.79, 1, 1.3, 1.6.
TEST(a_notch_is_one_step_of_a_mass_however_it_is_split) {
    static const int splits[] = {1, 3, 8, 25};
    for (int i = 0; i < COUNT_OF(splits); i++) {
        const float part = 1 / (float)splits[i];
        assert_near(scene_after(VIEW_SWING, STROKES({part, splits[i]})).mass[0], 1.3, 0);
        assert_near(scene_after(VIEW_SWING, STROKES({-part, splits[i]})).mass[0], 0.79, 0);
    }
    assert_near(scene_after(VIEW_SWING, STROKES({0.7F, 3})).mass[0], 1.6, 0);
}

TEST(part_of_a_notch_changes_nothing_and_does_not_delay_the_way_back) {
    assert_near(scene_after(VIEW_SWING, STROKES({0.125F, 7})).mass[0], 1, 0);
    assert_near(scene_after(VIEW_SWING, STROKES({0.125F, 7}, {-1, 1})).mass[0], 0.79, 0);
}

// A notch leaves 0.8 of the 360°. Each event rounds the width to 0.1°.
TEST(a_split_notch_zooms_the_flip_map_as_far_as_a_whole_one) {
    const Region region = scene_after(VIEW_FLIPMAP, STROKES({0.125F, 8})).region;
    assert_near(region.theta1_to - region.theta1_from, 288, 8 * 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_notch_is_one_step_of_a_mass_however_it_is_split),
        cmocka_unit_test(part_of_a_notch_changes_nothing_and_does_not_delay_the_way_back),
        cmocka_unit_test(a_split_notch_zooms_the_flip_map_as_far_as_a_whole_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
