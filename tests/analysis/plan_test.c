#include "analysis/plan.h"

#include "analysis/measure.h"
#include "physics/oscillator.h"
#include "scene/scene_check.h"
#include "sim/workers/analyzer.h"
#include "support/check.h"

// Small enough to measure hundreds of times, and lively enough that every instrument finds much.
#define QUICK "duration=4\ndt=0.005\ntheta1=-100\norbits=3\ncount=3\ngrid=4\nomega2=100\n"
// Chaotic, since an attractor that repeats has no points.
#define DRIVEN                                                                                     \
    "system=simple\nduration=30\ndt=0.01\ncount=3\ng=88.83\nfriction1=2.356\ndrive_torque=133."    \
    "24\n"

static double other_number(const Scene *scene, Key key) {
    const double value = key_get(scene, key);
    if (isnan(value)) {
        return 2;
    }
    return value + 1 <= key_row(key)->max ? value + 1 : value / 2;
}

// The scene with another value of one key.
static Scene changed(const Scene *scene, Key key) {
    Scene other = *scene;
    void *field = (char *)&other + key_row(key)->offset;
    switch (key_row(key)->type) {
    case TYPE_NUMBER:
    case TYPE_WHOLE:
        key_set(&other, key, other_number(scene, key));
        break;
    case TYPE_WORD:
        key_set(&other, key, key_get(scene, key) == 0 ? 1 : 0);
        break;
    case TYPE_LIST:
        *(WordList *)field = (WordList){.count = 1, .items = {2}};
        break;
    case TYPE_TEXT:
        *(char *)field = '?';
        break;
    case TYPE_CORRECTIONS:
        ((SceneCorrections *)field)->count++;
        break;
    case TYPE_REGION:
        ((Region *)field)->theta1_from += 50;
        break;
    }
    assert_true(key_differs(scene, &other, key));
    return other;
}

static void check_ignored_keys(const Instrument *instrument, const char *text) {
    const Scene scene = check_scene(text);
    Results expected = measure_scene(instrument, &scene);
    int ignored = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const Scene other = changed(&scene, key);
        if (!plan_same(instrument, &scene, &other)) {
            continue;
        }
        Key blamed;
        Error error;
        assert_true(scene_check(&other, &blamed, &error));
        Results results = measure_scene(instrument, &other);
        measure_assert_same(&results, &expected);
        results_destroy(&results);
        ignored++;
    }
    assert_true(ignored > 10);
    results_destroy(&expected);
}

TEST(a_key_that_an_instrument_ignores_leaves_its_results_as_they_are) {
    for (InstrumentKind kind = 0; kind < INSTRUMENT_COUNT; kind++) {
        check_ignored_keys(analyzer_instrument(kind),
                           kind >= INSTRUMENT_DRIVEN_SECTION ? DRIVEN : QUICK);
    }
    const Instrument *sweep = analyzer_instrument(INSTRUMENT_SWEEP);
    check_ignored_keys(sweep, QUICK "sweep=mass-ratio");
    check_ignored_keys(sweep, QUICK "sweep=length-ratio");
    check_ignored_keys(sweep, QUICK "sweep=g");
    check_ignored_keys(sweep, DRIVEN "sweep=drive-torque");
}

TEST(the_work_of_a_drive_is_no_energy_error) {
    Pendulum pendulum = oscillator_pendulum(0.001);
    pendulum.bodies.friction1 = 0;
    const State start = oscillator_start();
    Motion motion = {.state = start};
    for (int step = 0; step < 2000; step++) {
        pendulum_step(&pendulum, &motion, step * pendulum.dt);
    }
    ResultQueue queue = {0};
    EnergyIntake intake = {.work = motion.work, .scale = pendulum_energy_scale(&pendulum, &start)};
    result_queue_note_drift(&queue, &pendulum, &start, &motion.state, intake);
    assert_near(queue.drift, 0, 1e-9);
    intake.work = 0;
    result_queue_note_drift(&queue, &pendulum, &start, &motion.state, intake);
    assert_true(queue.drift > 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_that_an_instrument_ignores_leaves_its_results_as_they_are),
        cmocka_unit_test(the_work_of_a_drive_is_no_energy_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
