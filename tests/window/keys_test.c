// The keyboard and the panel.
#include "scene/keys.h"
#include "support/check.h"
#include "window/rig.h"

static Rig opened(const char *const *arguments) {
    const Rig rig = rig_create();
    desktop_open(rig.desktop, arguments);
    return rig;
}

TEST(letters_pick_a_value_and_arrows_adjust_it) {
    Rig rig = opened(ARGS(RIG_SCENE));
    desktop_keys(rig.desktop, ARGS("m", "Right", "m", "Left", "l", "Up", "l", "Down", "Down", "g",
                                   "Right", "a", "Right", "Right", "a", "shift+Left"));
    const Scene scene = rig_quit_paused(&rig, 0, 62, 89.9);
    assert_true(scene.mass[0] > 1 && scene.mass[1] < 1 && scene.g > 9.81);
    assert_near(scene.length[0], 1.05, 0);
    assert_near(scene.length[1], 0.9, 0);
    rig_destroy(&rig);
}

TEST(typed_values_take_units_and_commas_and_a_bad_one_changes_nothing) {
    static const char *const entries[][2] = {{"m", "1,5"},   {"m", "25000 g"}, {"l", "35cm"},
                                             {"l", "1,500"}, {"g", "moon"},    {"a", "-30"},
                                             {"a", "nan"}};
    Rig rig = opened(ARGS(RIG_SCENE));
    for (int i = 0; i < COUNT_OF(entries); i++) {
        desktop_keys(rig.desktop, ARGS(entries[i][0]));
        rig_enter(&rig, entries[i][1]);
    }
    desktop_keys(rig.desktop, ARGS("g", "Return", "5", "Escape", "Escape", "Escape"));
    const Scene scene = rig_quit_paused(&rig, 0, -30, 90);
    assert_true(scene.mass[0] == 1.5 && scene.mass[1] == 25 && scene.length[0] == 0.35 &&
                scene.length[1] == 1);
    assert_near(scene.g, 1.62, 0);
    assert_int_equal(scene.view, VIEW_SWING); // typed digits are not shortcuts
    rig_destroy(&rig);
}

TEST(the_other_shortcuts_do_what_the_help_says) {
    Rig rig = opened(ARGS(RIG_SCENE));
    desktop_keys(rig.desktop, ARGS("t", "t", "bracketright", "bracketright", "bracketleft", "6",
                                   "period", "period", "period", "comma"));
    const Scene scene = rig_quit_paused(&rig, 0.04, 60, 90);
    assert_true(scene.twin == TWIN_OVERLAY && scene.speed == 2 && scene.view == VIEW_MODES);
    rig_destroy(&rig);
}

TEST(help_opens_by_either_key_and_escape_only_closes_it) {
    static const char *const keys[] = {"F1", "question"};
    Rig rig = rig_create();
    rig_open(&rig, ARGS(RIG_SCENE));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        desktop_keys(rig.desktop, ARGS(keys[i]));
        rig_await_motion(&rig, 60, 90);
        desktop_keys(rig.desktop, ARGS("Escape", "Escape"));
        rig_await_pose(&rig, 60, 90);
    }
    rig_quit_paused(&rig, 0, 60, 90);
    rig_destroy(&rig);
}

// The focus ring of the control that a key picks. It is told by its colour, since the control's
// tooltip shows or not by how long this has taken.
static PixelBox picked_control(const Rig *rig, const char *key) {
    desktop_move(rig->desktop, (Spot){1, 1}); // a knob grows under the pointer
    desktop_keys(rig->desktop, ARGS(key));
    desktop_await_still(rig->desktop);
    Pixels picked = desktop_screenshot(rig->desktop);
    desktop_keys(rig->desktop, ARGS("Escape"));
    desktop_await_still(rig->desktop);
    Pixels plain = desktop_screenshot(rig->desktop);
    for (int i = 0; i < plain.width * plain.height; i++) {
        if (picked.colours[i] == plain.colours[i]) {
            picked.colours[i] = 0;
        }
    }
    const PixelBox ring = pixels_bounds(&picked, pixels_whole(&picked), PIXEL_A);
    pixels_destroy(&picked);
    pixels_destroy(&plain);
    assert_in_range(ring.height, 20, 70);
    return ring;
}

static Spot within(PixelBox box, double across, double down) {
    return (Spot){box.x + across * box.width, box.y + down * box.height};
}

TEST(the_mouse_slides_a_mass_and_types_a_length) {
    Rig rig = opened(ARGS(RIG_SCENE, "--size=1280x720"));
    const PixelBox mass = picked_control(&rig, "m");
    desktop_drag(rig.desktop, within(mass, 0.5, 0.77), within(mass, 1.05, 0.77), MOUSE_LEFT);
    const PixelBox length = picked_control(&rig, "l");
    desktop_click(rig.desktop, within(length, 0.85, 0.3), MOUSE_LEFT);
    desktop_type(rig.desktop, "0.4\n");
    const Scene scene = rig_quit_paused(&rig, 0, 60, 90);
    assert_near(scene.mass[0], 10, 0);
    assert_near(scene.length[0], 0.4, 0);
    rig_destroy(&rig);
}

static int blue_around(const Rig *rig, Spot spot) {
    Pixels pixels = desktop_screenshot(rig->desktop);
    const int count = pixels_count(&pixels, pixels_around(spot.x, spot.y, 35), PIXEL_A, 48);
    pixels_destroy(&pixels);
    return count;
}

TEST(a_mass_changed_while_paused_shows_at_once) {
    Rig rig = rig_create();
    rig_open(&rig, ARGS(RIG_SCENE));
    rig_await_pose(&rig, 60, 90);
    const Spot bob = rig_spot(&rig, 1, 60, 90);
    const int before = blue_around(&rig, bob);
    desktop_keys(rig.desktop, ARGS("m"));
    rig_enter(&rig, "8");
    AWAIT(blue_around(&rig, bob) > 1.5 * before);
    rig_destroy(&rig);
}

TEST(tab_and_the_arrows_reach_every_quantity) {
    static const Key keys[] = {KEY_M1,     KEY_M2,        KEY_L1,        KEY_L2,
                               KEY_G,      KEY_THETA1,    KEY_THETA2,    KEY_OMEGA1,
                               KEY_OMEGA2, KEY_FRICTION1, KEY_FRICTION2, KEY_NUDGE};
    Rig rig = opened(ARGS(RIG_SCENE));
    const Scene before = desktop_quit_scene(rig.desktop);
    desktop_open(rig.desktop, ARGS(RIG_SCENE));
    // Enter unfolds a group; on a value it starts typing, which Tab leaves unchanged.
    desktop_keys(rig.desktop, ARGS("a"));
    for (int i = 0; i < 24; i++) {
        desktop_keys(rig.desktop, ARGS("Right", "Return", "Tab"));
    }
    const Scene after = desktop_quit_scene(rig.desktop);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (!key_differs(&before, &after, keys[i])) {
            fail_msg("%s was not reached", key_row(keys[i])->name);
        }
    }
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_pick_a_value_and_arrows_adjust_it),
        cmocka_unit_test(typed_values_take_units_and_commas_and_a_bad_one_changes_nothing),
        cmocka_unit_test(the_other_shortcuts_do_what_the_help_says),
        cmocka_unit_test(help_opens_by_either_key_and_escape_only_closes_it),
        cmocka_unit_test(the_mouse_slides_a_mass_and_types_a_length),
        cmocka_unit_test(a_mass_changed_while_paused_shows_at_once),
        cmocka_unit_test(tab_and_the_arrows_reach_every_quantity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
