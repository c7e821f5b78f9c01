// The presenter's bar, blanking and a remote's keys.
#include "app/presenting.h"
#include "app/whiteboard.h"
#include "support/check.h"
#include "support/drawn.h"

static void press(Whiteboard *board, SDL_Keycode key) {
    whiteboard_press(board, key, KMOD_NONE);
}

static bool is_presenting(const Whiteboard *board) {
    return board->status->mode == MODE_PRESENTER;
}

static void present_lesson(Whiteboard *board) {
    app_open(board->app, "butterfly");
    app_show_step(board->app, 1);
    press(board, SDLK_F5);
}

static void let_bar_fade(Whiteboard *board) {
    whiteboard_wait(board, 0.1);
    whiteboard_wait(board, 10);
    assert_false(whiteboard_shows(board, "Exit"));
}

static void use_tools(Whiteboard *board) {
    const int kept = board->app->kept.count;
    player_step(&board->app->player, 2);
    whiteboard_tap_text(board, "Keep");
    assert_int_equal(board->app->kept.count, kept + 1);
    whiteboard_tap_text(board, "Drop kept runs");
    assert_int_equal(board->app->kept.count, 0);

    const Point keep = whiteboard_place_of(board, "Keep");
    const double unit = board->visit.canvas.scale;
    whiteboard_drag(board, point_moved(keep, -50 * unit, 0), (Point){0, keep.y});
    assert_near(whiteboard_time(board), 0, 0);

    const Point pen = whiteboard_place_of(board, "Pen");
    whiteboard_tap(board, point_between(pen, whiteboard_place_of(board, "Exit"), 0.5));
    assert_true(board->status->stopwatch.shown);

    whiteboard_tap_text(board, "1×");
    whiteboard_tap_text(board, "0.5×");
    assert_near(app_scene(board->app)->speed, 0.5, 0);

    player_step(&board->app->player, 1);
    whiteboard_tap(board, point_moved(whiteboard_place_of(board, "0.5×"), -48 * unit, 0));
    assert_near(whiteboard_time(board), 0, 0);
    whiteboard_tap(board, (Point){28 * unit, whiteboard_place_of(board, "0.5×").y});
    assert_true(board->app->player.playing);

    whiteboard_tap(board, pen);
    assert_true(board->status->pen);
    whiteboard_tap_text(board, "Exit");
    assert_false(is_presenting(board) || board->status->pen);
}

TEST(every_tool_of_the_bar_works_on_a_projector_and_a_phone) {
    static const Size sizes[] = {{1024, 768}, {1920, 1080}, {390, 844}, {844, 390}};
    Whiteboard *board = *fixture;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        board->visit.size = sizes[i];
        board->app->status.stopwatch.shown = false;
        present_lesson(board);
        visit_set(&board->visit, KEY_SPEED, 1);
        whiteboard_wait(board, 0.02);
        use_tools(board);
    }
}

TEST(the_bar_fades_with_nothing_moving_and_then_lets_the_window_sleep) {
    Whiteboard *board = *fixture;
    const Ui *ui = &board->app->ui;
    press(board, SDLK_F5);
    for (int i = 0; i < 40; i++) {
        whiteboard_wait(board, 0.05); // the stage settles
    }
    const Camera before = board->camera;
    assert_true(whiteboard_shows(board, "Exit"));
    assert_true(ui->wake > ui->now + 1 && isfinite(ui->wake));
    let_bar_fade(board);
    assert_true(isinf(ui->wake));
    assert_near(point_distance(board->camera.pivot, before.pivot), 0, 0);
    assert_near(board->camera.scale, before.scale, 0);

    press(board, SDLK_PAGEDOWN);
    assert_false(whiteboard_shows(board, "Exit"));
    press(board, SDLK_TAB);
    assert_true(whiteboard_shows(board, "Exit"));
}

static void click(Whiteboard *board, Point at) {
    SDL_Event event = {
        .button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}};
    whiteboard_send(board, event);
    event.type = SDL_MOUSEBUTTONUP;
    whiteboard_send(board, event);
}

TEST(a_press_on_the_faded_bar_only_brings_it_back) {
    Whiteboard *board = *fixture;
    press(board, SDLK_F5);
    const Point exit = whiteboard_place_of(board, "Exit");
    let_bar_fade(board);
    whiteboard_tap(board, exit);
    assert_true(is_presenting(board) && whiteboard_shows(board, "Exit"));

    let_bar_fade(board);
    click(board, exit); // as from a board that acts as a mouse
    assert_true(is_presenting(board));
    whiteboard_wait(board, 60); // under a resting mouse it stays
    click(board, exit);
    assert_false(is_presenting(board));
}

TEST(a_blank_screen_holds_time_and_any_key_or_tap_only_ends_it) {
    static const SDL_Keycode keys[] = {SDLK_b,    SDLK_PERIOD, SDLK_PAGEDOWN, SDLK_PAGEUP,
                                       SDLK_LEFT, SDLK_DOWN,   SDLK_SPACE,    SDLK_F5};
    Whiteboard *board = *fixture;
    const Player *player = &board->app->player;
    present_lesson(board);
    press(board, SDLK_SPACE);
    board->time_runs = true;
    for (int i = 0; i <= COUNT_OF(keys); i++) {
        press(board, i % 2 ? SDLK_PERIOD : SDLK_b);
        assert_true(board->status->blank && !player_is_moving(player));
        assert_int_equal(board->visit.canvas.shape_count, 1);
        if (i < COUNT_OF(keys)) {
            press(board, keys[i]);
        } else {
            whiteboard_tap(board, (Point){980, 730});
        }
        assert_true(!board->status->blank && is_presenting(board) && player_is_moving(player));
        assert_int_equal(board->status->step, 1);
    }
}

static void type(Whiteboard *board, SDL_Keycode key, Uint16 modifiers, char symbol) {
    whiteboard_press(board, key, modifiers);
    whiteboard_send(board, (SDL_Event){.text = {SDL_TEXTINPUT, .text = {symbol}}});
}

TEST(a_held_or_typed_full_stop_blanks_once) {
    Whiteboard *board = *fixture;
    press(board, SDLK_F5);
    type(board, SDLK_PERIOD, KMOD_NONE, '.');
    whiteboard_send(board,
                    (SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym = {.sym = SDLK_PERIOD}}});
    assert_true(board->status->blank);
    type(board, SDLK_KP_PERIOD, KMOD_NONE, '.');
    assert_false(board->status->blank);
    assert_near(whiteboard_time(board), 0, 0);
}

TEST(the_angle_brackets_step_while_presenting_and_the_full_stop_otherwise) {
    Whiteboard *board = *fixture;
    press(board, SDLK_b);
    press(board, SDLK_PERIOD);
    assert_false(board->status->blank);
    assert_near(whiteboard_time(board), 0.02, 1e-9);
    press(board, SDLK_F5);
    type(board, SDLK_PERIOD, KMOD_LSHIFT, '>');
    type(board, SDLK_PERIOD, KMOD_LSHIFT, '>');
    type(board, SDLK_COMMA, KMOD_LSHIFT, '<');
    assert_false(board->status->blank);
    assert_near(whiteboard_time(board), 0.04, 1e-9);
}

TEST(a_picked_value_has_the_arrows_only_while_it_shows) {
    Whiteboard *board = *fixture;
    present_lesson(board);
    const double mass = app_scene(board->app)->mass[0];
    press(board, SDLK_m);
    for (int i = 0; i < 3; i++) {
        assert_true(drawn_contains(&board->visit.canvas, "Upper mass"));
        press(board, SDLK_RIGHT);
        whiteboard_wait(board, 1.5);
    }
    const double raised = app_scene(board->app)->mass[0];
    assert_true(raised > mass && !board->app->player.playing);

    whiteboard_wait(board, 5);
    assert_false(drawn_contains(&board->visit.canvas, "Upper mass"));
    press(board, SDLK_RIGHT);
    assert_true(board->app->player.playing);
    assert_near(app_scene(board->app)->mass[0], raised, 0);
    press(board, SDLK_m);
    assert_true(drawn_contains(&board->visit.canvas, "Upper mass")); // and not the lower
}

TEST(a_start_button_keeps_in_step_with_the_pen_up_or_the_screen_blank) {
    Whiteboard *board = *fixture;
    board->app->fullscreen = true;
    present_lesson(board);
    player_step(&board->app->player, 1);
    whiteboard_tap_text(board, "Pen");
    press(board, SDLK_ESCAPE);
    assert_false(is_presenting(board));

    whiteboard_press(board, SDLK_F5, KMOD_LSHIFT);
    press(board, SDLK_b);
    assert_true(board->status->blank);
    press(board, SDLK_ESCAPE);
    assert_false(is_presenting(board) || board->status->blank);

    press(board, SDLK_F5);
    assert_true(is_presenting(board) && board->app->fullscreen);
    assert_int_equal(board->status->step, 1);
    assert_near(whiteboard_time(board), 1, 1e-9);
}

TEST(a_start_button_that_begins_out_of_step_leaves_full_screen_alone) {
    Whiteboard *board = *fixture;
    board->app->fullscreen = true;
    presenting_set(board->app, true);
    press(board, SDLK_F5);
    press(board, SDLK_ESCAPE);
    press(board, SDLK_F5);
    assert_true(is_presenting(board) && board->app->fullscreen);

    press(board, SDLK_F5); // twice running, so from a keyboard
    press(board, SDLK_ESCAPE);
    assert_false(is_presenting(board) || board->app->fullscreen);
}

TEST(an_escape_that_a_browser_takes_from_a_remote_is_made_good) {
    Whiteboard *board = *fixture;
    press(board, SDLK_F5);
    presenting_note_fullscreen_escape(board->app);
    assert_false(is_presenting(board));
    press(board, SDLK_F5);
    assert_true(is_presenting(board) && board->app->fullscreen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WHITEBOARD_TEST(every_tool_of_the_bar_works_on_a_projector_and_a_phone),
        WHITEBOARD_TEST(the_bar_fades_with_nothing_moving_and_then_lets_the_window_sleep),
        WHITEBOARD_TEST(a_press_on_the_faded_bar_only_brings_it_back),
        WHITEBOARD_TEST(a_blank_screen_holds_time_and_any_key_or_tap_only_ends_it),
        WHITEBOARD_TEST(a_held_or_typed_full_stop_blanks_once),
        WHITEBOARD_TEST(the_angle_brackets_step_while_presenting_and_the_full_stop_otherwise),
        WHITEBOARD_TEST(a_picked_value_has_the_arrows_only_while_it_shows),
        WHITEBOARD_TEST(a_start_button_keeps_in_step_with_the_pen_up_or_the_screen_blank),
        WHITEBOARD_TEST(a_start_button_that_begins_out_of_step_leaves_full_screen_alone),
        WHITEBOARD_TEST(an_escape_that_a_browser_takes_from_a_remote_is_made_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
