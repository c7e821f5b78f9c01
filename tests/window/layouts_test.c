// Shortcuts and typing on other keyboard layouts.
#include "support/check.h"
#include "window/rig.h"

// X's key codes, named for what a US keyboard has in that place.
#define AT_2 "11"
#define AT_6 "15"
#define AT_Q "24"
#define AT_T "28"
#define AT_LEFT_BRACKET "34"
#define AT_RIGHT_BRACKET "35"
#define AT_A "38"
#define AT_M "58"
#define AT_COMMA "59"
#define AT_PERIOD "60"
#define AT_CTRL "37+"

static Desktop *open_with_layout(const char *layout) {
    Desktop *desktop = desktop_create();
    Outcome outcome = subprocess_run(
        &desktop->sandbox, (Launch){"setxkbmap", ARGS(layout), ARGS(desktop->server.setting.s)});
    assert_exit(&outcome, 0);
    outcome_destroy(&outcome);
    desktop_open(desktop, ARGS(RIG_SCENE));
    return desktop;
}

// After three steps on and one back, twice faster and once slower, and the sixth view.
static Scene expect_shortcuts_done(Desktop *desktop, const char *quit) {
    desktop_keys(desktop, ARGS(quit));
    Outcome outcome = subprocess_finish(&desktop->program);
    assert_exit(&outcome, 0);
    const Scene scene = desktop_scene(&outcome);
    assert_near(cli_number(&outcome, "t_s"), 0.04, 1e-12);
    assert_near(scene.speed, 2, 0);
    assert_int_equal(scene.view, VIEW_MODES);
    outcome_destroy(&outcome);
    desktop_destroy(desktop);
    return scene;
}

TEST(other_scripts_have_the_shortcuts_in_their_us_places) {
    static const char *const layouts[] = {"ru", "il", "gr", "ara"};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        Desktop *desktop = open_with_layout(layouts[i]);
        desktop_keys(desktop, ARGS(AT_T, AT_PERIOD, AT_PERIOD, AT_PERIOD, AT_COMMA, AT_6));
        desktop_keys(desktop, ARGS(AT_RIGHT_BRACKET, AT_RIGHT_BRACKET, AT_LEFT_BRACKET));
        assert_int_equal(expect_shortcuts_done(desktop, AT_CTRL AT_Q).twin, TWIN_SIDE);
    }
}

TEST(french_keeps_its_own_letters_and_comma_and_needs_no_shift_for_the_rest) {
    Desktop *desktop = open_with_layout("fr");
    desktop_keys(desktop, ARGS(AT_PERIOD, AT_PERIOD, AT_PERIOD, AT_M, AT_6));
    desktop_keys(desktop, ARGS(AT_RIGHT_BRACKET, AT_RIGHT_BRACKET, AT_LEFT_BRACKET));
    expect_shortcuts_done(desktop, AT_CTRL AT_A);
}

// xdotool holds Shift or AltGr where the layout needs it.
TEST(a_symbol_works_once_wherever_the_layout_has_it) {
    static const char *const layouts[] = {"fr", "de", "us(dvorak)"};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        Desktop *desktop = open_with_layout(layouts[i]);
        desktop_keys(desktop, ARGS("period", "period", "period", "comma", "6"));
        desktop_keys(desktop, ARGS("bracketright", "bracketright", "bracketleft"));
        expect_shortcuts_done(desktop, "ctrl+q");
    }
}

TEST(a_field_gets_the_layouts_own_text_even_if_it_comes_with_the_key_that_opens_it) {
    Desktop *desktop = open_with_layout("fr");
    desktop_suspend(desktop);
    desktop_keys(desktop, ARGS("ctrl+s", AT_2, AT_T, AT_2, "Return"));
    desktop_resume(desktop);
    const Scene scene = desktop_quit_scene(desktop);
    assert_true(sandbox_has(&desktop->sandbox, "Pendula/été.ini"));
    assert_true(scene.view == VIEW_SWING && scene.twin == TWIN_OFF);
    desktop_destroy(desktop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_scripts_have_the_shortcuts_in_their_us_places),
        cmocka_unit_test(french_keeps_its_own_letters_and_comma_and_needs_no_shift_for_the_rest),
        cmocka_unit_test(a_symbol_works_once_wherever_the_layout_has_it),
        cmocka_unit_test(
            a_field_gets_the_layouts_own_text_even_if_it_comes_with_the_key_that_opens_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
