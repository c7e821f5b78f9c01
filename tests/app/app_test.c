// The window's logic, driven by SDL events with no window.
#include "app/update.h"

#include "app/recorder.h"
#include "app/save_as.h"
#include "base/memory.h"
#include "scene/scene_load.h"
#include "support/check.h"
#include "support/sandbox.h"
#include "support/subprocess.h"
#include "support/table.h"

#include <stdlib.h>

typedef struct {
    App *app;
    Canvas canvas;
    Camera camera;
    double density;
    uint32_t clock; // ms
} Fixture;

static Size size_of(const Fixture *f) {
    return (Size){(int)(1280 * f->density), (int)(720 * f->density)};
}

static void pass(Fixture *f) {
    f->clock += 200;
    app_update(f->app, f->clock / 1000.0);
    f->camera = update_run(f->app, &f->canvas, size_of(f), false).camera;
}

static Fixture fixture_open(double density) {
    Fixture f = {.density = density};
    Document document = {0};
    Error error;
    assert_true(scene_load(&document.lesson, "twins", NULL, &error) &&
                canvas_init(&f.canvas, CANVAS_LIVE, &error));
    f.app = app_create(&document, 0, &(Settings){0}, &error);
    f.app->player.playing = false;
    pass(&f);
    return f;
}

static void fixture_close(Fixture *f) {
    app_destroy(f->app);
    canvas_destroy(&f->canvas);
}

static void send(Fixture *f, SDL_Event event) {
    event.common.timestamp = f->clock;
    input_take(&f->app->ui.input, &event, f->density);
    pass(f);
    pass(f);
}

// As the window takes events that have piled up: with no frame between them.
static void send_at_once(Fixture *f, const SDL_Event *events, int count) {
    for (int i = 0; i < count; i++) {
        if (input_take(&f->app->ui.input, &events[i], f->density)) {
            update_run_event(f->app, &f->canvas, size_of(f), false);
        }
    }
}

static void press(Fixture *f, SDL_Keycode key, Uint16 modifiers) {
    send(f, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
}

static void type(Fixture *f, const char *text) {
    SDL_Event event = {.text = {SDL_TEXTINPUT}};
    text_append(event.text.text, sizeof event.text.text, "%s", text);
    send(f, event);
}

// At the place of the upper bob when it hangs at `angle` degrees.
static void point(Fixture *f, Uint32 kind, double angle) {
    const Point at = camera_point(&f->camera, sin(radians(angle)), -cos(radians(angle)));
    const int x = (int)lround(at.x);
    const int y = (int)lround(at.y);
    send(f, kind == SDL_MOUSEMOTION
                ? (SDL_Event){.motion = {kind, .x = x, .y = y}}
                : (SDL_Event){.button = {kind, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

static const Scene *scene_of(const Fixture *f) {
    return &f->app->player.experiment->scene;
}

static double time_of(const Fixture *f) {
    return f->app->player.experiment->shown.moment.t;
}

TEST(a_grab_lands_under_the_pointer_on_a_display_scaled_to_200_percent) {
    Fixture f = fixture_open(2);
    point(&f, SDL_MOUSEBUTTONDOWN, 120);
    point(&f, SDL_MOUSEMOTION, 30);
    point(&f, SDL_MOUSEBUTTONUP, 30);
    assert_near(scene_of(&f)->theta[0], 30, 0);
    assert_near(scene_of(&f)->omega[0], 0, 0);
    assert_false(f.app->status.hint);
    fixture_close(&f);
}

TEST(escape_and_restart_end_a_drag_and_change_nothing) {
    static const SDL_Keycode keys[] = {SDLK_ESCAPE, SDLK_r};
    Fixture f = fixture_open(1);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        point(&f, SDL_MOUSEBUTTONDOWN, 120);
        point(&f, SDL_MOUSEMOTION, 30);
        assert_true(f.app->player.held);
        press(&f, keys[i], 0);
        assert_false(f.app->player.held);
        point(&f, SDL_MOUSEBUTTONUP, 40);
        assert_near(scene_of(&f)->theta[0], 120, 0);
    }
    fixture_close(&f);
}

TEST(shortcuts_work_on_other_keyboard_layouts) {
    Fixture f = fixture_open(1);
    send(&f, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_T, 0x435}}}); // Cyrillic е
    assert_int_equal(scene_of(&f)->twin, TWIN_OVERLAY);
    press(&f, SDLK_9, KMOD_RALT); // a German ]
    type(&f, "]");
    assert_near(scene_of(&f)->speed, 2, 0);
    fixture_close(&f);
}

TEST(typing_is_not_taken_for_shortcuts_and_a_bad_value_changes_nothing) {
    static const char *const typed[] = {"1,5", "2 rad", "1,500"};
    Fixture f = fixture_open(1);
    press(&f, SDLK_m, 0);
    for (int i = 0; i < COUNT_OF(typed); i++) {
        press(&f, SDLK_RETURN, 0);
        press(&f, SDLK_t, 0);
        type(&f, typed[i]);
        press(&f, SDLK_RETURN, 0);
        assert_near(scene_of(&f)->mass[0], 1.5, 0);
        assert_int_equal(f.app->status.notice.bad, i > 0);
    }
    assert_contains(f.app->status.notice.text, "ambiguous");
    assert_int_equal(scene_of(&f)->twin, TWIN_SIDE);
    assert_int_equal(scene_of(&f)->view, VIEW_SWING);
    fixture_close(&f);
}

TEST(undo_and_redo_walk_every_change_and_a_new_one_ends_redo) {
    Fixture f = fixture_open(1);
    press(&f, SDLK_g, 0);
    press(&f, SDLK_UP, 0);
    app_open(f.app, "moon");
    press(&f, SDLK_z, KMOD_CTRL);
    assert_near(scene_of(&f)->g, 9.9, 0);
    press(&f, SDLK_z, KMOD_CTRL);
    press(&f, SDLK_z, KMOD_CTRL);
    assert_near(scene_of(&f)->g, 9.81, 0);
    press(&f, SDLK_z, KMOD_CTRL | KMOD_SHIFT);
    assert_near(scene_of(&f)->g, 9.9, 0);
    press(&f, SDLK_t, 0);
    assert_false(f.app->status.can_redo);
    fixture_close(&f);
}

TEST(a_held_arrow_and_a_spin_of_the_wheel_are_one_change_each) {
    Fixture f = fixture_open(1);
    press(&f, SDLK_g, 0);
    for (int i = 0; i < 4; i++) {
        send(&f, (SDL_Event){.key = {SDL_KEYDOWN, .repeat = i > 0, .keysym = {.sym = SDLK_UP}}});
    }
    point(&f, SDL_MOUSEMOTION, 120);
    for (int i = 0; i < 4; i++) {
        send(&f, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = 1}});
    }
    assert_near(scene_of(&f)->mass[0], 2.5, 0);
    press(&f, SDLK_z, KMOD_CTRL);
    assert_near(scene_of(&f)->mass[0], 1, 0);
    assert_near(scene_of(&f)->g, 10.2, 0);
    press(&f, SDLK_z, KMOD_CTRL);
    assert_near(scene_of(&f)->g, 9.81, 0);
    fixture_close(&f);
}

TEST(a_pick_from_a_menu_does_not_swallow_the_change_that_follows_at_once) {
    Fixture f = fixture_open(1);
    ui_set_focus(&f.app->ui, ui_id("speed", 0));
    press(&f, SDLK_RETURN, 0);
    press(&f, SDLK_DOWN, 0);
    point(&f, SDL_MOUSEMOTION, 120);
    const SDL_Event events[] = {{.key = {SDL_KEYDOWN, .keysym = {.sym = SDLK_RETURN}}},
                                {.wheel = {SDL_MOUSEWHEEL, .preciseY = 4}}};
    send_at_once(&f, events, COUNT_OF(events));
    pass(&f);
    assert_near(scene_of(&f)->speed, 2, 0);
    assert_near(scene_of(&f)->mass[0], 2.5, 0);
    fixture_close(&f);
}

TEST(a_lesson_is_kept_with_its_step_and_never_saved_over) {
    const Sandbox sandbox = sandbox_create();
    const char *lesson = "[step 1]\n[step 2]\ncaption = Second\npaused = true\n";
    SDL_setenv("HOME", sandbox.home.s, 1);
    SDL_setenv("XDG_DATA_HOME", sandbox.home.s, 1);
    sandbox_make_folder(&sandbox, "Pendula");
    sandbox_write(&sandbox, "Pendula/mine.ini", lesson);
    Fixture f = fixture_open(1);
    f.app->settings = settings_load();
    app_open(f.app, sandbox_path(&sandbox, "Pendula/mine.ini").s);
    app_show_step(f.app, 1);
    press(&f, SDLK_g, 0);
    press(&f, SDLK_UP, 0);
    save_as(f.app, "mine", true);
    sandbox_assert_text(&sandbox, "Pendula/mine.ini", lesson);
    assert_contains(f.app->status.notice.text, "is a lesson");
    app_autosave_now(f.app);
    fixture_close(&f);

    f = fixture_open(1);
    f.app->settings = settings_load();
    app_open(f.app, settings_earlier_scene(&f.app->settings).s);
    assert_int_equal(f.app->status.step, 1);
    assert_string_equal(f.app->document.lesson.steps[1].caption, "Second");
    assert_near(scene_of(&f)->g, 9.9, 0);
    fixture_close(&f);
    sandbox_destroy(&sandbox);
}

TEST(undo_forgets_only_the_oldest_when_it_is_full) {
    Undo *undo = memory_zeroed(1, sizeof *undo);
    UndoState state = {0};
    for (; state.step < 2 * UNDO_DEPTH; state.step++) {
        undo_push(undo, &state, 0);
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
    Fixture f = fixture_open(1);
    type(&f, ".");
    sandbox_write(&sandbox, "mine.ini", "m1 = heavy\n");
    app_open(f.app, path.s);
    assert_contains(f.app->status.notice.text, "mine.ini:1");
    assert_near(time_of(&f), 0.02, 1e-12);

    sandbox_write(&sandbox, "mine.ini",
                  "[step 1]\nm1=2\npaused=true\n[step 2]\nm1=3\npaused=true\n");
    app_open(f.app, path.s);
    app_show_step(f.app, 1);
    sandbox_write(&sandbox, "mine.ini", "[step 1]\nm1=2\n[step 2]\nm11=4\n");
    pass(&f);
    assert_contains(f.app->status.notice.text, "mine.ini:4");
    assert_near(scene_of(&f)->mass[0], 3, 0);
    sandbox_write(&sandbox, "mine.ini", "[step 1]\nm1=2\n[step 2]\nm1=4\npaused=true\n");
    pass(&f);
    assert_near(scene_of(&f)->mass[0], 4, 0);
    assert_int_equal(f.app->status.step, 1);
    fixture_close(&f);
    sandbox_destroy(&sandbox);
}

static bool is_paused_after_a_pass(Fixture *f) {
    pass(f);
    return !f->app->player.playing;
}

TEST(page_down_plays_a_waiting_step_which_stops_at_its_time) {
    const Sandbox sandbox = sandbox_create();
    Fixture f = fixture_open(1);
    sandbox_write(&sandbox, "mine.ini",
                  "speed=16\n[step 1]\npaused=true\npause_at=0.7\n[step 2]\npaused=true\n");
    app_open(f.app, sandbox_path(&sandbox, "mine.ini").s);
    press(&f, SDLK_PAGEDOWN, 0);
    AWAIT(is_paused_after_a_pass(&f));
    assert_near(time_of(&f), 0.7, 1e-12);
    assert_int_equal(f.app->status.step, 0);
    press(&f, SDLK_PAGEDOWN, 0);
    assert_int_equal(f.app->status.step, 1);
    fixture_close(&f);
    sandbox_destroy(&sandbox);
}

TEST(a_record_longer_than_the_history_is_whole_and_ends_at_the_rewind) {
    const Sandbox sandbox = sandbox_create();
    const Path path = sandbox_path(&sandbox, "long.csv");
    const Scene scene = check_scene("theta1=10\ntheta2=10\ndt=0.01");
    Experiment *experiment = experiment_create(&scene);
    Recorder recorder;
    Error error;
    assert_true(recorder_open(&recorder, path.s, CSV_COMMA, &error));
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

TEST(a_drive_that_is_switched_on_late_gives_the_whole_record_its_work) {
    const Sandbox sandbox = sandbox_create();
    const Path path = sandbox_path(&sandbox, "late.csv");
    Scene scene = check_scene("theta1=10\ntheta2=10\ndt=0.01");
    Experiment *experiment = experiment_create(&scene);
    Recorder recorder;
    Error error;
    assert_true(recorder_open(&recorder, path.s, CSV_COMMA, &error));
    experiment_advance(experiment, 630);
    assert_true(recorder_follow(&recorder, experiment, &error));
    assert_true(recorder.written > 0);
    scene.drive_torque = 1;
    assert_true(experiment_change(experiment, &scene, &error));
    experiment_advance(experiment, 631);
    assert_true(recorder_finish(&recorder, experiment, &error));
    char *text = sandbox_read(&sandbox, "late.csv", NULL);
    Table table = table_parse(text);
    assert_int_equal(table.rows, 63101);
    for (int row = 0; row < table.rows; row++) {
        assert_near(table_number(&table, row, "t_s"), row * 0.01, 1e-9);
        assert_int_equal(table_number(&table, row, "work_J") != 0, row > 63000);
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
        cmocka_unit_test(a_pick_from_a_menu_does_not_swallow_the_change_that_follows_at_once),
        cmocka_unit_test(a_lesson_is_kept_with_its_step_and_never_saved_over),
        cmocka_unit_test(undo_forgets_only_the_oldest_when_it_is_full),
        cmocka_unit_test(a_bad_file_leaves_the_run_and_a_mistake_in_a_lesson_leaves_the_lesson),
        cmocka_unit_test(page_down_plays_a_waiting_step_which_stops_at_its_time),
        cmocka_unit_test(a_record_longer_than_the_history_is_whole_and_ends_at_the_rewind),
        cmocka_unit_test(a_drive_that_is_switched_on_late_gives_the_whole_record_its_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
