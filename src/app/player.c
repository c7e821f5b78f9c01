#include "app/player.h"

#include "base/os/os.h"
#include "scene/scene_check.h"
#include "views/stage/refusal.h"

static const double hurry_s = 0.8;

bool player_is_moving(const Player *player) {
    return player->playing && !player->held;
}

// A run that has reached `pause_at` plays on without end.
static double stop_time(const Player *player, double from) {
    const Run *run = &player->experiment->run;
    return run_tick_at(run, from) < run_tick_at(run, player->pause_at) ? player->pause_at
                                                                       : INFINITY;
}

// Hands the run to the thread, to play or to hold.
static void send_order(Player *player, bool keep_clock) {
    Experiment *experiment = player->experiment;
    const bool moving = player_is_moving(player);
    player->until = stop_time(player, experiment->run.now.t);
    player->pace = 1;
    if (!keep_clock) {
        pacer_resume(&player->pacer, os_clock());
    }
    physics_thread_order(player->thread, &experiment->run,
                         (Pace){.speed = moving ? fmax(experiment->scene.speed, player->hurry) : 0,
                                .until = player->until,
                                .keep_clock = keep_clock});
    if (!moving) {
        experiment_show(experiment, experiment->run.now.t);
    }
}

bool player_init(Player *player, const Scene *scene, Error *error) {
    *player = (Player){.experiment = experiment_create(scene),
                       .thread = physics_thread_start(error),
                       .held = true,
                       .pause_at = INFINITY,
                       .pace = 1,
                       .pacer = pacer_start()};
    return player->thread != NULL;
}

void player_destroy(Player *player) {
    physics_thread_stop(player->thread);
    experiment_destroy(player->experiment);
    *player = (Player){0};
}

// Holds back the time that has just been shown, and the clock, if the cloud needs that.
static void keep_to_cloud(Player *player, const CloudPicture *cloud, double shown_before) {
    Experiment *experiment = player->experiment;
    if (cloud) {
        const PacerFrame frame = {.wall = os_clock(),
                                  .clock = experiment->shown.moment.t,
                                  .shown = shown_before,
                                  .cloud = cloud_scheduler_picture_time(cloud, &experiment->run)};
        experiment_show(experiment, pacer_follow(&player->pacer, frame));
    } else {
        player->pacer = pacer_start();
    }
    physics_thread_slow(player->thread, pacer_clock_share(&player->pacer));
}

void player_update(Player *player, const CloudPicture *cloud) {
    const Run *run = &player->experiment->run;
    if (player_is_moving(player)) {
        const double shown_before = player->experiment->shown.moment.t;
        physics_thread_catch_up(player->thread);
        const double pace = physics_thread_collect(player->thread, player->experiment);
        // A hurry that falls short is no slowing, as long as it keeps the scene's speed.
        player->pace = fmin(1, pace * fmax(1, player->hurry / player->experiment->scene.speed));
        keep_to_cloud(player, cloud, shown_before);
        if (run->blown_up || run->now.ticks >= run_tick_at(run, player->until)) {
            player_play(player, false);
        }
    }
}

void player_play(Player *player, bool playing) {
    player->playing = playing;
    player->hurry = 0;
    send_order(player, false);
}

void player_hurry(Player *player) {
    if (player->hurry == 0 && isfinite(player->until)) {
        player->hurry = (player->until - player->experiment->run.now.t) / hurry_s;
        send_order(player, false);
    }
}

void player_hold(Player *player, bool held) {
    if (held != player->held) {
        player->held = held;
        send_order(player, false);
    }
}

bool player_take(Player *player, const Scene *scene, KeyEffect least, Error *error) {
    Experiment *experiment = player->experiment;
    const KeyEffect changed = keys_compare(&experiment->scene, scene);
    const KeyEffect effect = changed > least ? changed : least; // the stronger
    Key blamed = 0;
    if (!scene_check(scene, &blamed, error)) {
        return error_input(error, "Not changed: %s.", refusal_text(scene, error).s);
    }
    if (effect == EFFECT_RESTART || (effect == EFFECT_AT_ONCE && experiment->run.blown_up)) {
        experiment_restart(experiment, scene);
    } else if (effect == EFFECT_AT_ONCE && !experiment_change(experiment, scene, error)) {
        return false;
    }
    experiment->scene = *scene;
    player->hurry = 0;
    send_order(player, experiment->run.now.t > 0);
    return true;
}

void player_step(Player *player, double seconds) {
    Experiment *experiment = player->experiment;
    const double distance = fmax(fabs(seconds), experiment->run.tick); // at least one step
    const double t = experiment->run.now.t + copysign(distance, seconds);
    if (seconds > 0) {
        experiment_advance(experiment, t);
    } else {
        experiment_seek(experiment, t);
    }
    player_play(player, false);
}

void player_seek(Player *player, double t) {
    experiment_seek(player->experiment, t);
    player->hurry = 0;
    send_order(player, false);
}

void player_go_to(Player *player, double t) {
    Experiment *experiment = player->experiment;
    if (experiment->origin.t > 0 || t < experiment_earliest_time(experiment)) {
        const Scene scene = experiment->scene;
        experiment_restart(experiment, &scene);
    }
    experiment_seek(experiment, t - fmax(RUN_SAMPLE_S, experiment->run.tick));
    experiment_advance(experiment, t);
    player->hurry = 0;
    send_order(player, false);
}
