// Fingers on the whole application: bobs, the timeline, plots, the flip map and presenting.
#include "app/app_edit.h"
#include "app/update.h"
#include "support/check.h"
#include "support/drawn.h"
#include "support/visit.h"

#include <string.h>

// Two pixels to a layout unit. All places here are in layout units.
static const Size size = {2560, 1440};
static const Point on_map = {400, 300};

typedef struct {
    Sandbox sandbox;
    Visit visit;
    App *app;
    Camera camera;
    uint32_t clock; // ms
} Screen;

static void draw(Screen *screen, uint32_t milliseconds_later) {
    screen->clock += milliseconds_later;
    app_update(screen->app, screen->clock / 1000.0);
    screen->camera = update_run(screen->app, &screen->visit.canvas, size, true).camera;
}

static int open_screen(void **fixture) {
    Screen *screen = test_calloc(1, sizeof *screen);
    screen->sandbox = sandbox_create();
    screen->visit = visit_start(&screen->sandbox);
    screen->app = screen->visit.app;
    draw(screen, 0);
    *fixture = screen;
    return 0;
}

static int close_screen(void **fixture) {
    Screen *screen = *fixture;
    visit_quit(&screen->visit);
    sandbox_destroy(&screen->sandbox);
    test_free(screen);
    return 0;
}

// As the window takes it. No frame is drawn, as on a slow machine.
static void send(Screen *screen, Uint32 type, int finger, Point at, float pressure) {
    const double scale = screen->visit.canvas.scale;
    const SDL_Event event = {.tfinger = {.type = type,
                                         .timestamp = screen->clock,
                                         .fingerId = finger,
                                         .x = (float)(at.x * scale / size.width),
                                         .y = (float)(at.y * scale / size.height),
                                         .pressure = pressure}};
    if (ui_take_event(&screen->app->ui, &event, 2)) {
        update_run_event(screen->app, &screen->visit.canvas, size, true);
    }
}

static void down(Screen *screen, int finger, Point at) {
    send(screen, SDL_FINGERDOWN, finger, at, 1);
}

static void move(Screen *screen, int finger, Point to, uint32_t milliseconds_later) {
    screen->clock += milliseconds_later;
    send(screen, SDL_FINGERMOTION, finger, to, 1);
}

static void up(Screen *screen, int finger, Point at, uint32_t milliseconds_later) {
    screen->clock += milliseconds_later;
    send(screen, SDL_FINGERUP, finger, at, 1);
}

static void tap(Screen *screen, Point at) {
    down(screen, 1, at);
    up(screen, 1, at, 80);
    draw(screen, 20);
}

static void drag(Screen *screen, Point from, Point to) {
    down(screen, 1, from);
    move(screen, 1, to, 100);
    up(screen, 1, to, 200);
    draw(screen, 20);
}

static bool shows(const Screen *screen, const char *text) {
    return drawn_contains(&screen->visit.canvas, text);
}

// The middle of the last line of text that starts so.
static Point place_of(const Screen *screen, const char *start) {
    const Canvas *canvas = &screen->visit.canvas;
    for (size_t i = canvas->shape_count; i-- > 0;) {
        const Shape *shape = &canvas->shapes[i];
        if (shape->kind == SHAPE_TEXT &&
            strncmp(shape->text.line->text, start, strlen(start)) == 0) {
            const Point pixels = rect_centre(shape->text.ink);
            return (Point){pixels.x / canvas->scale, pixels.y / canvas->scale};
        }
    }
    fail_msg("no text starts with '%s'", start);
    return (Point){0};
}

// Where the upper bob of the stock scene, on its rod of 1 m, lies at this angle in degrees.
static Point upper_bob(const Screen *screen, double angle) {
    return camera_point(&screen->camera, sin(radians(angle)), -cos(radians(angle)));
}

static const Scene *scene_of(const Screen *screen) {
    return app_scene(screen->app);
}

static void show_view(Screen *screen, ViewKind view) {
    visit_set(&screen->visit, KEY_GRID, 8);
    visit_set(&screen->visit, KEY_VIEW, view);
    draw(screen, 20);
}

static void play_to(Screen *screen, double t) {
    player_step(&screen->app->player, t);
    draw(screen, 20);
}

TEST(a_finger_drags_a_bob_from_further_away_than_the_mouse_can) {
    Screen *screen = *fixture;
    visit_set(&screen->visit, KEY_THETA1, 0);
    visit_set(&screen->visit, KEY_THETA2, 0);
    draw(screen, 20);
    const Point beside = point_moved(upper_bob(screen, 0), -35, 0);
    const SDL_Event motion = {.motion = {SDL_MOUSEMOTION, .x = (int)beside.x, .y = (int)beside.y}};
    ui_take_event(&screen->app->ui, &motion, 2);
    draw(screen, 0);
    assert_int_equal(screen->app->ui.cursor, CURSOR_ARROW);

    drag(screen, beside, upper_bob(screen, 60));
    assert_near(scene_of(screen)->theta[0], 60, 0);
    assert_near(scene_of(screen)->omega[0], 0, 0);
    assert_int_equal(screen->app->ui.cursor, CURSOR_ARROW); // nothing is hovered
}

// 30° in the last 0.1 s.
TEST(a_flick_throws_by_the_times_of_its_events) {
    Screen *screen = *fixture;
    down(screen, 1, upper_bob(screen, scene_of(screen)->theta[0]));
    move(screen, 1, upper_bob(screen, 90), 300);
    move(screen, 1, upper_bob(screen, 60), 101);
    up(screen, 1, upper_bob(screen, 60), 0);
    assert_near(scene_of(screen)->theta[0], 60, 0);
    assert_near(scene_of(screen)->omega[0], -300, 0);
}

TEST(a_finger_that_rolls_as_it_lifts_throws_nothing) {
    Screen *screen = *fixture;
    down(screen, 1, upper_bob(screen, scene_of(screen)->theta[0]));
    move(screen, 1, upper_bob(screen, 0), 300);
    up(screen, 1, point_moved(upper_bob(screen, 0), 14, 0), 200); // 28 pixels
    assert_true(scene_of(screen)->theta[0] < 20);
    assert_near(scene_of(screen)->omega[0], 0, 0);
}

TEST(a_cancelled_flick_changes_nothing) {
    Screen *screen = *fixture;
    const double start = scene_of(screen)->theta[0];
    down(screen, 1, upper_bob(screen, start));
    move(screen, 1, upper_bob(screen, 60), 50);
    draw(screen, 0);
    assert_true(shows(screen, "60.0°"));
    send(screen, SDL_FINGERUP, 1, upper_bob(screen, 60), TOUCH_CANCEL_PRESSURE);
    draw(screen, 20);
    assert_false(shows(screen, "60.0°"));
    assert_near(scene_of(screen)->theta[0], start, 0);
    assert_false(screen->app->status.can_undo);
}

TEST(a_second_finger_neither_takes_the_bob_nor_presses_a_button) {
    Screen *screen = *fixture;
    const Point help = place_of(screen, "Help");
    down(screen, 1, upper_bob(screen, scene_of(screen)->theta[0]));
    down(screen, 2, help);
    up(screen, 2, help, 50);
    down(screen, 3, upper_bob(screen, -90));
    move(screen, 1, upper_bob(screen, 45), 100);
    move(screen, 3, upper_bob(screen, -30), 200);
    up(screen, 1, upper_bob(screen, 45), 10);
    up(screen, 3, upper_bob(screen, -30), 10);
    assert_near(scene_of(screen)->theta[0], 45, 0);
    assert_near(scene_of(screen)->omega[0], 0, 0);
    assert_int_equal(screen->app->status.sheet, SHEET_NONE);
}

TEST(a_finger_scrubs_the_timeline) {
    Screen *screen = *fixture;
    play_to(screen, 5);
    const Point on_timeline = point_moved(place_of(screen, "5.00 s"), 200, 0);
    drag(screen, on_timeline, (Point){0, on_timeline.y - 40});
    assert_near(screen->app->player.experiment->shown.moment.t, 0, 0);
}

TEST(a_held_finger_reads_a_plot_out_and_only_a_tap_goes_to_that_time) {
    Screen *screen = *fixture;
    play_to(screen, 7);
    const Point on_plot = point_moved(place_of(screen, "Energy"), 80, 80);
    const size_t plain = screen->visit.canvas.shape_count;
    down(screen, 1, on_plot);
    draw(screen, 600);
    assert_true(screen->visit.canvas.shape_count > plain);
    up(screen, 1, on_plot, 0);
    draw(screen, 20);
    assert_int_equal(screen->visit.canvas.shape_count, plain);
    assert_near(screen->app->player.experiment->shown.moment.t, 7, 1e-9);
    tap(screen, on_plot);
    assert_true(screen->app->player.experiment->shown.moment.t < 5);
}

TEST(a_drag_scrolls_the_gallery_and_a_tap_opens_a_scene) {
    Screen *screen = *fixture;
    const Text title = text_format("%s", scene_of(screen)->title);
    tap(screen, place_of(screen, title.s));
    assert_int_equal(screen->app->status.sheet, SHEET_GALLERY);
    const Point tile = place_of(screen, title.s);
    drag(screen, tile, point_moved(tile, 0, -15));
    assert_int_equal(screen->app->status.sheet, SHEET_GALLERY);
    assert_near(place_of(screen, title.s).y, tile.y - 15, 0.01);
    tap(screen, tile);
    assert_int_equal(screen->app->status.sheet, SHEET_NONE);
}

// A tap starts from the middle of a cell, which on a fine grid tells the angles at a place.
static Point angles_at(Screen *screen, Point at) {
    tap(screen, at);
    return (Point){scene_of(screen)->theta[0], scene_of(screen)->theta[1]};
}

static double map_width(const Screen *screen) {
    return scene_of(screen)->region.theta1_to - scene_of(screen)->region.theta1_from;
}

// The fingers end four times as far apart, with their middle moved by (30, 20).
static void pinch(Screen *screen) {
    down(screen, 1, point_moved(on_map, -20, 0));
    down(screen, 2, point_moved(on_map, 20, 0));
    move(screen, 1, point_moved(on_map, -50, 20), 100);
    move(screen, 2, point_moved(on_map, 110, 20), 0);
    up(screen, 2, point_moved(on_map, 110, 20), 50);
    up(screen, 1, point_moved(on_map, -50, 20), 10);
    draw(screen, 20);
}

TEST(a_pinch_zooms_the_map_about_the_fingers_as_one_step_of_undo) {
    Screen *screen = *fixture;
    show_view(screen, VIEW_FLIPMAP);
    visit_set(&screen->visit, KEY_GRID, 256);
    const Point before = angles_at(screen, on_map);
    pinch(screen);
    assert_near(map_width(screen), 90, 0.01);
    assert_near(scene_of(screen)->theta[0], before.x, 0);
    app_undo(screen->app, -1);
    assert_near(map_width(screen), 360, 0);

    draw(screen, 20);
    pinch(screen);
    const Point after = angles_at(screen, point_moved(on_map, 30, 20));
    assert_near(point_distance(after, before), 0, 2 * 360.0 / 256);
    tap(screen, place_of(screen, "Whole map"));
    assert_near(map_width(screen), 360, 0);
}

TEST(a_drag_pans_the_map_and_after_a_hold_it_slides_the_read_out) {
    Screen *screen = *fixture;
    show_view(screen, VIEW_FLIPMAP);
    pinch(screen);
    const Scene zoomed = *scene_of(screen);
    down(screen, 1, on_map);
    move(screen, 1, point_moved(on_map, 40, 0), 600);
    draw(screen, 0);
    assert_true(shows(screen, "θ₁ = "));
    up(screen, 1, point_moved(on_map, 40, 0), 10);
    draw(screen, 20);
    assert_false(shows(screen, "θ₁ = "));
    assert_int_equal(keys_compare(&zoomed, scene_of(screen)), EFFECT_NONE);

    drag(screen, on_map, point_moved(on_map, 40, 0));
    assert_true(scene_of(screen)->region.theta1_from < zoomed.region.theta1_from - 5);
    assert_near(scene_of(screen)->region.theta2_from, zoomed.region.theta2_from, 0);
    assert_near(scene_of(screen)->theta[0], zoomed.theta[0], 0);
}

TEST(a_tap_selects_a_joint_for_its_virtual_work) {
    Screen *screen = *fixture;
    app_open(screen->app, "forces");
    player_play(&screen->app->player, false);
    draw(screen, 20);
    assert_true(shows(screen, "point at a joint"));
    tap(screen, point_moved(screen->camera.pivot, 0, -25));
    assert_true(shows(screen, "Generalized force"));
    tap(screen, point_moved(screen->camera.pivot, 0, -25));
    assert_true(shows(screen, "tap a joint"));
}

TEST(a_lesson_is_presented_walked_and_left_by_taps) {
    Screen *screen = *fixture;
    const Status *status = &screen->app->status;
    app_open(screen->app, "road-to-chaos");
    app_show_step(screen->app, 1);
    draw(screen, 20);
    tap(screen, place_of(screen, "Present"));
    assert_int_equal(status->mode, MODE_PRESENTER);
    tap(screen, place_of(screen, "←"));
    assert_int_equal(status->step, 0);
    player_play(&screen->app->player, false);
    draw(screen, 20);
    tap(screen, place_of(screen, "Play →"));
    assert_true(screen->app->player.playing);
    tap(screen, place_of(screen, "Exit"));
    assert_int_equal(status->mode, MODE_CONTROLS);
}

TEST(tips_and_help_speak_of_fingers_once_one_has_been_used) {
    Screen *screen = *fixture;
    const Point gravity = place_of(screen, "Gravity");
    down(screen, 1, gravity);
    draw(screen, 600);
    assert_int_not_equal(screen->app->ui.tip.id, 0);
    assert_false(shows(screen, "Arrows") || shows(screen, "(G)"));
    up(screen, 1, gravity, 0);
    tap(screen, place_of(screen, "Help"));
    assert_true(shows(screen, "Pinch the flip map"));
    assert_false(shows(screen, "Right-drag"));
}

TEST(a_finger_pulls_any_bob_of_a_chain_and_picks_its_link) {
    Screen *screen = *fixture;
    Scene chain = check_scene("system=chain\nlinks=8\ntwin=off");
    for (int i = 0; i < SCENE_BODIES; i++) {
        chain.theta[i] = 90;
    }
    assert_true(app_edit(screen->app, &chain, EFFECT_RESTART));
    screen->app->status.opened++;
    draw(screen, 20);
    drag(screen, camera_point(&screen->camera, 5, 0), camera_point(&screen->camera, 3, -3));
    const Planar held = screen->app->player.experiment->shown.readings[ROLE_A].pose.place[4];
    assert_near(held.x, 3, 0.05);
    assert_near(held.y, -3, 0.05);
    assert_near(scene_of(screen)->theta[5], 90, 0);
    assert_near(scene_of(screen)->picked_link, 5, 0);
    assert_true(shows(screen, "θ₅"));
}

#define SCREEN_TEST(name) cmocka_unit_test_setup_teardown(name, open_screen, close_screen)

int main(void) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(a_finger_drags_a_bob_from_further_away_than_the_mouse_can),
        SCREEN_TEST(a_flick_throws_by_the_times_of_its_events),
        SCREEN_TEST(a_finger_that_rolls_as_it_lifts_throws_nothing),
        SCREEN_TEST(a_cancelled_flick_changes_nothing),
        SCREEN_TEST(a_second_finger_neither_takes_the_bob_nor_presses_a_button),
        SCREEN_TEST(a_finger_scrubs_the_timeline),
        SCREEN_TEST(a_held_finger_reads_a_plot_out_and_only_a_tap_goes_to_that_time),
        SCREEN_TEST(a_drag_scrolls_the_gallery_and_a_tap_opens_a_scene),
        SCREEN_TEST(a_pinch_zooms_the_map_about_the_fingers_as_one_step_of_undo),
        SCREEN_TEST(a_drag_pans_the_map_and_after_a_hold_it_slides_the_read_out),
        SCREEN_TEST(a_tap_selects_a_joint_for_its_virtual_work),
        SCREEN_TEST(a_lesson_is_presented_walked_and_left_by_taps),
        SCREEN_TEST(tips_and_help_speak_of_fingers_once_one_has_been_used),
        SCREEN_TEST(a_finger_pulls_any_bob_of_a_chain_and_picks_its_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
