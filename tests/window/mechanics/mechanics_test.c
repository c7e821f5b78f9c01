// The mechanics views in the real window: modes, virtual work, the torus and the bell.
#include "base/util.h"
#include "support/check.h"
#include "support/desktop.h"

#include <stdlib.h>

enum { PIXEL_VIOLET = 0x9484EE, PIXEL_UPPER = 0xF2E15B };

// Where things lie in a paused window, from a first opening.
static Outcome measure(Desktop *desktop, const char *const *arguments) {
    desktop_open(desktop, arguments);
    return desktop_quit(desktop);
}

static int count_shown(const Desktop *desktop, PixelBox box, uint32_t colour) {
    Pixels pixels = desktop_screenshot(desktop);
    const int count = pixels_count(&pixels, box, colour, 6);
    pixels_destroy(&pixels);
    return count;
}

TEST(one_click_starts_a_pure_mode) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop, ARGS("golden", "--paused"));
    desktop_click(desktop, (Spot){950, 196}, MOUSE_LEFT);
    Outcome outcome = desktop_quit(desktop);
    const Scene scene = desktop_scene(&outcome);
    assert_near(scene.theta[1] / scene.theta[0], -1 - sqrt(5), 2e-3);
    assert_string_equal(cli_text(&outcome, "playing").s, "true");
    outcome_destroy(&outcome);
    desktop_destroy(desktop);
}

TEST(a_click_pins_the_virtual_work_of_a_joint) {
    const char *const *arguments = ARGS("--twin", "off", "--plots", "none", "--paused");
    const PixelBox stage = {10, 60, 980, 580};
    Desktop *desktop = desktop_create();
    Outcome places = measure(desktop, arguments);
    desktop_open(desktop, arguments);
    assert_int_equal(count_shown(desktop, stage, PIXEL_VIOLET), 0);
    desktop_click(desktop, desktop_bob(&places, 1), MOUSE_LEFT);
    desktop_move(desktop, (Spot){900, 600});
    desktop_sync(desktop); // so that what shows is the pin's doing, not the pointer's
    assert_true(count_shown(desktop, stage, PIXEL_VIOLET) > 50);
    desktop_keys(desktop, ARGS("Escape"));
    AWAIT(count_shown(desktop, stage, PIXEL_VIOLET) == 0);

    // A drag that is given up is no click.
    desktop_press(desktop, desktop_bob(&places, 1), MOUSE_LEFT);
    desktop_move(desktop, (Spot){900, 600});
    desktop_keys(desktop, ARGS("Escape"));
    desktop_release(desktop, MOUSE_LEFT);
    desktop_sync(desktop);
    assert_int_equal(count_shown(desktop, stage, PIXEL_VIOLET), 0);
    assert_near(desktop_quit_scene(desktop).theta[0], 120, 0);
    outcome_destroy(&places);
    desktop_destroy(desktop);
}

TEST(a_drag_turns_the_torus) {
    const PixelBox plot = {620, 250, 340, 250};
    Desktop *desktop = desktop_create();
    desktop_open(desktop, ARGS("torus", "--paused"));
    desktop_await_still(desktop);
    Pixels before = desktop_screenshot(desktop);
    desktop_drag(desktop, (Spot){700, 600}, (Spot){760, 630}, MOUSE_LEFT);
    AWAIT(desktop_differs(desktop, &before, plot));
    assert_near(desktop_quit_scene(desktop).theta[0], 120, 0);
    pixels_destroy(&before);
    desktop_destroy(desktop);
}

TEST(a_turned_bell_takes_its_clapper_along) {
    const char *const *arguments = ARGS("bell", "--paused", "--theta1", "0", "--theta2", "15");
    Desktop *desktop = desktop_create();
    Outcome places = measure(desktop, arguments);
    desktop_open(desktop, arguments);
    desktop_drag(desktop, desktop_joint(&places, 1, 0, 0), desktop_joint(&places, 1, -PI / 2, 0),
                 MOUSE_LEFT);
    const Scene scene = desktop_quit_scene(desktop);
    assert_near(scene.theta[0], -90, 1);
    assert_near(scene.theta[1] - scene.theta[0], 15, 0);
    outcome_destroy(&places);
    desktop_destroy(desktop);
}

// The loudest sample that SDL's disk driver has written so far.
static double loudest(const Desktop *desktop) {
    if (!sandbox_has(&desktop->sandbox, "sound.raw")) {
        return 0;
    }
    size_t size = 0;
    void *bytes = sandbox_read(&desktop->sandbox, "sound.raw", &size);
    double peak = 0;
    for (size_t i = 0; i < size / sizeof(float); i++) {
        peak = fmax(peak, fabsf(((const float *)bytes)[i]));
    }
    free(bytes);
    return peak;
}

TEST(a_strike_sounds_unless_it_is_muted) {
    // This start strikes at once.
    const char *const *arguments = ARGS("bell", "--paused", "--theta2", "89", "--omega2", "200");
    const char *const *disk = ARGS("SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=sound.raw");
    Desktop *desktop = desktop_create();
    desktop_open_with(desktop, arguments, disk);
    desktop_keys(desktop, ARGS("s", "space"));
    AWAIT(count_shown(desktop, (PixelBox){80, 490, 40, 150}, PIXEL_UPPER) > 10);
    desktop_sync(desktop);
    assert_near(loudest(desktop), 0, 0);
    desktop_keys(desktop, ARGS("s", "r"));
    AWAIT(loudest(desktop) > 0.05);
    desktop_quit_scene(desktop);
    assert_true(loudest(desktop) < 1);

    desktop_open_with(desktop, ARGS("bell", "--speed", "16"), ARGS("SDL_AUDIODRIVER=absent"));
    AWAIT(count_shown(desktop, (PixelBox){200, 490, 40, 150}, PIXEL_UPPER) > 10);
    assert_int_equal(desktop_quit_scene(desktop).system, SYSTEM_BELL);
    desktop_destroy(desktop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_click_starts_a_pure_mode),
        cmocka_unit_test(a_click_pins_the_virtual_work_of_a_joint),
        cmocka_unit_test(a_drag_turns_the_torus),
        cmocka_unit_test(a_turned_bell_takes_its_clapper_along),
        cmocka_unit_test(a_strike_sounds_unless_it_is_muted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
