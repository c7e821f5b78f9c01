// The pacer on a modelled machine, whose frames and rounds take stated times.
#include "sim/pacer.h"

#include "sim/workers/cloud_scheduler.h"
#include "support/check.h"

typedef struct {
    double frame;    // s of wall time
    double speed;    // as chosen
    double capacity; // s of motion that the cloud can compute in a second
} Machine;

typedef struct {
    Pacer pacer;
    PacerFrame now;
    double aim, done_at, shown_at_round; // s, of the round under way
} Model;

// Over a stretch of frames.
typedef struct {
    double pace;        // s of motion a second
    double still_share; // of the frames, in which nothing moved
} Playing;

static void take_frame(Model *model, Machine machine) {
    PacerFrame *now = &model->now;
    now->wall += machine.frame;
    now->clock += machine.frame * machine.speed * pacer_clock_share(&model->pacer);
    const bool is_done = now->wall >= model->done_at;
    if (is_done) {
        now->cloud = model->aim;
    }
    const double shown = pacer_follow(&model->pacer, *now);
    assert_true(shown >= now->shown);
    assert_near(shown, now->cloud, CLOUD_REACH_S + 1e-9);
    now->shown = shown;
    if (is_done) {
        const double lead = fmin(shown - model->shown_at_round, CLOUD_REACH_S);
        model->aim = fmax(model->aim, fmax(now->clock, shown + lead));
        model->done_at = now->wall + (model->aim - now->cloud) / machine.capacity;
        model->shown_at_round = shown;
    }
}

static Playing play(Model *model, Machine machine, double seconds) {
    const int frames = (int)(seconds / machine.frame);
    const double from = model->now.shown;
    int still = 0;
    for (int i = 0; i < frames; i++) {
        const double before = model->now.shown;
        take_frame(model, machine);
        still += model->now.shown == before;
    }
    return (Playing){.pace = (model->now.shown - from) / (frames * machine.frame),
                     .still_share = (double)still / frames};
}

TEST(a_cloud_that_keeps_up_costs_no_speed_even_if_frames_are_slow) {
    static const Machine machines[] = {{1 / 60.0, 1, 5}, {1 / 60.0, 16, 40}, {0.2, 1, 5}};
    for (int i = 0; i < COUNT_OF(machines); i++) {
        Model model = {.pacer = pacer_start()};
        play(&model, machines[i], 1);
        const Playing playing = play(&model, machines[i], 10);
        assert_near(playing.pace, machines[i].speed, 1e-6);
        assert_near(playing.still_share, 0, 0);
    }
}

TEST(a_slow_cloud_slows_the_clock_smoothly_and_the_speed_returns_with_the_machine) {
    static const Machine machines[] = {
        {1 / 60.0, 1, 0.05}, {1 / 60.0, 1, 0.25}, {1 / 30.0, 1, 0.5}, {1 / 60.0, 16, 2}};
    for (int i = 0; i < COUNT_OF(machines); i++) {
        Machine machine = machines[i];
        Model model = {.pacer = pacer_start()};
        play(&model, machine, 5);
        const Playing slowed = play(&model, machine, 20);
        assert_true(slowed.pace > 0.5 * machine.capacity);
        assert_true(slowed.still_share < 0.1);

        machine.capacity = 100;
        play(&model, machine, 6);
        assert_near(play(&model, machine, 1).pace, machine.speed, 1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cloud_that_keeps_up_costs_no_speed_even_if_frames_are_slow),
        cmocka_unit_test(
            a_slow_cloud_slows_the_clock_smoothly_and_the_speed_returns_with_the_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
