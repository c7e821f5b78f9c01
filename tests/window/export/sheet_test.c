// Exports from the real window, mostly by keyboard.
#include "cli/export/ffprobe.h"
#include "gfx/theme.h"
#include "scene/keys.h"
#include "support/check.h"
#include "support/desktop.h"

static bool shows_notice(Desktop *desktop, Color edge) {
    subprocess_assert_running(&desktop->program);
    const uint32_t colour = (uint32_t)edge.r << 16U | (uint32_t)edge.g << 8U | edge.b;
    Pixels screen = desktop_screenshot(desktop);
    const int count = pixels_count(&screen, (PixelBox){0, 55, 500, 100}, colour, 4);
    pixels_destroy(&screen);
    return count > 100;
}

// A notice is edged in green for good news, and in red for bad.
static void await_notice(Desktop *desktop, bool good) {
    const Theme *theme = theme_get(THEME_DARK);
    desktop_sync(desktop); // opening the sheet has by now cleared any earlier notice
    AWAIT(shows_notice(desktop, good ? theme->good : theme->bad));
}

// Tab goes from the name to format, usual size, width, height, theme, length and Export.
static void fill_sheet(Desktop *desktop, const char *typed) {
    desktop_keys(desktop, ARGS("ctrl+e"));
    desktop_type(desktop, typed);
}

#define SCENE "chaos", "--size=800x600", "--paused", "--theta1=100"

TEST(a_picture_shows_this_moment_and_a_table_leads_up_to_it) {
    Desktop *desktop = desktop_create();
    const Sandbox *home = &desktop->sandbox;
    desktop_open(desktop, ARGS(SCENE));
    desktop_type(desktop, "..........");
    fill_sheet(desktop, "-a <b> & 'c':\t\t\t640\t400\t");
    desktop_keys(desktop, ARGS("Right", "Tab", "Return"));
    await_notice(desktop, true);
    fill_sheet(desktop, "table.csv\n");
    const Scene scene = desktop_quit_scene(desktop);

    const char *name = "Pendula/-a <b> & 'c':.png";
    Outcome same = cli_ok(
        home, ARGS("render", name, "--at=0.2", "--size=640x400", "--theme=light", "-o", "a.png"));
    Pixels exported = pixels_load(sandbox_path(home, name).s);
    Pixels rendered = pixels_load(sandbox_path(home, "a.png").s);
    assert_int_equal(pixels_differences(&exported, &rendered, pixels_whole(&rendered)), 0);
    Outcome saved = cli_ok(home, ARGS("save", name));
    const Scene carried = check_scene(saved.out);
    assert_int_equal(keys_compare(&carried, &scene), EFFECT_NONE);
    Outcome run = cli_ok(home, ARGS("run", name, "--duration=0.2"));
    sandbox_assert_text(home, "Pendula/table.csv", run.out);

    outcome_destroy(&run);
    outcome_destroy(&saved);
    outcome_destroy(&same);
    pixels_destroy(&exported);
    pixels_destroy(&rendered);
    desktop_destroy(desktop);
}

TEST(a_video_is_made_in_the_background_and_can_be_cancelled) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop, ARGS(SCENE, "--speed=2"));
    fill_sheet(desktop, "long.mp4\t\t\t160\t90\t\t1000\t\n");
    desktop_type(desktop, "m\n2.5\n");
    desktop_keys(desktop, ARGS("ctrl+e", "Return"));
    await_notice(desktop, true);
    assert_int_equal(sandbox_count(&desktop->sandbox, "Pendula"), 0);

    fill_sheet(desktop, "short\t\t\t\t\t\t0.25\t\n");
    await_notice(desktop, true); // the file is there a little before the window knows of it
    Outcome described = ffprobe_expect(&desktop->sandbox, "Pendula/short.mp4",
                                       (VideoFacts){"h264", 160, 90, 15, 0.25});
    outcome_destroy(&described);

    fill_sheet(desktop, "left\t\t\t\t\t\t1000\t\n");
    assert_near(desktop_quit_scene(desktop).mass[0], 2.5, 0);
    assert_int_equal(sandbox_count(&desktop->sandbox, "Pendula"), 1);
    desktop_destroy(desktop);
}

TEST(a_video_from_a_lesson_has_the_steps_caption_and_the_present_values) {
    Desktop *desktop = desktop_create();
    const Sandbox *home = &desktop->sandbox;
    sandbox_make_folder(home, "tmp");
    sandbox_write(home, "lesson.ini",
                  "[step 1]\ncaption = One\n[step 2]\ncaption = Two\nquestion = Why?\n[step 3]\n");
    desktop_open_with(desktop, ARGS("lesson.ini", "--step=2", "--size=800x600", "--paused"),
                      ARGS("TMPDIR=tmp"));
    desktop_type(desktop, "m\n2.5\n");
    fill_sheet(desktop, "a.gif\t\t\t320\t180\t\t0.12\t\n");
    await_notice(desktop, true);
    assert_int_equal(sandbox_count(home, "tmp"), 0);
    desktop_quit_scene(desktop);

    Outcome same = cli_ok(home, ARGS("render", "lesson.ini", "--step=2", "--m1=2.5", "--fps=25",
                                     "--length=0.12", "--size=320x180", "-o", "a.gif"));
    Outcome compared = subprocess_run(home, (Launch){"cmp", ARGS("a.gif", "Pendula/a.gif")});
    assert_exit(&compared, 0);
    outcome_destroy(&compared);
    outcome_destroy(&same);
    desktop_destroy(desktop);
}

TEST(a_video_can_be_of_one_clean_part_with_the_kept_runs) {
    Desktop *desktop = desktop_create();
    const Sandbox *home = &desktop->sandbox;
    sandbox_write(home, "kept.ini", "[step 1]\npause_at = 0.01\n");
    sandbox_write(home, "own.ini", "m1 = 1\n");
    desktop_open(desktop, ARGS("own.ini", "--size=800x600", "--paused"));
    desktop_type(desktop, "km\n2.5\n");
    // Back from the name to Clean and to Show, and on again.
    desktop_keys(desktop, ARGS("ctrl+e", "shift+Tab", "Right", "shift+Tab", "Down", "Tab", "Tab"));
    desktop_type(desktop, "a.gif\t\t\t320\t180\t\t0.12\t\n");
    await_notice(desktop, true);
    desktop_quit_scene(desktop);

    Outcome same =
        cli_ok(home, ARGS("render", "own.ini", "--m1=2.5", "--compare=kept.ini", "--only=stage",
                          "--clean", "--fps=25", "--length=0.12", "--size=320x180", "-o", "a.gif"));
    Outcome compared = subprocess_run(home, (Launch){"cmp", ARGS("a.gif", "Pendula/a.gif")});
    assert_exit(&compared, 0);
    outcome_destroy(&compared);
    outcome_destroy(&same);
    desktop_destroy(desktop);
}

TEST(a_video_that_is_too_much_work_is_refused_and_the_sheet_stays_open_for_a_shorter_one) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop, ARGS(SCENE, "--speed=16", "--dt=2e-6"));
    fill_sheet(desktop, "a.mp4\t\t\t160\t90\t\t3600\t\n");
    await_notice(desktop, false);
    desktop_keys(desktop, ARGS("shift+Tab"));
    desktop_type(desktop, "0.1\t\n");
    await_notice(desktop, true);
    desktop_quit_scene(desktop);
    assert_true(sandbox_has(&desktop->sandbox, "Pendula/a.mp4"));
    desktop_destroy(desktop);
}

TEST(cancel_takes_the_click_from_the_plot_beneath_it) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop, ARGS("twins", "--size=1280x720", "--paused"));
    desktop_type(desktop, "..........");
    // The hardest case: no frame shows the button before it is clicked.
    desktop_suspend(desktop);
    fill_sheet(desktop, "long.gif\t\t\t160\t90\t\t1000\t\n");
    desktop_click(desktop, (Spot){636, 620}, MOUSE_LEFT);
    desktop_resume(desktop);
    await_notice(desktop, true);
    Outcome outcome = desktop_quit(desktop);
    assert_near(cli_number(&outcome, "t_s"), 0.2, 1e-9);
    assert_int_equal(sandbox_count(&desktop->sandbox, "Pendula"), 0);
    outcome_destroy(&outcome);
    desktop_destroy(desktop);
}

TEST(without_ffmpeg_the_window_says_so_and_goes_on) {
    Desktop *desktop = desktop_create();
    desktop_open_with(desktop, ARGS(SCENE), ARGS("PATH=."));
    fill_sheet(desktop, "a.gif\n");
    await_notice(desktop, false);
    desktop_quit_scene(desktop);
    assert_int_equal(sandbox_count(&desktop->sandbox, "Pendula"), 0);
    desktop_destroy(desktop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_shows_this_moment_and_a_table_leads_up_to_it),
        cmocka_unit_test(a_video_is_made_in_the_background_and_can_be_cancelled),
        cmocka_unit_test(a_video_from_a_lesson_has_the_steps_caption_and_the_present_values),
        cmocka_unit_test(a_video_can_be_of_one_clean_part_with_the_kept_runs),
        cmocka_unit_test(
            a_video_that_is_too_much_work_is_refused_and_the_sheet_stays_open_for_a_shorter_one),
        cmocka_unit_test(cancel_takes_the_click_from_the_plot_beneath_it),
        cmocka_unit_test(without_ffmpeg_the_window_says_so_and_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
