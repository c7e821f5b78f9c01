// The stopwatch, used by keys and by clicks in the window.
#include "app/app_edit.h"
#include "app/apply_action.h"
#include "support/check.h"
#include "support/drawn.h"
#include "support/visit.h"

// On a step, as pausing leaves it.
static void go_to(Visit *visit, double t) {
    Player *player = &visit->app->player;
    player_step(player, t - player->experiment->run.now.t);
    visit_frame(visit);
}

static void press_at(Visit *visit, double t, SDL_Keycode key) {
    go_to(visit, t);
    visit_press(visit, key, 0);
}

static void click_at(Visit *visit, double t, const char *label) {
    go_to(visit, t);
    // The first with that label, since the panel has a heading "Start".
    for (size_t i = 0; i < visit->canvas.shape_count; i++) {
        const Shape *shape = &visit->canvas.shapes[i];
        if (shape->kind == SHAPE_TEXT && text_same(shape->text.line->text, label)) {
            visit_click(visit, (Point){shape->rect.x, shape->rect.y});
            return;
        }
    }
    fail_msg("at %dx%d there is no '%s'", visit->size.width, visit->size.height, label);
}

static void assert_shows(const Visit *visit, const char *text) {
    if (!drawn_contains(&visit->canvas, text)) {
        fail_msg("'%s' is not shown", text);
    }
}

TEST(keys_time_laps_in_simulated_time_at_any_speed) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    visit_set(&visit, KEY_SPEED, 0.25);
    visit_frame(&visit);
    assert_false(drawn_contains(&visit.canvas, "Start Reset"));
    visit_press(&visit, SDLK_w, 0);
    assert_shows(&visit, "0.00 s Start Reset");
    press_at(&visit, 1, SDLK_n);
    press_at(&visit, 3, SDLK_n);
    visit_press(&visit, SDLK_n, 0); // no time has passed, though the wall clock has moved
    press_at(&visit, 5.5, SDLK_n);
    assert_shows(&visit, "4.50 s Lap Stop Mean of 2 laps: 2.250 s 1: 2.00 s 2: 2.50 s");

    // What passes while it is stopped is left out, and hiding it loses nothing.
    press_at(&visit, 6, SDLK_x);
    press_at(&visit, 8, SDLK_w);
    visit_press(&visit, SDLK_x, 0);
    visit_press(&visit, SDLK_n, 0);
    press_at(&visit, 9, SDLK_n);
    assert_shows(&visit, "6.00 s Lap Stop Mean of 3 laps: 2.000 s");
    visit_press(&visit, SDLK_x, 0);
    visit_press(&visit, SDLK_x, 0);
    assert_shows(&visit, "0.00 s Start Reset");
    assert_false(drawn_contains(&visit.canvas, "Mean of"));
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(a_rewind_lets_a_lap_or_the_start_be_taken_again) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    press_at(&visit, 1, SDLK_n);
    press_at(&visit, 3, SDLK_n);
    press_at(&visit, 5.3, SDLK_n);
    go_to(&visit, 5.1);
    assert_shows(&visit, "4.10 s Lap Stop Mean of 2 laps: 2.150 s");
    visit_press(&visit, SDLK_n, 0);
    assert_shows(&visit, "Mean of 2 laps: 2.050 s 1: 2.00 s 2: 2.10 s");
    go_to(&visit, 0.5);
    assert_shows(&visit, "0.00 s Start Stop");
    visit_press(&visit, SDLK_n, 0);
    press_at(&visit, 2, SDLK_n);
    assert_shows(&visit, "1.50 s Lap Stop One lap: 1.50 s");
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(a_restart_keeps_the_figures_but_does_not_mix_two_runs) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    visit_press(&visit, SDLK_n, 0);
    visit_set(&visit, KEY_THETA1, 20); // it has timed nothing yet, and stays started
    visit_frame(&visit);
    press_at(&visit, 2, SDLK_n);
    press_at(&visit, 2.5, SDLK_r);
    go_to(&visit, 1);
    assert_shows(&visit, "2.50 s Start Reset One lap: 2.00 s earlier run");
    visit_press(&visit, SDLK_n, 0);
    press_at(&visit, 4, SDLK_n);
    assert_shows(&visit, "3.00 s Lap Stop One lap: 3.00 s 1: 3.00 s");
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(it_takes_no_more_laps_than_it_can_hold) {
    Stopwatch watch = {0};
    for (int t = 0; t < 2 * STOPWATCH_LAPS; t++) {
        stopwatch_follow(&watch, 1, 0.5 * t);
        stopwatch_start_or_lap(&watch);
    }
    assert_int_equal(watch.lap_count, STOPWATCH_LAPS);
    assert_near(stopwatch_mean_lap(&watch), 0.5, 0);
}

static void time_by_clicks(Size size, ScreenMode mode) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    visit.size = size;
    visit.app->status.mode = mode;
    const Scene scene =
        check_scene("system=simple\ntheta1=5\nplots=angles\nhide=g,masses,lengths,readouts");
    assert_true(app_edit(visit.app, &scene, EFFECT_RESTART));
    apply_action(visit.app, &(Action){.kind = ACTION_STOPWATCH});
    click_at(&visit, 0.5, "Start");
    for (int lap = 1; lap <= 12; lap++) {
        click_at(&visit, 0.5 + 1.25 * lap, "Lap");
    }
    click_at(&visit, 16, "Stop");
    assert_shows(&visit, "15.50 s Start Reset Mean of 12 laps: 1.250 s");
    assert_shows(&visit, "11: 1.25 s 12: 1.25 s");
    for (size_t i = 0; i < visit.canvas.shape_count; i++) {
        const char *fault = drawn_fault(&visit.canvas, i, false);
        if (fault) {
            fail_msg("at %dx%d, '%s' %s", size.width, size.height,
                     visit.canvas.shapes[i].text.line->text, fault);
        }
    }
    click_at(&visit, 17, "Reset");
    assert_shows(&visit, "0.00 s Start Reset");
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(clicks_work_it_in_every_layout_and_under_any_hide) {
    time_by_clicks((Size){1280, 720}, MODE_CONTROLS);
    time_by_clicks((Size){800, 600}, MODE_CONTROLS);
    time_by_clicks((Size){1024, 768}, MODE_PRESENTER);
    time_by_clicks((Size){390, 844}, MODE_CONTROLS);
    time_by_clicks((Size){320, 568}, MODE_CONTROLS);
    time_by_clicks((Size){844, 390}, MODE_CONTROLS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_time_laps_in_simulated_time_at_any_speed),
        cmocka_unit_test(a_rewind_lets_a_lap_or_the_start_be_taken_again),
        cmocka_unit_test(a_restart_keeps_the_figures_but_does_not_mix_two_runs),
        cmocka_unit_test(it_takes_no_more_laps_than_it_can_hold),
        cmocka_unit_test(clicks_work_it_in_every_layout_and_under_any_hide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
