// Telling chaos from regular motion by how a neighbour drew away over a finite time. Every limit
// counts in the pendulum's own swings, so the scale of time and of mass makes no difference.
#pragma once

#include "analysis/growth_record.h"
#include "base/text.h"
#include "physics/pendulum.h"

// Over the energy scale. With a larger error, the motion is no longer the one from this start.
#define VERDICT_LARGEST_DRIFT 0.02

typedef enum {
    VERDICT_UNDECIDED,
    VERDICT_REGULAR,
    VERDICT_CHAOTIC,
    VERDICT_TRANSIENT, // chaotic until friction ended that, or let it settle into a drive's rhythm
} Verdict;

// What a measurement showed. Each has one verdict, and most have a remark.
typedef enum {
    FINDING_PENDING,
    FINDING_REGULAR,
    FINDING_AT_REST,   // and stable
    FINDING_ONE_ANGLE, // and no drive
    FINDING_ATTRACTED, // to a motion that repeats with the drive
    FINDING_CHAOS,
    FINDING_DAMPED_CHAOS, // friction has not ended it yet
    FINDING_ENDED_CHAOS,
    FINDING_SETTLED_CHAOS, // under a drive
    // The reasons for being undecided.
    FINDING_BALANCE,
    FINDING_NO_SWING, // it only bounces
    FINDING_FEW_SWINGS,
    FINDING_FEW_CYCLES,
    FINDING_UNCLEAR,
    FINDING_FADING_CHAOS,
    FINDING_PAUSED_CHAOS, // under a drive
    FINDING_STOPPED_EARLY,
    FINDING_STILL_SLOWING,
    FINDING_LARGE_STEP,
    FINDING_COUNT,
} Finding;

typedef struct {
    Finding finding;
    double chaos_end;      // s; NaN unless the verdict is VERDICT_TRANSIENT
    double chaos_exponent; // 1/s, until then
} Judgement;

// How briskly the pendulum moves from this start, rad/s. With neither gravity nor spin nor
// torque, it is the rate of the drive, or else 1.
double verdict_pace(const Pendulum *pendulum, const State *start);

// The exponent above which a measurement over `duration` (s) shows chaos, 1/s.
double verdict_threshold(double pace, double duration);

// Judges the motion from `start` to `end`. The record's distances weigh rates by the pace.
Judgement verdict_judge(const Pendulum *pendulum, const State *start, const State *end,
                        const GrowthRecord *record);

Verdict verdict_of_finding(Finding finding);
bool verdict_needs_more_time(Finding finding);
const char *verdict_name(Verdict verdict);

// What the verdict alone does not say, as a clause; empty if nothing. `pace` is in rad/s.
Text verdict_remark(Judgement judgement, double pace);
