// The one timeline of a recording and its model. From the release on, it is the player's time.
// Before that, and while there is no model, it runs by itself and the player is held.
#pragma once

#include "app/player.h"

// As things stand in this pass.
typedef struct {
    bool is_shown; // the recording's view is
    bool has_model;
    double release, duration; // s
} RaceSpan;

// A zeroed one stands at the start.
typedef struct {
    double t; // s
    bool runs_alone;
    bool plays_alone; // while there is no model, in place of the player's `playing`
    bool is_held;     // by a drag, a blank screen or a picture that is late
    bool is_at_end;
    double wall;     // s, when it was last followed
    uint64_t starts; // of the experiment, likewise
} RaceClock;

// Once a pass. Pauses at the end of the recording. A model that has been changed in mid-swing is
// run again from its release, so that all of its curve is of one pendulum.
void race_clock_follow(RaceClock *clock, Player *player, RaceSpan span, double now);

bool race_clock_is_playing(const RaceClock *clock, const Player *player, RaceSpan span);

// Playing from the end begins again.
void race_clock_play(RaceClock *clock, Player *player, RaceSpan span, bool playing);

void race_clock_seek(RaceClock *clock, Player *player, RaceSpan span, double t);
