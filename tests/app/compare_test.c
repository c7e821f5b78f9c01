// Keeping and comparing runs in the application: the keys, the legend, throws and undo.
#include "app/app_edit.h"
#include "app/update.h"
#include "support/check.h"
#include "support/drawn.h"
#include "support/visit.h"

typedef struct {
    Sandbox sandbox;
    Visit visit;
    App *app;
} Fixture;

static int open_fixture(void **fixture) {
    Fixture *f = test_calloc(1, sizeof *f);
    f->sandbox = sandbox_create();
    f->visit = visit_start(&f->sandbox);
    f->app = f->visit.app;
    *fixture = f;
    return 0;
}

static int close_fixture(void **fixture) {
    Fixture *f = *fixture;
    visit_quit(&f->visit);
    sandbox_destroy(&f->sandbox);
    test_free(f);
    return 0;
}

// Until all easing has ended.
static Camera settled(Fixture *f) {
    for (int i = 0; i < 12; i++) {
        visit_frame(&f->visit);
    }
    return update_run(f->app, &f->visit.canvas, f->visit.size, true).camera;
}

static bool shows(Fixture *f, const char *line) {
    Point middle;
    visit_frame(&f->visit);
    return drawn_find(&f->visit.canvas, line, &middle);
}

static void click_on(Fixture *f, const char *line) {
    Point middle;
    visit_frame(&f->visit);
    assert_true(drawn_find(&f->visit.canvas, line, &middle));
    visit_click(&f->visit, middle);
}

static void keep_and_set(Fixture *f, Key key, double value) {
    visit_press(&f->visit, SDLK_k, 0);
    visit_set(&f->visit, key, value);
}

TEST(the_legend_names_each_run_by_what_differs) {
    Fixture *f = *fixture;
    keep_and_set(f, KEY_M2, 2);
    assert_true(shows(f, "m₂ = 1 kg") && shows(f, "now: m₂ = 2 kg"));
    keep_and_set(f, KEY_THETA1, 120.0000001);
    assert_true(shows(f, "m₂ = 2 kg, θ₁ = 120°"));
    assert_true(shows(f, "now: m₂ = 2 kg, θ₁ = 120.0000001°"));
    visit_press(&f->visit, SDLK_k, KMOD_LSHIFT);
    assert_int_equal(f->app->kept.count, 0);

    visit_press(&f->visit, SDLK_k, 0);
    assert_true(shows(f, "the same start") && shows(f, "now"));
    player_step(&f->app->player, 1.5);
    visit_set(&f->visit, KEY_G, 1.62);
    assert_true(shows(f, "now: g = 1.62 m/s² from 1.5 s"));
}

TEST(labels_stay_short_and_distinct_when_many_values_differ) {
    static const Key keys[] = {KEY_M1, KEY_M2, KEY_L1, KEY_L2, KEY_G};
    Fixture *f = *fixture;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const double usual = key_get(app_scene(f->app), keys[i]);
        visit_set(&f->visit, keys[i], 1.5);
        keep_and_set(f, keys[i], usual);
    }
    assert_true(shows(f, "m₁ = 1.5 kg") && shows(f, "g = 1.5 m/s²"));
    visit_press(&f->visit, SDLK_k, KMOD_LSHIFT);
    visit_press(&f->visit, SDLK_k, 0);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        visit_set(&f->visit, keys[i], 2);
    }
    assert_true(shows(f, "m₁ = 1 kg, m₂ = 1 kg, etc."));
}

TEST(a_run_kept_before_hiding_gives_nothing_away) {
    Fixture *f = *fixture;
    keep_and_set(f, KEY_G, 3);
    keep_and_set(f, KEY_G, 5);
    Scene scene = *app_scene(f->app);
    scene.hide = (WordList){.count = 1, .items = {HIDE_G}};
    app_edit(f->app, &scene, EFFECT_NONE);
    assert_true(shows(f, "g = ?") && shows(f, "g = ? (run 2)"));
    assert_false(drawn_contains(&f->visit.canvas, "m/s²"));
}

TEST(clicks_drop_one_run_or_all_on_a_desk_and_on_a_phone) {
    static const Size sizes[] = {{1280, 720}, {390, 844}};
    Fixture *f = *fixture;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        f->visit.size = sizes[i];
        visit_set(&f->visit, KEY_M2, 1);
        keep_and_set(f, KEY_M2, 2);
        keep_and_set(f, KEY_M2, 3);
        keep_and_set(f, KEY_M2, 4);
        click_on(f, "m₂ = 2 kg");
        click_on(f, "Drop 2");
        assert_true(shows(f, "m₂ = 3 kg") && !shows(f, "m₂ = 2 kg"));
        assert_false(shows(f, "Drop 2"));
        click_on(f, "m₂ = 3 kg");
        click_on(f, "Drop all");
        assert_int_equal(f->app->kept.count, 0);
    }
}

TEST(the_view_holds_a_ghost_of_another_scene_and_system) {
    Fixture *f = *fixture;
    visit_set(&f->visit, KEY_L1, 4);
    visit_press(&f->visit, SDLK_k, 0);
    app_open(f->app, "simple");
    const Camera camera = settled(f);
    assert_true(shows(f, key_row(KEY_SYSTEM)->words[SYSTEM_DOUBLE].label));
    assert_true(rect_contains(camera.area, camera_point(&camera, 0, -5)));
    app_open(f->app, "butterfly");
    assert_int_equal(f->app->kept.count, 0);
}

TEST(a_throw_keeps_its_arc_and_range_until_the_change_is_undone) {
    Fixture *f = *fixture;
    App *app = f->app;
    app_open(app, "trebuchet");
    visit_set(&f->visit, KEY_M1, 400);
    visit_set(&f->visit, KEY_M1, 500);
    player_step(&app->player, 2);
    visit_set(&f->visit, KEY_C1, 1); // which is refused
    assert_int_equal(app->kept.count, 0);

    visit_set(&f->visit, KEY_M1, 300);
    visit_set(&f->visit, KEY_M1, 310);
    assert_int_equal(app->kept.count, 1);
    visit_press(&f->visit, SDLK_r, 0);
    const Camera camera = settled(f);
    assert_true(shows(f, "m₁ = 500 kg") && shows(f, "191.6 m"));
    assert_true(rect_contains(camera.area, camera_point(&camera, 191.6, -6)));

    app_undo(app, -1);
    app_undo(app, -1);
    assert_near(app_scene(app)->mass[0], 500, 0);
    assert_int_equal(app->kept.count, 0);
    player_step(&app->player, 2);
    app_undo(app, 1);
    assert_int_equal(app->kept.count, 1);
    app_open(app, "chaos");
    assert_int_equal(app->kept.count, 0);
}

TEST(a_small_swing_is_large_and_its_bob_can_be_dragged_over_the_top_at_one_scale) {
    Fixture *f = *fixture;
    App *app = f->app;
    app_open(app, "simple");
    app->player.playing = false;
    const double whole = settled(f).scale;
    visit_set(&f->visit, KEY_THETA1, 5);
    const Camera close = settled(f);
    assert_true(close.scale > 1.8 * whole);

    const Point bob = camera_point(&close, sin(radians(5)), -cos(radians(5)));
    SDL_Event event = {.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = (int)bob.x,
                                  .y = (int)bob.y}};
    input_take(&app->ui.input, &event, 1);
    visit_frame(&f->visit);
    const Point above = point_moved(close.pivot, 20, -40);
    event = (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)above.x, .y = (int)above.y}};
    input_take(&app->ui.input, &event, 1);
    assert_near(settled(f).scale, close.scale, 1e-3 * close.scale);
    event = (SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = (int)above.x,
                                   .y = (int)above.y}};
    input_take(&app->ui.input, &event, 1);
    assert_near(settled(f).scale, whole, 0.01 * whole);
    assert_near(app_scene(app)->theta[0], 153, 2);
}

#define APP_TEST(name) cmocka_unit_test_setup_teardown(name, open_fixture, close_fixture)

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(the_legend_names_each_run_by_what_differs),
        APP_TEST(labels_stay_short_and_distinct_when_many_values_differ),
        APP_TEST(a_run_kept_before_hiding_gives_nothing_away),
        APP_TEST(clicks_drop_one_run_or_all_on_a_desk_and_on_a_phone),
        APP_TEST(the_view_holds_a_ghost_of_another_scene_and_system),
        APP_TEST(a_throw_keeps_its_arc_and_range_until_the_change_is_undone),
        APP_TEST(a_small_swing_is_large_and_its_bob_can_be_dragged_over_the_top_at_one_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
