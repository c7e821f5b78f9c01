// The spring pendulum's step: against the reference, through the pivot, and its books.
#include "analysis/lanes.h"
#include "base/util.h"
#include "physics/fixture.h"
#include "physics/polar.h"
#include "physics/tangent.h"
#include "support/table.h"

#include <stdlib.h>

// From keys with spaces between them.
static Scene scene_with(const char *keys) {
    Text text = text_format("%s", keys);
    for (char *c = strchr(text.s, ' '); c; c = strchr(c, ' ')) {
        *c = '\n';
    }
    return check_scene(text.s);
}

static Scene spring_with(const char *keys) {
    return scene_with(text_format("system=spring %s", keys).s);
}

static void check_pair(const double *actual, const char *expected, double tolerance) {
    char *second = NULL;
    assert_near(actual[0], strtod(expected, &second), tolerance);
    assert_near(actual[1], strtod(second, NULL), tolerance);
}

TEST(it_follows_the_reference) {
    Table table = table_reference("systems.csv");
    int checked = 0;
    for (int row = 0; row < table.rows; row++) {
        if (text_starts(table_text(&table, row, "scene"), "system=spring")) {
            const Scene scene = scene_with(table_text(&table, row, "scene"));
            const Run run = run_until(&scene, table_number(&table, row, "t_s"));
            check_pair(motion_a(&run)->state.q, table_text(&table, row, "coordinates"), 1e-6);
            check_pair(motion_a(&run)->state.v, table_text(&table, row, "rates"), 1e-6);
            checked++;
        }
    }
    assert_int_equal(checked, 8);
    table_destroy(&table);
}

// Each comes within a few centimetres of the pivot in its first two seconds.
static const char *const passes[] = {
    "theta1=0 stretch=2",
    "theta1=1e-4 stretch=2",
    "theta1=0.5 stretch=2",
    "theta1=0.5 stretch=2 friction1=0.001",
    "theta1=2 stretch=2 friction1=0.3",
    "theta1=0 stretch=2 drive_torque=0.05 drive_frequency=0.3",
    "theta1=1 stretch=2 drive_torque=0.5 friction1=0.2 shake_x=0.01 shake_y=0.03",
};

enum { X, Y, VX, VY, HEAT, WORK, VALUES };

// Newton's law in x and y, with no torque within the distance `core` (m) of the pivot.
static void cartesian_slopes(const Scene *scene, double core, const double *s, double t,
                             double *slopes) {
    const double m = scene->mass[0];
    const double r = hypot(s[X], s[Y]);
    const double reciprocal = r > core ? 1 / r : 0;
    const double rate = 2 * PI * scene->drive_frequency;
    const double cosine = cos(rate * t);
    const double spin = (s[X] * s[VY] - s[Y] * s[VX]) * reciprocal * reciprocal;
    const double torque = scene->drive_torque * cosine;
    const double twist = (torque - scene->friction1 * spin) * reciprocal * reciprocal / m;
    const double pull = scene->stiffness * (1 - scene->length[0] / r) / m;
    const double shake_x = rate * rate * scene->shake_x * cosine;
    const double shake_y = rate * rate * scene->shake_y * cosine;
    slopes[X] = s[VX];
    slopes[Y] = s[VY];
    slopes[VX] = -pull * s[X] - twist * s[Y] + shake_x;
    slopes[VY] = -pull * s[Y] + twist * s[X] + shake_y - scene->g;
    slopes[HEAT] = scene->friction1 * spin * spin;
    slopes[WORK] = torque * spin + m * (shake_x * s[VX] + shake_y * s[VY]);
}

// RK4 with steps short enough for friction to be stable. Returns the least distance from the pivot.
static double integrate_cartesian(const Scene *scene, double core, double end, double *s) {
    static const double ahead[] = {0, 0.5, 0.5, 1};
    static const double weights[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
    const double length = scene->length[0] + scene->stretch;
    s[X] = length * sin(radians(scene->theta[0]));
    s[Y] = -length * cos(radians(scene->theta[0]));
    double nearest = INFINITY;
    double t = 0;
    while (t < end) {
        nearest = fmin(nearest, hypot(s[X], s[Y]));
        const double r = fmax(core, hypot(s[X], s[Y]));
        const double stable = scene->mass[0] * r * r / fmax(scene->friction1, 1e-30);
        const double h = fmin(fmin(end - t, 2e-4 * fmin(r, 0.5)), stable);
        double slopes[VALUES] = {0};
        double change[VALUES] = {0};
        for (int stage = 0; stage < COUNT_OF(ahead); stage++) {
            double at[VALUES];
            for (int i = 0; i < VALUES; i++) {
                at[i] = s[i] + ahead[stage] * h * slopes[i];
            }
            cartesian_slopes(scene, core, at, t + ahead[stage] * h, slopes);
            for (int i = 0; i < VALUES; i++) {
                change[i] += weights[stage] * h * slopes[i];
            }
        }
        for (int i = 0; i < VALUES; i++) {
            s[i] += change[i];
        }
        t += h;
    }
    return nearest;
}

TEST(a_bob_passes_the_pivot_as_it_does_in_x_and_y) {
    for (int i = 0; i < COUNT_OF(passes); i++) {
        const Scene scene = spring_with(passes[i]);
        // The core's error is in proportion to its size, so two sizes cancel it.
        double expected[VALUES] = {0};
        double wider[VALUES] = {0};
        assert_true(integrate_cartesian(&scene, 2e-6, 2, expected) < 0.05);
        integrate_cartesian(&scene, 4e-6, 2, wider);
        for (int k = 0; k < VALUES; k++) {
            expected[k] += expected[k] - wider[k];
        }
        const Run run = run_until(&scene, 2);
        const Pose pose = readings_now(&run, ROLE_A).pose;
        assert_near(pose.place[0].x, expected[X], 1e-6);
        assert_near(pose.place[0].y, expected[Y], 1e-6);
        assert_near(pose.velocity[0].x, expected[VX], 1e-5);
        assert_near(pose.velocity[0].y, expected[VY], 1e-5);
        assert_near(motion_a(&run)->heat, expected[HEAT], 1e-5);
        assert_near(motion_a(&run)->work, expected[WORK], 1e-5);
    }
}

TEST(a_vertical_bounce_through_the_pivot_stays_vertical_and_trusted) {
    static const char *const frictions[] = {"0", "0.3"};
    for (int i = 0; i < COUNT_OF(frictions); i++) {
        const Scene scene =
            spring_with(text_format("theta1=0 stretch=2 friction1=%s", frictions[i]).s);
        Run run = run_start(&scene, true);
        int above = 0;
        for (int tenth = 1; tenth <= 200; tenth++) {
            run_to(&run, 0.1 * tenth);
            const Planar place = readings_now(&run, ROLE_A).pose.place[0];
            assert_near(place.x, 0, 0);
            above += place.y > 0 ? 1 : 0;
        }
        assert_in_range(above, 40, 160);
        assert_near(run.now.energy_error, 0, 1e-7);
        assert_true(isinf(run.now.horizon));
    }
}

static Tangent tangent_after(const Pendulum *pendulum, const State *start, int steps) {
    Tangent tangent = {.state = *start,
                       .vectors = {{.q = {1, 0}}, {.q = {0, 1}}, {.v = {1, 0}}, {.v = {0, 1}}}};
    for (int i = 0; i < steps; i++) {
        pendulum->system->tangent->step(pendulum, &tangent, i * pendulum->dt);
    }
    return tangent;
}

TEST(runs_lanes_and_the_tangent_pass_it_with_the_same_bits) {
    for (int i = 0; i < COUNT_OF(passes); i++) {
        const Scene scene = spring_with(passes[i]);
        const State start = scene_build_start(&scene);
        const Run run = run_until(&scene, 2);
        const Pendulum *pendulum = &run.pendulums[ROLE_A];
        const Tangent tangent = tangent_after(pendulum, &start, (int)run.now.ticks);
        assert_memory_equal(&tangent.state, &motion_a(&run)->state, sizeof(State));
        assert_near(tangent.work, motion_a(&run)->work, 0);

        Lanes lanes;
        State in_lane = {0};
        lanes_init(&lanes, SIMD_SCALAR, pendulum, &start);
        lanes_load(&lanes, 0, pendulum, &start);
        lanes_advance(&lanes, 1, (int)run.now.ticks);
        lanes_read(&lanes, &lanes.now, 0, &in_lane);
        assert_memory_equal(&in_lane, &tangent.state, sizeof(State));
    }
}

static double *entry_of(State *state, int index) {
    return index < 2 ? &state->q[index] : &state->v[index - 2];
}

// Not for the first two passes: the spring's force points away from the pivot on every side, so the
// slope of a miss grows without limit, as the logarithm of its distance.
TEST(the_tangent_is_the_difference_of_two_neighbours) {
    const double nudge = 1e-6;
    for (int i = 2; i < COUNT_OF(passes); i++) {
        const Scene scene = spring_with(passes[i]);
        const State start = scene_build_start(&scene);
        const Pendulum pendulum = scene_build_pendulum(&scene, &start);
        Tangent tangent = tangent_after(&pendulum, &start, 1000);
        for (int v = 0; v < 2 * POLAR_COORDINATES; v++) {
            State ends[2] = {start, start};
            for (int side = 0; side < 2; side++) {
                *entry_of(&ends[side], v) += side == 0 ? -nudge : nudge;
                ends[side] = tangent_after(&pendulum, &ends[side], 1000).state;
            }
            for (int k = 0; k < 2 * POLAR_COORDINATES; k++) {
                const double slope =
                    (*entry_of(&ends[1], k) - *entry_of(&ends[0], k)) / (2 * nudge);
                assert_near(*entry_of(&tangent.vectors[v], k), slope, 1e-5 * (1 + fabs(slope)));
            }
        }
    }
}

static void slide(Scene *scene, uint64_t *seed, Key key) {
    const Slider slider = key_row(key)->slider;
    key_set(scene, key,
            slider.step > 0 ? check_random(seed, slider.low, slider.high)
                            : exp(check_random(seed, log(slider.low), log(slider.high))));
}

static Scene random_scene(uint64_t *seed) {
    static const Key always[] = {KEY_M1,         KEY_L1, KEY_G, KEY_STIFFNESS, KEY_DRIVE_FREQUENCY,
                                 KEY_DRIVE_PHASE};
    static const Key often[] = {KEY_THETA1,    KEY_OMEGA1,       KEY_STRETCH, KEY_STRETCH_RATE,
                                KEY_FRICTION1, KEY_DRIVE_TORQUE, KEY_SHAKE_X, KEY_SHAKE_Y};
    Scene scene = spring_with("theta1=0.01");
    for (int i = 0; i < COUNT_OF(always); i++) {
        slide(&scene, seed, always[i]);
    }
    for (int i = 0; i < COUNT_OF(often); i++) {
        if (check_random(seed, 0, 1) < 0.5) {
            slide(&scene, seed, often[i]);
        }
    }
    scene.stretch = fmax(scene.stretch, -0.9 * scene.length[0]);
    return scene;
}

// Of the largest energy reached in a minute.
static double largest_imbalance(const Scene *scene) {
    Run run = run_start(scene, false);
    const Energy start = readings_now(&run, ROLE_A).energy;
    double largest = start.kinetic + start.potential;
    double imbalance = 0;
    for (int i = 1; i <= 6000; i++) {
        run_to(&run, 0.01 * i);
        const Motion *motion = motion_a(&run);
        const Energy now = pendulum_energy(&run.pendulums[ROLE_A], motion);
        const double gained = (now.kinetic + now.potential) - (start.kinetic + start.potential);
        largest = fmax(largest, now.kinetic + now.potential);
        imbalance = fmax(imbalance, fabs(gained + motion->heat - motion->work));
    }
    return imbalance / largest;
}

TEST(the_books_balance_across_the_sliders) {
    uint64_t seed = 12;
    for (int i = 0; i < 16; i++) {
        const Scene scene = random_scene(&seed);
        assert_near(largest_imbalance(&scene), 0, 1e-5);
    }
}

TEST(they_balance_when_friction_stops_a_spin_within_one_step) {
    const Scene scene = spring_with("m1=0.01 l1=0.02 stiffness=1 friction1=1 theta1=0 omega1=720");
    assert_near(largest_imbalance(&scene), 0, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_the_reference),
        cmocka_unit_test(a_bob_passes_the_pivot_as_it_does_in_x_and_y),
        cmocka_unit_test(a_vertical_bounce_through_the_pivot_stays_vertical_and_trusted),
        cmocka_unit_test(runs_lanes_and_the_tangent_pass_it_with_the_same_bits),
        cmocka_unit_test(the_tangent_is_the_difference_of_two_neighbours),
        cmocka_unit_test(the_books_balance_across_the_sliders),
        cmocka_unit_test(they_balance_when_friction_stops_a_spin_within_one_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
