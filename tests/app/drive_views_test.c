// The stroboscopic section and the resonance curve under a finger, and on every kind of screen.
#include "app/app_edit.h"
#include "app/whiteboard.h"
#include "support/check.h"
#include "support/drawn.h"

#define SECTION                                                                                    \
    "view=poincare\nsystem=simple\ntheta1=-90\ng=88.8264396098\nfriction1=4.71238898038\n"         \
    "duration=100\ndrive_torque=95.755\n"
#define RESONANCE                                                                                  \
    "view=resonance\nsystem=simple\nfriction1=0.25\ndrive_torque=1.2\nfrom=0.39\nto=0.43\n"

static void finish(Whiteboard *board) {
    App *app = board->app;
    analyzer_finish(app->analyzer, app_scene(app), &app->player.experiment->run, 0);
    whiteboard_wait(board, 0.1);
}

static void show(Whiteboard *board, const char *keys) {
    const Scene scene = check_scene(keys);
    assert_true(app_edit(board->app, &scene, EFFECT_RESTART));
    finish(board);
}

// Where the grid lines of two tick labels cross.
static Point place_of(const Whiteboard *board, const char *across, const char *up) {
    return (Point){whiteboard_place_of(board, across).x, whiteboard_place_of(board, up).y};
}

TEST(a_box_zooms_a_drag_then_pans_and_a_button_shows_all) {
    Whiteboard *board = *fixture;
    show(board, SECTION);
    assert_true(whiteboard_shows(board, "Repeats every 2 cycles"));
    whiteboard_drag(board, (Point){200, 250}, (Point){350, 400});
    const Zoom boxed = app_scene(board->app)->zoom;
    assert_true(boxed.angle_from < boxed.angle_to && boxed.spin_from < boxed.spin_to);
    whiteboard_drag(board, (Point){350, 300}, (Point){250, 300});
    const Zoom panned = app_scene(board->app)->zoom;
    const double width = boxed.angle_to - boxed.angle_from;
    assert_near(panned.angle_to - panned.angle_from, width, 0.003 * width);
    assert_true(panned.angle_from > boxed.angle_from + 0.1 * width);
    whiteboard_tap_text(board, "Show all");
    assert_near(app_scene(board->app)->zoom.angle_to, 0, 0);
}

TEST(a_tap_releases_from_that_point_of_the_section) {
    Whiteboard *board = *fixture;
    show(board, SECTION "zoom=-180:180:-20rad/s:20rad/s");
    whiteboard_tap(board, place_of(board, "90°", "−10"));
    assert_near(app_scene(board->app)->theta[0], 90, 3);
    assert_near(radians(app_scene(board->app)->omega[0]), -10, 0.3);
}

TEST(the_live_pendulum_adds_a_point_in_each_cycle) {
    Whiteboard *board = *fixture;
    show(board, SECTION);
    assert_true(experiment_advance(board->app->player.experiment, 7.5));
    whiteboard_wait(board, 0);
    assert_true(whiteboard_shows(board, "This pendulum: 7 so far"));
    // A new frequency keeps the phase, so its first cycle ends 0.25 s later.
    visit_set(&board->visit, KEY_DRIVE_FREQUENCY, 2);
    assert_true(experiment_advance(board->app->player.experiment, 8.8));
    whiteboard_wait(board, 0);
    assert_true(whiteboard_shows(board, "This pendulum: 3 so far"));
}

TEST(a_tap_releases_on_the_nearer_branch) {
    Whiteboard *board = *fixture;
    // Only a sweep that starts above the jumps finds the upper branch.
    show(board, RESONANCE "count=41\nsweep=drive-frequency\n");
    visit_set(&board->visit, KEY_TO, 0.49);
    finish(board);
    static const char *const heights[] = {"15°", "90°"};
    double energies[COUNT_OF(heights)];
    for (int i = 0; i < COUNT_OF(heights); i++) {
        whiteboard_tap(board, place_of(board, "0.42", heights[i]));
        assert_near(app_scene(board->app)->drive_frequency, 0.42, 0.003);
        energies[i] = board->app->player.experiment->run.energy_start;
    }
    assert_true(energies[0] < 2 && energies[1] > 7);
}

static void assert_text_fits(const Whiteboard *board) {
    const Canvas *canvas = &board->visit.canvas;
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const char *fault = drawn_fault(canvas, i, false);
        if (fault || drawn_is_not_a_number(&canvas->shapes[i])) {
            fail_msg("'%s' %s", canvas->shapes[i].text.line->text, fault ? fault : "is no number");
        }
    }
}

TEST(both_fit_every_screen) {
    static const char *const scenes[] = {
        SECTION "zoom=-20:-19.99:900:901",
        "view=poincare\nsystem=spring\nshake_y=0.02\norbits=3\nduration=20", RESONANCE "count=1",
        "view=resonance\nsystem=simple\nfriction1=1\ndrive_torque=8\ncount=9",
        "view=resonance\nsystem=chain\nfriction1=9\nfriction2=2\nshake_x=0.01\ncount=5"};
    static const Size sizes[] = {{1280, 720}, {800, 600}, {390, 844}, {844, 390}};
    Whiteboard *board = *fixture;
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        show(board, scenes[i]);
        for (int k = 0; k < COUNT_OF(sizes); k++) {
            board->visit.size = sizes[k];
            whiteboard_wait(board, 1);
            assert_text_fits(board);
        }
        board->visit.size = (Size){1024, 768};
        whiteboard_press(board, SDLK_F5, 0);
        whiteboard_wait(board, 10);
        assert_text_fits(board);
        whiteboard_press(board, SDLK_F5, 0);
        whiteboard_wait(board, 10);
    }
}

TEST(hidden_values_hide_the_results_and_the_natural_frequency) {
    Whiteboard *board = *fixture;
    const Canvas *canvas = &board->visit.canvas;
    show(board, "view=resonance\nsystem=simple\nfriction1=1\ndrive_torque=1\ncount=9");
    assert_true(whiteboard_shows(board, "natural") && drawn_contains(canvas, "° at "));
    show(board, "view=resonance\nsystem=simple\nfriction1=1\ndrive_torque=1\ncount=9\n"
                "hide=g readouts");
    assert_false(whiteboard_shows(board, "natural") || drawn_contains(canvas, "° at "));
    show(board, SECTION "hide=readouts");
    assert_false(drawn_contains(canvas, "Repeats"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WHITEBOARD_TEST(a_box_zooms_a_drag_then_pans_and_a_button_shows_all),
        WHITEBOARD_TEST(a_tap_releases_from_that_point_of_the_section),
        WHITEBOARD_TEST(the_live_pendulum_adds_a_point_in_each_cycle),
        WHITEBOARD_TEST(a_tap_releases_on_the_nearer_branch),
        WHITEBOARD_TEST(both_fit_every_screen),
        WHITEBOARD_TEST(hidden_values_hide_the_results_and_the_natural_frequency),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
