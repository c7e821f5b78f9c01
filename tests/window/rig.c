#include "window/rig.h"

#include "support/check.h"

Rig rig_create(void) {
    return (Rig){desktop_create()};
}

void rig_destroy(Rig *rig) {
    outcome_destroy(&rig->first);
    desktop_destroy(rig->desktop);
}

void rig_open(Rig *rig, const char *const *arguments) {
    outcome_destroy(&rig->first);
    desktop_open(rig->desktop, arguments);
    rig->first = desktop_quit(rig->desktop);
    desktop_open(rig->desktop, arguments);
}

Spot rig_spot(const Rig *rig, int joint, double theta1, double theta2) {
    return desktop_joint(&rig->first, joint, radians(theta1), radians(theta2));
}

Spot rig_place(const Rig *rig, double x, double y) {
    const Spot pivot = rig_spot(rig, 0, 0, 0);
    const double scale = cli_number(&rig->first, "px_per_m");
    return (Spot){pivot.x + scale * x, pivot.y - scale * y};
}

static bool shows_pose(const Rig *rig, double theta1, double theta2) {
    return desktop_shows(rig->desktop, rig_spot(rig, 1, theta1, theta2), PIXEL_A) &&
           desktop_shows(rig->desktop, rig_spot(rig, 2, theta1, theta2), PIXEL_A);
}

void rig_await_pose(const Rig *rig, double theta1, double theta2) {
    AWAIT(shows_pose(rig, theta1, theta2));
}

void rig_await_motion(const Rig *rig, double theta1, double theta2) {
    AWAIT(!shows_pose(rig, theta1, theta2));
}

Scene rig_quit_paused(Rig *rig, double t, double theta1, double theta2) {
    Outcome outcome = desktop_quit(rig->desktop);
    const Scene scene = desktop_scene(&outcome);
    assert_string_equal(cli_text(&outcome, "playing").s, "false");
    assert_near(cli_number(&outcome, "t_s"), t, 1e-12);
    assert_near(scene.theta[0], theta1, 0);
    assert_near(scene.theta[1], theta2, 0);
    if (t == 0) {
        assert_near(cli_number(&outcome, "theta1_rad"), radians(theta1), 0);
        assert_near(cli_number(&outcome, "theta2_rad"), radians(theta2), 0);
    }
    outcome_destroy(&outcome);
    return scene;
}

void rig_enter(const Rig *rig, const char *text) {
    desktop_keys(rig->desktop, ARGS("Return"));
    desktop_type(rig->desktop, text);
    desktop_keys(rig->desktop, ARGS("Return"));
}
