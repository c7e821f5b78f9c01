// The window's logic, driven by SDL events with no window.
#include "app/update.h"

#include "app/recorder.h"
#include "app/save_as.h"
#include "base/memory.h"
#include "scene/scene_load.h"
#include "support/check.h"
#include "support/sandbox.h"
#include "support/table.h"

#include <SDL_timer.h>
#include <stdlib.h>

typedef struct {
    App *app;
    Canvas canvas;
    Camera camera;
    double density;
    uint32_t clock; // ms
} Bench;

static void pass(Bench *bench) {
    bench->clock += 200;
    app_update(bench->app, bench->clock / 1000.0);
    const Size size = {(int)(1280 * bench->density), (int)(720 * bench->density)};
    bench->camera = update_run(bench->app, &bench->canvas, size, false).camera;
}

static Bench bench_open(double density) {
    Bench bench = {.density = density};
    Document document = {0};
    Error error;
    assert_true(scene_load(&document.lesson, "twins", NULL, &error) &&
                canvas_init(&bench.canvas, CANVAS_LIVE, &error));
    bench.app = app_create(&document, 0, &(Settings){0}, &error);
    bench.app->player.playing = false;
    pass(&bench);
    return bench;
}

static void bench_close(Bench *bench) {
    app_destroy(bench->app);
    canvas_destroy(&bench->canvas);
}

static void send(Bench *bench, SDL_Event event) {
    event.common.timestamp = bench->clock;
    input_take(&bench->app->ui.input, &event, bench->density);
    pass(bench);
    pass(bench);
}

static void press(Bench *bench, SDL_Keycode key, Uint16 modifiers) {
    send(bench, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
}

static void type(Bench *bench, const char *text) {
    SDL_Event event = {.text = {SDL_TEXTINPUT}};
    text_append(event.text.text, sizeof event.text.text, "%s", text);
    send(bench, event);
}

// At the place of the upper bob when it hangs at `angle` degrees.
static void point(Bench *bench, Uint32 kind, double angle) {
    const Point at = camera_point(&bench->camera, sin(radians(angle)), -cos(radians(angle)));
    const int x = (int)lround(at.x);
    const int y = (int)lround(at.y);
    send(bench, kind == SDL_MOUSEMOTION
                    ? (SDL_Event){.motion = {kind, .x = x, .y = y}}
                    : (SDL_Event){.button = {kind, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

static const Scene *scene_of(const Bench *bench) {
    return &bench->app->player.experiment->scene;
}

static double time_of(const Bench *bench) {
    return bench->app->player.experiment->shown.moment.t;
}

TEST(a_grab_lands_under_the_pointer_on_a_display_scaled_to_200_percent) {
    Bench bench = bench_open(2);
    point(&bench, SDL_MOUSEBUTTONDOWN, 120);
    point(&bench, SDL_MOUSEMOTION, 30);
    point(&bench, SDL_MOUSEBUTTONUP, 30);
    assert_near(scene_of(&bench)->theta1, 30, 0);
    assert_near(scene_of(&bench)->omega1, 0, 0);
    assert_false(bench.app->status.hint);
    bench_close(&bench);
}

TEST(escape_and_restart_end_a_drag_and_change_nothing) {
    static const SDL_Keycode keys[] = {SDLK_ESCAPE, SDLK_r};
    Bench bench = bench_open(1);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        point(&bench, SDL_MOUSEBUTTONDOWN, 120);
        point(&bench, SDL_MOUSEMOTION, 30);
        assert_true(bench.app->player.held);
        press(&bench, keys[i], 0);
        assert_false(bench.app->player.held);
        point(&bench, SDL_MOUSEBUTTONUP, 40);
        assert_near(scene_of(&bench)->theta1, 120, 0);
    }
    bench_close(&bench);
}

TEST(shortcuts_work_on_other_keyboard_layouts) {
    Bench bench = bench_open(1);
    send(&bench,
         (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_T, 0x435}}}); // Cyrillic е
    assert_int_equal(scene_of(&bench)->twin, TWIN_OVERLAY);
    press(&bench, SDLK_9, KMOD_RALT); // a German ]
    type(&bench, "]");
    assert_near(scene_of(&bench)->speed, 2, 0);
    bench_close(&bench);
}

TEST(typing_is_not_taken_for_shortcuts_and_a_bad_value_changes_nothing) {
    static const char *const typed[] = {"1,5", "2 rad", "1,500"};
    Bench bench = bench_open(1);
    press(&bench, SDLK_m, 0);
    for (int i = 0; i < COUNT_OF(typed); i++) {
        press(&bench, SDLK_RETURN, 0);
        press(&bench, SDLK_t, 0);
        type(&bench, typed[i]);
        press(&bench, SDLK_RETURN, 0);
        assert_near(scene_of(&bench)->m1, 1.5, 0);
        assert_int_equal(bench.app->status.notice.bad, i > 0);
    }
    assert_contains(bench.app->status.notice.text, "ambiguous");
    assert_int_equal(scene_of(&bench)->twin, TWIN_SIDE);
    assert_int_equal(scene_of(&bench)->view, VIEW_SWING);
    bench_close(&bench);
}

TEST(undo_and_redo_walk_every_change_and_a_new_one_ends_redo) {
    Bench bench = bench_open(1);
    press(&bench, SDLK_g, 0);
    press(&bench, SDLK_UP, 0);
    app_open(bench.app, "moon");
    press(&bench, SDLK_z, KMOD_CTRL);
    assert_near(scene_of(&bench)->g, 9.9, 0);
    press(&bench, SDLK_z, KMOD_CTRL);
    press(&bench, SDLK_z, KMOD_CTRL);
    assert_near(scene_of(&bench)->g, 9.81, 0);
    press(&bench, SDLK_z, KMOD_CTRL | KMOD_SHIFT);
    assert_near(scene_of(&bench)->g, 9.9, 0);
    press(&bench, SDLK_t, 0);
    assert_false(bench.app->status.can_redo);
    bench_close(&bench);
}

TEST(a_held_arrow_and_a_spin_of_the_wheel_are_one_change_each) {
    Bench bench = bench_open(1);
    press(&bench, SDLK_g, 0);
    for (int i = 0; i < 4; i++) {
        send(&bench,
             (SDL_Event){.key = {SDL_KEYDOWN, .repeat = i > 0, .keysym = {.sym = SDLK_UP}}});
    }
    point(&bench, SDL_MOUSEMOTION, 120);
    for (int i = 0; i < 4; i++) {
        send(&bench, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = 1}});
    }
    assert_near(scene_of(&bench)->m1, 2.5, 0);
    press(&bench, SDLK_z, KMOD_CTRL);
    assert_near(scene_of(&bench)->m1, 1, 0);
    assert_near(scene_of(&bench)->g, 10.2, 0);
    press(&bench, SDLK_z, KMOD_CTRL);
    assert_near(scene_of(&bench)->g, 9.81, 0);
    bench_close(&bench);
}

TEST(a_lesson_is_kept_with_its_step_and_never_saved_over) {
    const Sandbox sandbox = sandbox_create();
    const char *lesson = "[step 1]\n[step 2]\ncaption = Second\npaused = true\n";
    SDL_setenv("HOME", sandbox.home.s, 1);
    SDL_setenv("XDG_DATA_HOME", sandbox.home.s, 1);
    sandbox_make_folder(&sandbox, "Pendula");
    sandbox_write(&sandbox, "Pendula/mine.ini", lesson);
    Bench bench = bench_open(1);
    bench.app->settings = settings_load();
    app_open(bench.app, sandbox_path(&sandbox, "Pendula/mine.ini").s);
    app_show_step(bench.app, 1);
    press(&bench, SDLK_g, 0);
    press(&bench, SDLK_UP, 0);
    save_as(bench.app, "mine", true);
    sandbox_assert_text(&sandbox, "Pendula/mine.ini", lesson);
    assert_contains(bench.app->status.notice.text, "is a lesson");
    app_autosave_now(bench.app);
    bench_close(&bench);

    bench = bench_open(1);
    bench.app->settings = settings_load();
    app_open(bench.app, settings_earlier_scene(&bench.app->settings).s);
    assert_int_equal(bench.app->status.step, 1);
    assert_string_equal(bench.app->document.lesson.steps[1].caption, "Second");
    assert_near(scene_of(&bench)->g, 9.9, 0);
    bench_close(&bench);
    sandbox_destroy(&sandbox);
}

TEST(undo_forgets_only_the_oldest_when_it_is_full) {
    Undo *undo = memory_zeroed(1, sizeof *undo);
    UndoState state = {0};
    for (; state.step < 2 * UNDO_DEPTH; state.step++) {
        undo_note(undo, &state, 0);
    }
    for (int expected = state.step - 1; undo_move(undo, &state, -1); expected--) {
        assert_int_equal(state.step, expected);
    }
    assert_int_equal(state.step, UNDO_DEPTH + 1);
    while (undo_move(undo, &state, 1)) {
    }
    assert_int_equal(state.step, 2 * UNDO_DEPTH);
    free(undo);
}

TEST(a_bad_file_leaves_the_run_and_a_mistake_in_a_lesson_leaves_the_lesson) {
    const Sandbox sandbox = sandbox_create();
    const Path path = sandbox_path(&sandbox, "mine.ini");
    Bench bench = bench_open(1);
    type(&bench, ".");
    sandbox_write(&sandbox, "mine.ini", "m1 = heavy\n");
    app_open(bench.app, path.s);
    assert_contains(bench.app->status.notice.text, "mine.ini:1");
    assert_near(time_of(&bench), 0.02, 1e-12);

    sandbox_write(&sandbox, "mine.ini",
                  "[step 1]\nm1=2\npaused=true\n[step 2]\nm1=3\npaused=true\n");
    app_open(bench.app, path.s);
    app_show_step(bench.app, 1);
    sandbox_write(&sandbox, "mine.ini", "[step 1]\nm1=2\n[step 2]\nm11=4\n");
    pass(&bench);
    assert_contains(bench.app->status.notice.text, "mine.ini:4");
    assert_near(scene_of(&bench)->m1, 3, 0);
    sandbox_write(&sandbox, "mine.ini", "[step 1]\nm1=2\n[step 2]\nm1=4\npaused=true\n");
    pass(&bench);
    assert_near(scene_of(&bench)->m1, 4, 0);
    assert_int_equal(bench.app->status.step, 1);
    bench_close(&bench);
    sandbox_destroy(&sandbox);
}

TEST(page_down_plays_a_waiting_step_which_stops_at_its_time) {
    const Sandbox sandbox = sandbox_create();
    Bench bench = bench_open(1);
    sandbox_write(&sandbox, "mine.ini",
                  "speed=16\n[step 1]\npaused=true\npause_at=0.7\n[step 2]\npaused=true\n");
    app_open(bench.app, sandbox_path(&sandbox, "mine.ini").s);
    press(&bench, SDLK_PAGEDOWN, 0);
    for (int tries = 0; bench.app->player.playing; tries++) {
        assert_true(tries < 10000);
        SDL_Delay(2);
        pass(&bench);
    }
    assert_near(time_of(&bench), 0.7, 1e-12);
    assert_int_equal(bench.app->status.step, 0);
    press(&bench, SDLK_PAGEDOWN, 0);
    assert_int_equal(bench.app->status.step, 1);
    bench_close(&bench);
    sandbox_destroy(&sandbox);
}

TEST(a_record_longer_than_the_history_is_whole_and_ends_at_the_rewind) {
    const Sandbox sandbox = sandbox_create();
    const Path path = sandbox_path(&sandbox, "long.csv");
    const Scene scene = check_scene("theta1=10\ntheta2=10\ndt=0.01");
    Experiment *experiment = experiment_create(&scene);
    Recorder recorder;
    Error error;
    assert_true(recorder_open(&recorder, path.s, &error));
    for (int t = 10; t <= 630 + 700; t += 10) {
        if (t == 640) {
            experiment_restart(experiment, &scene);
        }
        experiment_advance(experiment, t > 630 ? t - 630 : t);
        assert_true(recorder_follow(&recorder, experiment, &error));
    }
    experiment_seek(experiment, 100);
    assert_true(recorder_finish(&recorder, experiment, &error));
    char *text = sandbox_read(&sandbox, "long.csv", NULL);
    Table table = table_parse(text);
    assert_int_equal(table.rows, 10001);
    for (int row = 0; row < table.rows; row++) {
        assert_near(table_number(&table, row, "t_s"), row * 0.01, 0);
    }
    table_destroy(&table);
    free(text);
    experiment_destroy(experiment);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grab_lands_under_the_pointer_on_a_display_scaled_to_200_percent),
        cmocka_unit_test(escape_and_restart_end_a_drag_and_change_nothing),
        cmocka_unit_test(shortcuts_work_on_other_keyboard_layouts),
        cmocka_unit_test(typing_is_not_taken_for_shortcuts_and_a_bad_value_changes_nothing),
        cmocka_unit_test(undo_and_redo_walk_every_change_and_a_new_one_ends_redo),
        cmocka_unit_test(a_held_arrow_and_a_spin_of_the_wheel_are_one_change_each),
        cmocka_unit_test(a_lesson_is_kept_with_its_step_and_never_saved_over),
        cmocka_unit_test(undo_forgets_only_the_oldest_when_it_is_full),
        cmocka_unit_test(a_bad_file_leaves_the_run_and_a_mistake_in_a_lesson_leaves_the_lesson),
        cmocka_unit_test(page_down_plays_a_waiting_step_which_stops_at_its_time),
        cmocka_unit_test(a_record_longer_than_the_history_is_whole_and_ends_at_the_rewind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
