// Saving, opening, dropping, and what survives a kill.
#include "scene/keys.h"
#include "support/check.h"
#include "window/rig.h"

#include <SDL_timer.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Scene scene_in(const Desktop *desktop, const char *name) {
    char *text = sandbox_read(&desktop->sandbox, name, NULL);
    const Scene scene = check_scene(text);
    free(text);
    return scene;
}

TEST(a_saved_scene_reopens_from_the_gallery) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop, ARGS(RIG_SCENE));
    desktop_type(desktop, "m\n2.5\n");
    desktop_keys(desktop, ARGS("ctrl+s"));
    desktop_type(desktop, "Lab 3\n");
    const Scene saved = desktop_quit_scene(desktop);
    const Scene file = scene_in(desktop, "Pendula/Lab 3.ini");
    assert_near(file.mass[0], 2.5, 0);
    assert_int_equal(keys_compare(&file, &saved), EFFECT_NONE);

    desktop_open(desktop, ARGS("--paused"));
    desktop_keys(desktop, ARGS("ctrl+o", "Prior", "Return"));
    const Scene reopened = desktop_quit_scene(desktop);
    assert_int_equal(keys_compare(&reopened, &saved), EFFECT_NONE);
    desktop_destroy(desktop);
}

TEST(the_gallery_opens_a_built_in) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop, ARGS("--paused"));
    desktop_keys(desktop, ARGS("ctrl+o", "Right", "Return"));
    assert_near(desktop_quit_scene(desktop).theta[0], 30, 0);
    desktop_destroy(desktop);
}

TEST(saving_asks_before_it_replaces_and_stays_in_its_folder) {
    Desktop *desktop = desktop_create();
    sandbox_make_folder(&desktop->sandbox, "Pendula");
    sandbox_write(&desktop->sandbox, "Pendula/mine.ini", "m1 = 7");
    desktop_open(desktop, ARGS(RIG_SCENE));
    desktop_keys(desktop, ARGS("ctrl+s"));
    desktop_type(desktop, "mine\n\n\n");
    desktop_sync(desktop);
    sandbox_assert_text(&desktop->sandbox, "Pendula/mine.ini", "m1 = 7");
    desktop_keys(desktop, ARGS("Tab", "Return"));
    desktop_sync(desktop);
    assert_near(scene_in(desktop, "Pendula/mine.ini").theta[0], 60, 0);

    desktop_keys(desktop, ARGS("ctrl+s"));
    desktop_type(desktop, "mine\nother\n");
    desktop_sync(desktop);
    assert_true(sandbox_has(&desktop->sandbox, "Pendula/other.ini"));

    desktop_keys(desktop, ARGS("ctrl+s"));
    desktop_type(desktop, "../up\n");
    desktop_quit_scene(desktop);
    assert_false(sandbox_has(&desktop->sandbox, "up.ini"));
    desktop_destroy(desktop);
}

TEST(a_dropped_file_opens_and_a_bad_one_leaves_the_scene_running) {
    Desktop *desktop = desktop_create();
    sandbox_write(&desktop->sandbox, "my θ.ini", "\ufeffm1 = 2,5\r\n");
    sandbox_write(&desktop->sandbox, "bad.ini", "m2 = 3\nl1 = long");
    sandbox_write(&desktop->sandbox, "bad.png", "not a picture");
    desktop_open(desktop, ARGS("--size=800x600"));
    static const char *const names[] = {"my θ.ini", "bad.ini", "bad.png", "missing.ini", "."};
    for (int i = 0; i < COUNT_OF(names); i++) {
        desktop_drop(desktop, names[i]);
    }
    Outcome outcome = desktop_quit(desktop);
    const Scene scene = desktop_scene(&outcome);
    assert_true(scene.mass[0] == 2.5 && scene.mass[1] == 1);
    assert_string_equal(cli_text(&outcome, "playing").s, "true");
    outcome_destroy(&outcome);
    desktop_destroy(desktop);
}

// In one step, so that the window cannot find the file empty and take it for a scene.
static void replace_file(const Sandbox *sandbox, const char *name, const char *text) {
    sandbox_write(sandbox, "next", text);
    assert_int_equal(rename(sandbox_path(sandbox, "next").s, sandbox_path(sandbox, name).s), 0);
}

// Sooner after Play, it would be taken for a double press.
static void go_on(Rig *rig) {
    SDL_Delay(700);
    desktop_keys(rig->desktop, ARGS("Next"));
}

TEST(a_lesson_walks_forward_and_back_and_reloads_when_saved) {
    const char *top = "plots = none\ntrail = 0\ntheta2 = 90\n[step 1]\ncaption = One\ntheta1 = "
                      "60\npaused = true\n"
                      "[step 2]\ncaption = Two\npaused = true\ntheta1 = ";
    Rig rig = rig_create();
    const Sandbox *sandbox = &rig.desktop->sandbox;
    sandbox_write(sandbox, "a.ini", text_format("%s-60", top).s);
    rig_open(&rig, ARGS("a.ini", "--size=960x600"));
    desktop_await_still(rig.desktop);
    Pixels first = desktop_screenshot(rig.desktop);
    desktop_keys(rig.desktop, ARGS("Next")); // plays the step that waits
    rig_await_motion(&rig, 60, 90);
    go_on(&rig);
    rig_await_pose(&rig, -60, 90);
    desktop_keys(rig.desktop, ARGS("Prior"));
    const PixelBox below_undo = {0, 50, first.width, first.height - 50};
    AWAIT(!desktop_differs(rig.desktop, &first, below_undo));

    desktop_keys(rig.desktop, ARGS("Next"));
    rig_await_motion(&rig, 60, 90);
    go_on(&rig);
    desktop_await_still(rig.desktop);
    Pixels second = desktop_screenshot(rig.desktop);
    replace_file(sandbox, "a.ini", text_format("%sleft", top).s);
    AWAIT(desktop_differs(rig.desktop, &second, pixels_whole(&second))); // the message
    replace_file(sandbox, "a.ini", text_format("%s-80", top).s);
    rig_await_pose(&rig, -80, 90);
    rig_quit_paused(&rig, 0, -80, 90);
    pixels_destroy(&first);
    pixels_destroy(&second);
    rig_destroy(&rig);
}

static bool some_file_has_mass(Desktop *desktop, double mass) {
    Outcome outcome = subprocess_run(
        &desktop->sandbox,
        (Launch){"grep", ARGS("-rqx", "--include=*.ini", text_format("m1 = %g", mass).s, ".")});
    const bool kept = outcome.code == 0;
    outcome_destroy(&outcome);
    return kept;
}

TEST(the_last_scene_comes_back_after_a_kill) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop, ARGS(RIG_SCENE));
    desktop_type(desktop, "m\n2.5\n");
    AWAIT(some_file_has_mass(desktop, 2.5));
    Outcome killed = subprocess_kill(&desktop->program, SIGKILL);
    assert_exit(&killed, 128 + SIGKILL);

    // Merely starting the program again must not replace what was kept.
    desktop_open(desktop, ARGS("--paused"));
    assert_near(desktop_quit_scene(desktop).mass[0], 1, 0);
    desktop_open(desktop, ARGS("--resume"));
    const Scene scene = desktop_quit_scene(desktop);
    assert_true(scene.mass[0] == 2.5 && scene.theta[0] == 60);
    outcome_destroy(&killed);
    desktop_destroy(desktop);
}

TEST(the_theme_and_the_size_are_remembered) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop, ARGS("--paused"));
    desktop_keys(desktop, ARGS("d"));
    desktop_resize(desktop, 900, 640);
    desktop_quit_scene(desktop);
    desktop_open(desktop, ARGS("--paused"));
    assert_true(desktop->box.width == 900 && desktop->box.height == 640);
    assert_true(desktop_shows(desktop, (Spot){2, 2}, 0xFFFFFF));
    desktop_destroy(desktop);
}

TEST(without_opengl_3_3_the_window_points_to_the_commands) {
    Desktop *desktop = desktop_create();
    const char *const *old =
        ARGS(desktop->server.setting.s, NO_LEAK_CHECK, "MESA_GL_VERSION_OVERRIDE=2.1");
    Outcome outcome =
        subprocess_run(&desktop->sandbox, (Launch){PENDULA, ARGS("--quit-after=1"), old});
    assert_exit(&outcome, 1);
    assert_contains(outcome.err, "OpenGL 3.3");
    assert_contains(outcome.err, "run");
    outcome_destroy(&outcome);
    desktop_destroy(desktop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_scene_reopens_from_the_gallery),
        cmocka_unit_test(the_gallery_opens_a_built_in),
        cmocka_unit_test(saving_asks_before_it_replaces_and_stays_in_its_folder),
        cmocka_unit_test(a_dropped_file_opens_and_a_bad_one_leaves_the_scene_running),
        cmocka_unit_test(a_lesson_walks_forward_and_back_and_reloads_when_saved),
        cmocka_unit_test(the_last_scene_comes_back_after_a_kill),
        cmocka_unit_test(the_theme_and_the_size_are_remembered),
        cmocka_unit_test(without_opengl_3_3_the_window_points_to_the_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
