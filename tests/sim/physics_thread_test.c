#include "sim/physics_thread.h"

#include "support/check.h"

#include <SDL_timer.h>

static void collect_until(PhysicsThread *live, Experiment *experiment, double t) {
    for (int tries = 0;
         experiment->run.now.ticks < run_tick_at(&experiment->run, t) && !experiment->run.blown_up;
         tries++) {
        assert_true(tries < 100000);
        SDL_Delay(1);
        physics_thread_collect(live, experiment);
        assert_true(experiment->shown.moment.t <= experiment->run.now.t);
    }
}

static void assert_same_history(const Experiment *a, const Experiment *b) {
    assert_int_equal(a->history.end, b->history.end);
    for (int64_t i = 0; i < a->history.end; i++) {
        const Moment *one = &history_at(&a->history, i)->moment;
        const Moment *other = &history_at(&b->history, i)->moment;
        assert_near(one->t, other->t, 0);
        assert_near(state_separation(one->motions[ROLE_B].state, other->motions[ROLE_B].state), 0,
                    0);
    }
}

TEST(the_thread_makes_the_same_samples_through_pauses_speeds_and_rewinds) {
    const Scene scene = check_scene("twin=side");
    Experiment *direct = experiment_create(&scene);
    Experiment *threaded = experiment_create(&scene);
    Error error;
    PhysicsThread *live = physics_thread_start(&error);
    uint64_t seed = 3;
    for (int part = 1; part <= 12; part++) {
        physics_thread_order(live, &threaded->run,
                             (Pace){check_random(&seed, 20, 200), 15, part % 2 == 0});
        collect_until(live, threaded, part);
        physics_thread_order(live, &threaded->run, (Pace){0, INFINITY});
        experiment_seek(threaded, threaded->run.now.t - check_random(&seed, 0, 0.5));
    }
    physics_thread_order(live, &threaded->run, (Pace){100, 15});
    collect_until(live, threaded, 15);
    physics_thread_stop(live);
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
    PhysicsThread *live = physics_thread_start(&error);
    physics_thread_order(live, &threaded->run,
                         (Pace){1e6, 60}); // more samples than the queue holds
    SDL_Delay(100);
    collect_until(live, threaded, 60);
    physics_thread_stop(live);
    experiment_advance(direct, 60);
    assert_same_history(threaded, direct);
    experiment_destroy(threaded);
    experiment_destroy(direct);
}

TEST(a_speed_that_cannot_be_kept_slows_down_and_says_so) {
    const Scene scene = check_scene("dt=1e-8");
    Experiment *experiment = experiment_create(&scene);
    Error error;
    PhysicsThread *live = physics_thread_start(&error);
    physics_thread_order(live, &experiment->run, (Pace){16, INFINITY}); // 1.6e9 steps a second
    for (int tries = 0; physics_thread_collect(live, experiment) > 0.5; tries++) {
        assert_true(tries < 3000);
        SDL_Delay(10);
    }
    physics_thread_stop(live);
    assert_near(experiment->run.tick, 1e-8, 0);
    assert_true(experiment->run.now.ticks > 0);
    experiment_destroy(experiment);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_thread_makes_the_same_samples_through_pauses_speeds_and_rewinds),
        cmocka_unit_test(a_slow_collector_loses_no_sample),
        cmocka_unit_test(a_speed_that_cannot_be_kept_slows_down_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
