// The accelerations that the stage draws, against the motion itself and against Newton's law.
#include "scene/scene_build.h"
#include "sim/run.h"
#include "support/check.h"

static Planar centre_of(const Run *run, int body) {
    const Pendulum *pendulum = &run->pendulums[ROLE_A];
    const Motion *motion = &run->now.motions[ROLE_A];
    const Body *own = &pendulum->bodies.body[body];
    Pose pose;
    pendulum_pose(pendulum, motion, run->now.t, &pose);
    return planar_moved(pose.place[body], planar_rod(1, motion->state.q[body]),
                        own->centre - own->length);
}

static Readings read_now(const Run *run, Planar accelerations[MAX_BODIES]) {
    const Pendulum *pendulum = &run->pendulums[ROLE_A];
    const Motion *motion = &run->now.motions[ROLE_A];
    const Readings readings = pendulum_read(pendulum, motion, run->now.t);
    pendulum_centre_accelerations(pendulum, motion, &readings, accelerations);
    return readings;
}

// Leaves the run one step after `t` (s).
static void check_second_difference(Run *run, double t) {
    const int64_t tick = run_tick_at(run, t);
    Planar accelerations[MAX_BODIES];
    assert_true(run_advance(run, tick - 1));
    const Run before = *run;
    assert_true(run_advance(run, tick));
    const Run at = *run;
    assert_true(run_advance(run, tick + 1));
    read_now(&at, accelerations);
    for (int body = 0; body < run->pendulums[ROLE_A].bodies.count; body++) {
        const Planar ends = planar_moved(centre_of(&before, body), centre_of(run, body), 1);
        const Planar found = planar_scaled(planar_moved(ends, centre_of(&at, body), -2),
                                           1 / (run->tick * run->tick));
        assert_near(accelerations[body].x, found.x, 2e-3);
        assert_near(accelerations[body].y, found.y, 2e-3);
    }
}

TEST(they_are_the_second_differences_of_the_pose) {
    static const char *const scenes[] = {
        "m2=3\nl2=0.6",
        "bodies=rods\nc1=0.3\nfriction1=0.2\nfriction2=0.1\ngyro=1",
        "method=linear\ntheta1=40\ntheta2=-30\nfriction2=0.1",
        "method=cartesian",
        "system=spring\ntheta1=70\nstretch=0.3\nfriction1=0.1",
        "system=chain\nbodies=rods\ntheta1=70\ntheta2=50\ntheta3=60\nfriction2=0.1",
        "system=simple\nbodies=rods",
        "system=simple\nmethod=linear"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = check_scene(text_format("dt=5e-5\n%s", scenes[i]).s);
        Run run = run_start(&scene, false);
        for (int k = 1; k <= 5; k++) {
            check_second_difference(&run, 0.37 * k);
        }
    }
}

TEST(a_clapper_has_them_both_free_and_resting) {
    const Scene scene =
        check_scene("system=bell\nm1=1000\nl1=0.45\nc1=0.45\ni1=250\nm2=40\nc2=0.7\n"
                    "i2=3\ntheta1=70\ntheta2=70\nrestitution=0\ndt=1e-4");
    Run run = run_start(&scene, false);
    int resting = 0;
    for (int k = 1; k <= 40; k++) {
        check_second_difference(&run, 0.13 * k);
        resting += run.now.motions[ROLE_A].memory.clapper.resting != 0 ? 1 : 0;
    }
    assert_in_range(resting, 3, 37);
}

TEST(a_shot_has_them_held_flying_and_landed) {
    const Scene scene =
        check_scene("system=trebuchet\nm1=500\nl1=4\nc1=-1\nm2=5\nl2=3\ntheta1=-45\n"
                    "theta2=60\nrelease=30\ndt=1e-4");
    static const double times[] = {[SHOT_HELD] = 0.4, [SHOT_FLYING] = 3, [SHOT_LANDED] = 9};
    Run run = run_start(&scene, false);
    for (int stage = 0; stage < COUNT_OF(times); stage++) {
        check_second_difference(&run, times[stage]);
        assert_int_equal(run.now.motions[ROLE_A].memory.shot.stage, stage);
    }
}

TEST(weights_and_pulls_add_up_to_mass_times_acceleration) {
    static const char *const scenes[] = {"method=rk4", "method=cartesian",
                                         "system=chain\nlinks=10"};
    uint64_t seed = 5;
    for (int i = 0; i < 75; i++) {
        Scene scene = check_scene(scenes[i % COUNT_OF(scenes)]);
        const int count = scene_build_body_count(&scene);
        for (int body = 0; body < count; body++) {
            scene.mass[body] = check_random(&seed, 0.1, 10);
            scene.length[body] = check_random(&seed, 0.2, 2);
            scene.theta[body] = check_random(&seed, -180, 180);
            scene.omega[body] = check_random(&seed, -400, 400);
        }
        const Run run = run_start(&scene, false);
        const double *angles = run.now.motions[ROLE_A].state.q;
        Planar accelerations[MAX_BODIES];
        const Readings readings = read_now(&run, accelerations);
        for (int body = 0; body < count; body++) {
            Planar force = {0, -scene.mass[body] * scene.g};
            force = planar_moved(force, planar_rod(readings.tensions[body], angles[body]), -1);
            if (body + 1 < count) {
                force = planar_moved(force,
                                     planar_rod(readings.tensions[body + 1], angles[body + 1]), 1);
            }
            assert_near(scene.mass[body] * accelerations[body].x, force.x, 1e-8);
            assert_near(scene.mass[body] * accelerations[body].y, force.y, 1e-8);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_are_the_second_differences_of_the_pose),
        cmocka_unit_test(a_clapper_has_them_both_free_and_resting),
        cmocka_unit_test(a_shot_has_them_held_flying_and_landed),
        cmocka_unit_test(weights_and_pulls_add_up_to_mass_times_acceleration),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
