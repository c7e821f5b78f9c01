// Page Down and Page Up through a lesson, and what its card shows on the way.
#include "app/update.h"

#include "support/check.h"
#include "support/drawn.h"
#include "support/subprocess.h"
#include "support/visit.h"
#include "views/screen.h"

static const char lesson[] = "summary = All told\nplots = none\n"
                             "[step 1]\ncaption = Look\nquestion = When?\nchoice = Soon\n"
                             "choice = Later\nanswer = B. Much later\nnotes = Let them vote\n"
                             "paused = true\npause_at = 100\n"
                             "[step 2]\nquestion = Why?\nanswer = Because\npaused = true\n";

static Visit open_lesson(const Sandbox *sandbox) {
    Visit visit = visit_start(sandbox);
    sandbox_write(sandbox, "a.ini", lesson);
    app_open(visit.app, sandbox_path(sandbox, "a.ini").s);
    visit_frame(&visit);
    return visit;
}

static void go_to_time(Visit *visit, double t) {
    experiment_advance(visit->app->player.experiment, t);
    player_play(&visit->app->player, false);
    visit_frame(visit);
}

static bool shows(const Visit *visit, const char *text) {
    return drawn_contains(&visit->canvas, text);
}

TEST(page_down_goes_from_the_question_to_the_summary_and_page_up_back) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = open_lesson(&sandbox);
    const Status *status = &visit.app->status;
    assert_int_equal(status->next, NEXT_PLAY);
    visit_press(&visit, SDLK_PAGEDOWN, 0);
    assert_true(visit.app->player.playing && !shows(&visit, "Much later"));
    go_to_time(&visit, 100);
    assert_true(status->step == 0 && shows(&visit, "Much later"));

    visit_press(&visit, SDLK_PAGEDOWN, 0);
    assert_true(status->step == 1 && status->next == NEXT_PLAY);
    visit_press(&visit, SDLK_PAGEDOWN, 0);
    assert_false(shows(&visit, "Because"));
    visit_press(&visit, SDLK_PAGEDOWN, 0);
    assert_true(shows(&visit, "Because") && !shows(&visit, "All told"));
    visit_press(&visit, SDLK_PAGEDOWN, 0);
    assert_true(shows(&visit, "All told") && status->next == NEXT_NOTHING);

    visit_press(&visit, SDLK_PAGEUP, 0);
    assert_true(shows(&visit, "Because"));
    visit_press(&visit, SDLK_PAGEUP, 0);
    assert_true(status->step == 1 && !shows(&visit, "Because"));
    visit_press(&visit, SDLK_PAGEUP, 0);
    assert_true(status->step == 0 && !shows(&visit, "Much later"));
    go_to_time(&visit, 100);
    visit_press(&visit, SDLK_PAGEUP, 0);
    assert_true(!shows(&visit, "Much later") && visit.app->player.experiment->run.now.t == 0);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(an_answer_that_is_read_off_the_motion_waits_for_a_press) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    sandbox_write(&sandbox, "a.ini", "[step 1]\nanswer = Measured\nfigure = played\npause_at = 2");
    app_open(visit.app, sandbox_path(&sandbox, "a.ini").s);
    go_to_time(&visit, 2);
    assert_false(shows(&visit, "Measured"));
    visit_press(&visit, SDLK_PAGEDOWN, 0);
    assert_true(shows(&visit, "Measured") && !visit.app->player.playing);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

static void expect_resume(Visit *visit) {
    assert_false(visit->app->player.playing);
    visit_press(visit, SDLK_PAGEDOWN, 0);
    assert_true(visit->app->player.playing && visit->app->status.step == 0);
}

TEST(after_a_pause_a_rewind_or_a_restart_page_down_resumes) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = open_lesson(&sandbox);
    go_to_time(&visit, 3);
    expect_resume(&visit);
    assert_false(visit.app->status.answer_shown);
    go_to_time(&visit, 100);
    visit_press(&visit, SDLK_COMMA, 0);
    expect_resume(&visit);
    go_to_time(&visit, 100);
    visit_press(&visit, SDLK_r, 0);
    expect_resume(&visit);
    assert_true(visit.app->status.answer_shown);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

// With time running, and none passing on the app's own clock.
static void pass(Visit *visit) {
    app_update(visit->app, visit->app->now);
    update_run(visit->app, &visit->canvas, visit->size, false);
}

static void press_at_once(Visit *visit) {
    const SDL_Event event = {.key = {SDL_KEYDOWN, .keysym = {.sym = SDLK_PAGEDOWN}}};
    input_take(&visit->app->ui.input, &event, 1);
    pass(visit);
}

static bool is_answered_after_a_pass(Visit *visit) {
    pass(visit);
    return visit->app->status.answer_shown;
}

TEST(a_double_press_only_plays_and_a_later_one_hurries_to_the_answer) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = open_lesson(&sandbox);
    const Player *player = &visit.app->player;
    press_at_once(&visit);
    press_at_once(&visit);
    assert_true(player->playing && player->hurry == 0);
    visit.app->now += 1;
    press_at_once(&visit);
    assert_true(player->hurry > 1);
    AWAIT(is_answered_after_a_pass(&visit));
    assert_int_equal(visit.app->status.step, 0);
    assert_near(player->experiment->run.now.t, 100, 1e-9);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

static Point place_of(const Visit *visit, const char *text) {
    Point place;
    assert_true(drawn_find(&visit->canvas, text, &place));
    return place;
}

TEST(nothing_on_the_card_moves_when_the_answer_shows) {
    static const Size sizes[] = {{1280, 720}, {1024, 768}, {390, 844}};
    const Sandbox sandbox = sandbox_create();
    Visit visit = open_lesson(&sandbox);
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        visit.size = sizes[i / 2];
        visit_press(&visit, SDLK_F5, 0);
        const Point before = place_of(&visit, "When?");
        go_to_time(&visit, 100);
        assert_true(shows(&visit, "Much later"));
        assert_near(point_distance(place_of(&visit, "When?"), before), 0, 0);
        visit_press(&visit, SDLK_PAGEUP, 0);
    }
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(a_picture_has_the_answer_only_once_the_motion_has_played) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = open_lesson(&sandbox);
    const Status status = {.lesson = visit.app->status.lesson};
    for (int t = 99; t <= 100; t++) {
        go_to_time(&visit, t);
        Frame frame = {.ui = &visit.app->ui,
                       .canvas = &visit.canvas,
                       .experiment = visit.app->player.experiment,
                       .analyzer = visit.app->analyzer,
                       .status = &status};
        screen_draw(&frame, visit.size, 0, NULL);
        assert_true(shows(&visit, "Look") && shows(&visit, "Soon") && !shows(&visit, "Let them"));
        assert_int_equal(shows(&visit, "Much later"), t == 100);
    }
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

static bool is_marked(const Visit *visit, const char *choice) {
    const Point letter = point_moved(place_of(visit, choice), -30, 0);
    const Color accent = theme_get(visit->app->status.theme)->a;
    for (size_t i = 0; i < visit->canvas.shape_count; i++) {
        const Shape *shape = &visit->canvas.shapes[i];
        if (shape->kind == SHAPE_BOX && shape->color.b == accent.b &&
            rect_contains(shape->rect, letter)) {
            return true;
        }
    }
    return false;
}

TEST(a_click_marks_one_choice_and_notes_show_only_on_request) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = open_lesson(&sandbox);
    visit_click(&visit, place_of(&visit, "Soon"));
    assert_true(is_marked(&visit, "Soon") && !is_marked(&visit, "Later"));
    visit_click(&visit, place_of(&visit, "Later"));
    assert_true(!is_marked(&visit, "Soon") && is_marked(&visit, "Later"));

    assert_false(shows(&visit, "Let them vote"));
    visit_click(&visit, place_of(&visit, "Notes"));
    assert_true(shows(&visit, "Let them vote"));
    visit_press(&visit, SDLK_F5, 0);
    assert_false(shows(&visit, "Let them vote") || shows(&visit, "Notes"));
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(page_down_goes_from_the_question_to_the_summary_and_page_up_back),
        cmocka_unit_test(an_answer_that_is_read_off_the_motion_waits_for_a_press),
        cmocka_unit_test(after_a_pause_a_rewind_or_a_restart_page_down_resumes),
        cmocka_unit_test(a_double_press_only_plays_and_a_later_one_hurries_to_the_answer),
        cmocka_unit_test(nothing_on_the_card_moves_when_the_answer_shows),
        cmocka_unit_test(a_picture_has_the_answer_only_once_the_motion_has_played),
        cmocka_unit_test(a_click_marks_one_choice_and_notes_show_only_on_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
