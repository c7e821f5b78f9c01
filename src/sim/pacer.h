// Keeps the pendulum and its cloud at one time. It shows no time that the cloud has not reached,
// and slows the clock until the cloud seldom has to be waited for.
#pragma once

#include <stdbool.h>

// What a frame finds. All in s.
typedef struct {
    double wall;
    double clock; // the simulated time that is due
    double shown; // by the frame before
    double cloud; // the time of its picture; NAN if it has none that suits the run
} PacerFrame;

typedef struct {
    double share;                 // of the chosen speed, while the clock runs
    double wall;                  // s, of the last frame
    double awaited, awaited_from; // s: a time of the clock, and the wall time at which it was due
    double slowed_at;             // s, wall clock
    double least_share;           // to which the present wait may lower it
    bool waiting;                 // the clock stands
} Pacer;

// At full speed.
Pacer pacer_start(void);

// After a pause, a restart or a rewind. The share stays, as the machine is no faster for them.
void pacer_resume(Pacer *pacer, double wall);

// Returns the time to show, s.
double pacer_follow(Pacer *pacer, PacerFrame frame);

// The share of the chosen speed at which the clock is to run until the next frame.
double pacer_clock_share(const Pacer *pacer);
