// Clicks on each map in the real window. The maps are found by their colours, not by the layout.
#include "analysis/section.h"
#include "scene/scene_build.h"
#include "support/check.h"
#include "support/desktop.h"

enum { PIXEL_NEVER = 0x06060C, PIXEL_TEXT = 0xE8ECF2, PIXEL_GOOD = 0x58DDB0 };

static const Spot inside = {300, 300};

// The last pixel of its colour in one direction.
static Spot last_alike(const Pixels *pixels, Spot from, int dx, int dy) {
    const uint32_t colour = pixels_at(pixels, (int)from.x, (int)from.y);
    while (pixels_at(pixels, (int)from.x + dx, (int)from.y + dy) == colour) {
        from = (Spot){from.x + dx, from.y + dy};
    }
    return from;
}

typedef struct {
    Spot centre;
    double half_width, half_height;
} Patch;

// Exactly, since the card beneath a map that has not arrived yet is nearly as dark.
static bool has_colour_inside(const Desktop *desktop, uint32_t colour) {
    Pixels pixels = desktop_screenshot(desktop);
    const uint32_t found = pixels_at(&pixels, (int)inside.x, (int)inside.y);
    pixels_destroy(&pixels);
    return found == colour;
}

// The rectangle or oval of one colour that lies around `inside`.
static Patch find_patch(Desktop *desktop, uint32_t colour) {
    AWAIT(has_colour_inside(desktop, colour));
    desktop_await_still(desktop);
    Pixels pixels = desktop_screenshot(desktop);
    Patch patch = {inside};
    for (int round = 0; round < 2; round++) {
        const double left = last_alike(&pixels, patch.centre, -1, 0).x;
        patch.half_width = (last_alike(&pixels, patch.centre, 1, 0).x - left) / 2;
        patch.centre.x = left + patch.half_width;
        const double top = last_alike(&pixels, patch.centre, 0, -1).y;
        patch.half_height = (last_alike(&pixels, patch.centre, 0, 1).y - top) / 2;
        patch.centre.y = top + patch.half_height;
    }
    pixels_destroy(&pixels);
    assert_true(patch.half_width > 150 && patch.half_height > 150);
    return patch;
}

// `x` and `y` run from −1 to 1, with y up.
static Spot spot_in(Patch patch, double x, double y) {
    return (Spot){patch.centre.x + x * patch.half_width, patch.centre.y - y * patch.half_height};
}

// A part of the map in which nothing flips so soon, so that it has one colour.
static Patch open_flip_map(Desktop *desktop) {
    desktop_open(desktop, ARGS("chaos", "--paused", "--view=flipmap", "--grid=8", "--duration=0.01",
                               "--region=100:140:-90:-10"));
    return find_patch(desktop, PIXEL_NEVER);
}

TEST(a_click_on_the_flip_map_starts_from_the_centre_of_the_cell) {
    Desktop *desktop = desktop_create();
    desktop_click(desktop, spot_in(open_flip_map(desktop), 0.55, -0.3), MOUSE_LEFT);
    const Scene scene = desktop_quit_scene(desktop);
    assert_near(scene.theta[0], 132.5, 0);
    assert_near(scene.theta[1], -65, 0);
    desktop_destroy(desktop);
}

TEST(a_drag_pans_the_flip_map_and_the_wheel_zooms_about_the_pointer) {
    Desktop *desktop = desktop_create();
    const Patch map = open_flip_map(desktop);
    desktop_drag(desktop, spot_in(map, 0.5, 0), spot_in(map, 0, 0.25),
                 MOUSE_LEFT);                                        // to 110:150:-100:-20
    desktop_click(desktop, spot_in(map, 0.5, -0.5), MOUSE_WHEEL_UP); // about 140, −80
    const Scene scene = desktop_quit_scene(desktop);
    assert_near(scene.region.theta1_from, 116, 0.3);
    assert_near(scene.region.theta1_to, 148, 0.3);
    assert_near(scene.region.theta2_from, -96, 0.6);
    assert_near(scene.region.theta2_to, -32, 0.6);
    assert_near(scene.theta[0], 120, 0); // neither was a click
    desktop_destroy(desktop);
}

TEST(a_click_on_the_section_starts_there_with_the_same_energy) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop, ARGS("chaos", "--paused", "--view=poincare", "--theta1=40", "--theta2=0",
                               "--orbits=1", "--duration=3"));
    const Patch oval = find_patch(desktop, PIXEL_BACKGROUND);
    desktop_click(desktop, spot_in(oval, 0.5, -0.4), MOUSE_LEFT);
    desktop_click(desktop, spot_in(oval, 0.95, 0.95), MOUSE_LEFT); // outside the boundary
    const Scene scene = desktop_quit_scene(desktop);
    const double energy = 2 * 9.81 * (1 - cos(radians(40)));
    const Pendulum pendulum = scene_build_model(&scene);
    const Motion start = {.state = scene_build_start(&scene)};
    assert_near(section_shell(&scene).energy, energy, 1e-12);
    assert_true(scene.theta[0] == 0 && scene.omega[0] > 0);
    assert_near(scene.theta[1], 0.5 * degrees(acos(1 - energy / 9.81)), 0.7);
    assert_near(pendulum_read(&pendulum, &start, 0).momenta[1], -0.4 * sqrt(2 * energy), 0.03);
    desktop_destroy(desktop);
}

TEST(the_energy_slider_moves_the_start) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop,
                 ARGS("chaos", "--paused", "--view=poincare", "--orbits=1", "--duration=3"));
    // The filled part of its track is the only blue at the foot of the pendulum's column.
    Spot track = {690, 560};
    desktop_await_still(desktop);
    Pixels pixels = desktop_screenshot(desktop);
    while (track.y < 660 && pixels_at(&pixels, (int)track.x, (int)track.y) != PIXEL_A) {
        track.y++;
    }
    pixels_destroy(&pixels);
    desktop_click(desktop, track, MOUSE_LEFT);
    const Scene scene = desktop_quit_scene(desktop);
    assert_true(scene.theta[0] > 0 && scene.theta[0] < 30);
    assert_true(scene.theta[1] == scene.theta[0] && scene.omega[0] == 0 && scene.omega[1] == 0);
    desktop_destroy(desktop);
}

// The first pixel of a colour in a row of the chart; −1 if there is none.
static int first_in_row(const Desktop *desktop, int y, uint32_t colour) {
    Pixels pixels = desktop_screenshot(desktop);
    int x = 20;
    while (x < 700 && pixels_count(&pixels, (PixelBox){x, y, 1, 8}, colour, 90) < 8) {
        x++;
    }
    pixels_destroy(&pixels);
    return x < 700 ? x : -1;
}

// Where the diagram marks the scene's own value.
static int open_sweep(Desktop *desktop, const char *mass) {
    desktop_open(desktop,
                 ARGS("chaos", "--paused", "--view=bifurcation", "--sweep=mass-ratio", "--from=1",
                      "--to=5", "--count=9", "--duration=0.01", "--m1=2", mass));
    AWAIT(first_in_row(desktop, 200, PIXEL_TEXT) > 0);
    desktop_await_still(desktop);
    return first_in_row(desktop, 200, PIXEL_TEXT);
}

TEST(a_click_on_the_bifurcation_diagram_takes_the_nearest_value) {
    Desktop *desktop = desktop_create();
    const int two = open_sweep(desktop, "--m2=4");
    desktop_quit_scene(desktop);
    const int four = open_sweep(desktop, "--m2=8");
    assert_true(two > 0 && four > two + 100);
    desktop_click(desktop, (Spot){lerp(two, four, 0.3), 200}, MOUSE_LEFT); // at 2.6
    assert_near(desktop_quit_scene(desktop).mass[1], 2 * 2.5, 0);
    desktop_destroy(desktop);
}

TEST(the_start_of_the_fit_can_be_dragged) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop,
                 ARGS("chaos", "--paused", "--view=divergence", "--duration=10", "--dt=0.01"));
    AWAIT(first_in_row(desktop, 160, PIXEL_GOOD) > 0);
    desktop_await_still(desktop);
    const int start = first_in_row(desktop, 160, PIXEL_GOOD);
    // From inside the plot, whose read-out must not take the press.
    desktop_drag(desktop, (Spot){start + 4, 200}, (Spot){start + 120, 200}, MOUSE_LEFT);
    desktop_move(desktop, (Spot){start + 60, 30});
    AWAIT(fabs(first_in_row(desktop, 160, PIXEL_GOOD) - (start + 120.0)) <= 2);
    desktop_quit_scene(desktop);
    desktop_destroy(desktop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_the_flip_map_starts_from_the_centre_of_the_cell),
        cmocka_unit_test(a_drag_pans_the_flip_map_and_the_wheel_zooms_about_the_pointer),
        cmocka_unit_test(a_click_on_the_section_starts_there_with_the_same_energy),
        cmocka_unit_test(the_energy_slider_moves_the_start),
        cmocka_unit_test(a_click_on_the_bifurcation_diagram_takes_the_nearest_value),
        cmocka_unit_test(the_start_of_the_fit_can_be_dragged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
