// A built-in lesson is given from its first step to its end, by touch alone and by a remote alone.
#include "app/whiteboard.h"
#include "support/check.h"
#include "support/drawn.h"
#include "views/chrome/caption.h"

#include <SDL_timer.h>
#include <string.h>

// What the class has had on the screen.
typedef struct {
    double until[LESSON_MAX_STEPS]; // s
    bool answers[LESSON_MAX_STEPS];
    bool summary;
} Seen;

typedef void Press(Whiteboard *board, int count);

// By its first words, which no line break parts.
static bool shows_prose(const Whiteboard *board, const char *prose) {
    const size_t length = strcspn(prose, "\n");
    const Text start = text_format("%.*s", length < 16 ? (int)length : 16, prose);
    return prose[0] && drawn_contains(&board->visit.canvas, start.s);
}

static void look(const Whiteboard *board, Seen *seen) {
    const Status *status = board->status;
    const int step = status->step;
    seen->until[step] = fmax(seen->until[step], whiteboard_time(board));
    if (status->answer_shown && shows_prose(board, status->lesson->steps[step].answer)) {
        assert_true(seen->until[step] > 0);
        seen->answers[step] = true;
    }
    if (status->summary_shown && shows_prose(board, status->lesson->summary)) {
        seen->summary = true;
    }
}

// Lets the motion run until it has begun, and until what was pressed for has happened.
static void watch(Whiteboard *board, NextMove pressed, Seen *seen) {
    const bool awaits_end = pressed == NEXT_ANSWER || pressed == NEXT_FINISH;
    for (int frames = 0;; frames++) {
        look(board, seen);
        const bool starting = board->app->player.playing && whiteboard_time(board) == 0;
        if (!starting && !(awaits_end && board->status->next == pressed)) {
            return;
        }
        assert_true(frames < 20000); // only keeps a failure from hanging
        SDL_Delay(20);
        whiteboard_wait(board, 0.02);
    }
}

static void give_lesson(Whiteboard *board, Press *press) {
    const Lesson *lesson = board->status->lesson;
    Seen seen = {0};
    // The clock waits for a cloud, and a small one holds it back for less long.
    for (int i = 0; i < lesson->step_count; i++) {
        lesson->steps[i].scene.cloud = fmin(lesson->steps[i].scene.cloud, 256);
    }
    board->time_runs = true;
    watch(board, NEXT_NOTHING, &seen);
    for (int count = 0; board->status->next != NEXT_NOTHING; count++) {
        assert_true(count < 4 * lesson->step_count);
        board->time_runs = false; // so that the press meets the button that was looked at
        whiteboard_wait(board, 1);
        const NextMove pressed = board->status->next;
        look(board, &seen);
        if (pressed != NEXT_NOTHING) {
            press(board, count);
        }
        board->app->player.hurry *= 8; // a press that hurries the motion takes 0.1 s
        board->time_runs = true;
        watch(board, pressed, &seen);
    }
    for (int i = 0; i < lesson->step_count; i++) {
        const Step *step = &lesson->steps[i];
        assert_true(seen.until[i] > (isfinite(step->pause_at) ? step->pause_at - 0.02 : 0));
        assert_int_equal(seen.answers[i], step->answer[0] != '\0');
    }
    assert_int_equal(seen.summary, lesson->summary[0] != '\0');
    assert_int_equal(board->status->step, lesson->step_count - 1);
}

static void tap_main_button(Whiteboard *board, int count) {
    const Status *status = board->status;
    if (count % 3 == 0) {
        whiteboard_wait(board, 30); // the class talks
    }
    if (!whiteboard_shows(board, "Exit")) {
        const NextMove next = status->next;
        whiteboard_tap(board, (Point){950, 730});
        assert_int_equal(status->next, next);
        whiteboard_wait(board, 0.5);
    }
    if (status->next == NEXT_PLAY) {
        whiteboard_tap_text(board, "Pen");
        whiteboard_drag(board, (Point){600, 300}, (Point){900, 200});
    }
    const char *label = caption_next_label(status);
    const Text with_arrow = text_format("%s →", label);
    whiteboard_tap_text(board, whiteboard_shows(board, with_arrow.s) ? with_arrow.s : label);
}

TEST(a_whole_lesson_is_given_by_touch_alone) {
    Whiteboard *board = *fixture;
    whiteboard_tap_text(board, "Lessons");
    whiteboard_tap_text(board, "The butterfly effect");
    whiteboard_tap_text(board, "Present");
    assert_int_equal(board->status->mode, MODE_PRESENTER);
    give_lesson(board, tap_main_button);

    whiteboard_tap(board, (Point){512, 10}); // the bar may have faded
    whiteboard_wait(board, 0.5);
    whiteboard_tap_text(board, "Exit");
    assert_int_equal(board->status->mode, MODE_CONTROLS);
}

// Between the steps' own presses, the screen is blanked and the presentation left and begun again.
static void press_remote(Whiteboard *board, int count) {
    static const SDL_Keycode forward[] = {SDLK_PAGEDOWN, SDLK_RIGHT, SDLK_DOWN};
    const Status *status = board->status;
    const Status before = *status;
    const SDL_Keycode key = forward[count % COUNT_OF(forward)];
    if (count % 2 == 0) {
        whiteboard_press(board, count % 4 ? SDLK_b : SDLK_PERIOD, KMOD_NONE);
        assert_true(status->blank);
        whiteboard_press(board, key, KMOD_NONE);
    } else {
        whiteboard_press(board, SDLK_ESCAPE, KMOD_NONE);
        assert_int_equal(status->mode, MODE_CONTROLS);
        whiteboard_press(board, SDLK_F5, count % 4 == 1 ? KMOD_LSHIFT : KMOD_NONE);
    }
    assert_true(status->mode == MODE_PRESENTER && !status->blank);
    assert_true(status->step == before.step && status->next == before.next &&
                status->answer_shown == before.answer_shown);
    whiteboard_press(board, key, KMOD_NONE);
}

TEST(a_whole_lesson_is_given_by_a_remote_alone) {
    Whiteboard *board = *fixture;
    const Status *status = board->status;
    app_open(board->app, "energy");
    whiteboard_press(board, SDLK_F5, KMOD_NONE);
    give_lesson(board, press_remote);

    for (int count = 0; status->step > 0; count++) {
        static const SDL_Keycode back[] = {SDLK_PAGEUP, SDLK_LEFT, SDLK_UP};
        assert_true(count <= 2 * status->lesson->step_count);
        whiteboard_press(board, back[count % COUNT_OF(back)], KMOD_NONE);
    }
    whiteboard_press(board, SDLK_ESCAPE, KMOD_NONE);
    assert_int_equal(status->mode, MODE_CONTROLS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WHITEBOARD_TEST(a_whole_lesson_is_given_by_touch_alone),
        WHITEBOARD_TEST(a_whole_lesson_is_given_by_a_remote_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
