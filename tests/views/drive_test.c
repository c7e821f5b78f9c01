// A drive on screen: the shaken pivot, the books in the plots, and the message when it stops.
#include "app/update.h"
#include "support/check.h"
#include "support/drawn.h"
#include "support/visit.h"

typedef struct {
    Sandbox sandbox;
    Visit visit;
} Fixture;

static void fixture_open(Fixture *f, const char *text, double t) {
    f->sandbox = sandbox_create();
    f->visit = visit_start(&f->sandbox);
    const Scene scene = check_scene(text);
    Player *player = &f->visit.app->player;
    Error error;
    assert_true(player_take(player, &scene, EFFECT_RESTART, &error));
    player_step(player, t);
    for (int i = 0; i < 3; i++) {
        visit_frame(&f->visit);
    }
}

static void fixture_close(Fixture *f) {
    visit_quit(&f->visit);
    sandbox_destroy(&f->sandbox);
}

static bool has_disc_at(const Canvas *canvas, Point at) {
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        if (shape->kind == SHAPE_BOX && shape->radius > 3 &&
            point_distance(rect_centre(shape->rect), at) < 0.1) {
            return true;
        }
    }
    return false;
}

TEST(the_pivot_carries_the_pendulum_along_its_rail) {
    Fixture f;
    fixture_open(&f, "system=simple\ntheta1=40\nshake_x=0.2\nshake_y=0.1\ndrive_frequency=0.5",
                 0.8);
    const double cosine = cos(PI * 0.8);
    const Planar bob = f.visit.app->player.experiment->shown.readings[ROLE_A].pose.place[0];
    const UpdateResult drawn = update_run(f.visit.app, &f.visit.canvas, f.visit.size, true);
    const Camera *camera = &drawn.camera;
    const Canvas *canvas = &f.visit.canvas;
    assert_true(has_disc_at(canvas, camera_point(camera, 0.2 * cosine, 0.1 * cosine)));
    assert_true(
        has_disc_at(canvas, camera_point(camera, 0.2 * cosine + bob.x, 0.1 * cosine + bob.y)));
    assert_false(has_disc_at(canvas, camera->pivot));
    fixture_close(&f);
}

TEST(a_driven_pendulum_has_its_work_plotted_and_no_period_of_its_own) {
    Fixture f;
    fixture_open(&f, "system=simple\ntheta1=0\nshake_x=0.01\ndrive_frequency=25\nplots=phase,bars",
                 1);
    const Canvas *canvas = &f.visit.canvas;
    assert_true(drawn_contains(canvas, "total − work") && drawn_contains(canvas, "25 Hz"));
    assert_true(drawn_contains(canvas, "Drive period"));
    assert_false(drawn_contains(canvas, "Exact period") || drawn_contains(canvas, "separatrix"));
    assert_false(drawn_contains(canvas, "Energy is off"));
    fixture_close(&f);
}

TEST(a_drive_that_outruns_the_step_says_so_on_the_stage) {
    Fixture f;
    fixture_open(&f, "drive_torque=20\ndrive_frequency=0.05\ndt=0.005", 60);
    assert_true(f.visit.app->player.experiment->shown.moment.t < 30);
    assert_true(drawn_contains(&f.visit.canvas, "Stopped: the drive has spun the pendulum up"));
    fixture_close(&f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pivot_carries_the_pendulum_along_its_rail),
        cmocka_unit_test(a_driven_pendulum_has_its_work_plotted_and_no_period_of_its_own),
        cmocka_unit_test(a_drive_that_outruns_the_step_says_so_on_the_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
