#include "app/race_clock.h"

static const double longest_pass_s = 0.1; // a longer stall is dropped, as the player drops it
static const double same_time_s = 1e-9;

bool race_clock_is_playing(const RaceClock *clock, const Player *player, RaceSpan span) {
    return span.has_model ? player->playing : clock->plays_alone;
}

void race_clock_seek(RaceClock *clock, Player *player, RaceSpan span, double t) {
    clock->t = clamp(t, 0, span.duration);
    clock->runs_alone = !span.has_model || clock->t < span.release - same_time_s;
    clock->is_at_end = clock->t >= span.duration;
    if (span.has_model) {
        player_go_to(player, fmax(0, clock->t - span.release));
        clock->starts = player->experiment->starts;
    }
}

void race_clock_play(RaceClock *clock, Player *player, RaceSpan span, bool playing) {
    if (playing && clock->is_at_end) {
        race_clock_seek(clock, player, span, span.release < span.duration ? span.release : 0);
    }
    if (span.has_model) {
        player_play(player, playing);
    } else {
        clock->plays_alone = playing;
    }
}

static void follow_player(RaceClock *clock, Player *player, RaceSpan span) {
    const Experiment *experiment = player->experiment;
    if (span.is_shown && experiment->origin.t > 0) {
        player_go_to(player,
                     fmin(experiment->shown.moment.t, fmax(0, span.duration - span.release)));
    }
    // Paused, the run stands at a step, and a frame's own time may lie between two.
    const double t = span.release + experiment->shown.moment.t;
    if (player->playing || experiment->run.now.t == 0 ||
        fabs(t - clock->t) > experiment->run.tick) {
        clock->t = t;
    }
}

void race_clock_follow(RaceClock *clock, Player *player, RaceSpan span, double now) {
    const double passed = clamp(now - clock->wall, 0, longest_pass_s);
    const bool has_restarted = clock->starts != player->experiment->starts;
    const bool is_playing = race_clock_is_playing(clock, player, span);
    if (clock->runs_alone && span.is_shown && is_playing && !clock->is_held) {
        clock->t += passed * player->experiment->scene.speed;
    }
    if (!span.has_model) {
        clock->runs_alone = true;
    } else if (has_restarted || !span.is_shown || clock->t >= span.release - same_time_s) {
        clock->runs_alone = false;
    }
    if (!clock->runs_alone) {
        follow_player(clock, player, span);
    }
    clock->wall = now;
    clock->starts = player->experiment->starts;

    // A lesson's step ends where it says.
    const bool ends_here = span.is_shown && (!span.has_model || isinf(player->pause_at));
    const double rounding = is_playing ? player->experiment->run.tick / 2 : 0;
    clock->is_at_end = ends_here && clock->t + rounding >= span.duration;
    if (clock->is_at_end && (is_playing || clock->t > span.duration)) {
        race_clock_play(clock, player, span, false);
        race_clock_seek(clock, player, span, span.duration);
    }
}
