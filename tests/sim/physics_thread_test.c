// The physics thread makes the samples of a direct run, with a thread or without one.
#include "sim/physics_thread.h"

#include "support/check.h"

#include <SDL_timer.h>

static void collect_until(PhysicsThread *physics, Experiment *experiment, double t) {
    for (int tries = 0;
         experiment->run.now.ticks < run_tick_at(&experiment->run, t) && !experiment->run.blown_up;
         tries++) {
        assert_true(tries < 100000);
        SDL_Delay(1);
        physics_thread_collect(physics, experiment);
        assert_true(experiment->shown.moment.t <= experiment->run.now.t);
    }
}

static void assert_same_history(const Experiment *a, const Experiment *b) {
    assert_int_equal(a->history.end, b->history.end);
    for (int64_t i = 0; i < a->history.end; i++) {
        const Moment one = history_moment(&a->history, i);
        const Moment other = history_moment(&b->history, i);
        assert_near(one.t, other.t, 0);
        assert_near(state_separation(a->run.pendulums[ROLE_B].coordinates,
                                     &one.motions[ROLE_B].state, &other.motions[ROLE_B].state),
                    0, 0);
    }
}

TEST(the_thread_makes_the_same_samples_through_pauses_speeds_and_rewinds) {
    const Scene scene = check_scene("twin=side");
    Experiment *direct = experiment_create(&scene);
    Experiment *threaded = experiment_create(&scene);
    Error error;
    PhysicsThread *physics = physics_thread_start(&error);
    uint64_t seed = 3;
    for (int part = 1; part <= 12; part++) {
        physics_thread_order(physics, &threaded->run,
                             (Pace){.speed = check_random(&seed, 20, 200),
                                    .until = 15,
                                    .keep_clock = part % 2 == 0});
        collect_until(physics, threaded, part);
        physics_thread_order(physics, &threaded->run, (Pace){.speed = 0, .until = INFINITY});
        experiment_seek(threaded, threaded->run.now.t - check_random(&seed, 0, 0.5));
    }
    physics_thread_order(physics, &threaded->run, (Pace){.speed = 100, .until = 15});
    collect_until(physics, threaded, 15);
    physics_thread_stop(physics);
    experiment_advance(direct, 15);
    assert_near(threaded->run.now.t, 15, 0);
    assert_same_history(threaded, direct);
    experiment_destroy(threaded);
    experiment_destroy(direct);
}

TEST(a_slow_collector_loses_no_sample) {
    const Scene scene = check_scene("twin=side\ndt=0.01");
    Experiment *direct = experiment_create(&scene);
    Experiment *threaded = experiment_create(&scene);
    Error error;
    PhysicsThread *physics = physics_thread_start(&error);
    // More samples than the queue holds.
    physics_thread_order(physics, &threaded->run, (Pace){.speed = 1e6, .until = 60});
    SDL_Delay(100);
    collect_until(physics, threaded, 60);
    physics_thread_stop(physics);
    experiment_advance(direct, 60);
    assert_same_history(threaded, direct);
    experiment_destroy(threaded);
    experiment_destroy(direct);
}

TEST(a_speed_that_cannot_be_kept_slows_down_and_says_so) {
    const Scene scene = check_scene("dt=1e-8");
    Experiment *experiment = experiment_create(&scene);
    Error error;
    PhysicsThread *physics = physics_thread_start(&error);
    // 1.6e9 steps a second.
    physics_thread_order(physics, &experiment->run, (Pace){.speed = 16, .until = INFINITY});
    for (int tries = 0; physics_thread_collect(physics, experiment) > 0.5; tries++) {
        assert_true(tries < 3000);
        SDL_Delay(10);
    }
    physics_thread_stop(physics);
    assert_near(experiment->run.tick, 1e-8, 0);
    assert_true(experiment->run.now.ticks > 0);
    experiment_destroy(experiment);
}

TEST(slices_without_a_thread_make_the_same_samples_as_the_thread) {
    const Scene scene = check_scene("twin=side\ndt=0.01");
    const Pace pace = {.speed = 1e6, .until = 60}; // more samples than the queue holds
    Experiment *threaded = experiment_create(&scene);
    Error error;
    PhysicsThread *physics = physics_thread_start(&error);
    physics_thread_order(physics, &threaded->run, pace);
    collect_until(physics, threaded, pace.until);
    physics_thread_stop(physics);

    Experiment *sliced = experiment_create(&scene);
    physics = physics_thread_start_threadless();
    physics_thread_order(physics, &sliced->run, pace);
    for (int frame = 0; sliced->run.now.ticks < threaded->run.now.ticks; frame++) {
        assert_true(frame < 100);
        while (physics_thread_slice(physics)) {
        }
        physics_thread_collect(physics, sliced);
    }
    assert_false(physics_thread_slice(physics));
    physics_thread_stop(physics);
    assert_near(sliced->run.now.t, pace.until, 0);
    assert_same_history(sliced, threaded);
    experiment_destroy(sliced);
    experiment_destroy(threaded);
}

TEST(without_a_thread_only_a_slice_moves_the_run_and_it_is_bounded) {
    const Scene scene = check_scene("dt=1e-8");
    Experiment *experiment = experiment_create(&scene);
    PhysicsThread *physics = physics_thread_start_threadless();
    physics_thread_order(physics, &experiment->run, (Pace){.speed = 16, .until = INFINITY});
    SDL_Delay(20);
    physics_thread_collect(physics, experiment);
    assert_int_equal(experiment->run.now.ticks, 0);

    // Some twenty million steps are due by now.
    assert_true(physics_thread_slice(physics));
    physics_thread_collect(physics, experiment);
    assert_in_range(experiment->run.now.ticks, 1, 25000);

    physics_thread_order(physics, &experiment->run, (Pace){.speed = 0, .until = INFINITY});
    assert_false(physics_thread_slice(physics));
    physics_thread_stop(physics);
    experiment_destroy(experiment);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_thread_makes_the_same_samples_through_pauses_speeds_and_rewinds),
        cmocka_unit_test(a_slow_collector_loses_no_sample),
        cmocka_unit_test(a_speed_that_cannot_be_kept_slows_down_and_says_so),
        cmocka_unit_test(slices_without_a_thread_make_the_same_samples_as_the_thread),
        cmocka_unit_test(without_a_thread_only_a_slice_moves_the_run_and_it_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
