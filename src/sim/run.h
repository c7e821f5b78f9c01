// A run: the pendulum, its twin and a hidden copy of each, advanced together. Plain data.
//
// The window, the commands and the tests all move it with run_advance, so they agree bit for bit.
#pragma once

#include "base/error.h"
#include "physics/pendulum.h"
#include "scene/scene.h"

#include <stdint.h>

// A hidden check copy runs beside A or B, until it parts from that at its horizon.
typedef enum { ROLE_A, ROLE_B, ROLE_CHECK, ROLE_TWIN_CHECK, ROLE_COUNT } Role;

// What the check copy is, and so what the horizon is worth.
typedef enum {
    HORIZON_ESTIMATED, // RK4 at half the step, where the precise method is absent or too costly
    HORIZON_MEASURED,  // the precise motion
    HORIZON_CAUTIOUS,  // for a precise motion: a second one with more error, so it errs early
} HorizonKind;

#define MAX_SHOWN 2 // A and B

#define RUN_SAMPLE_S 0.01
#define RUN_ENERGY_WARNING 1e-3
#define RUN_MAX_STEPS 1e10

// All that changes in a run. With the run's constants, it is enough to carry on exactly.
typedef struct {
    int64_t ticks; // since `origin`
    double t;      // s
    Motion motions[ROLE_COUNT];
    double energy_error;                    // of A: the largest so far, over the energy scale
    double parted;                          // s, when B first differed by 1°; else INFINITY
    double horizon;                         // s, when A's check copy did; else INFINITY
    double twin_energy_error, twin_horizon; // the same for B, if it has a check copy
    // J: the yardsticks of A's and B's energy errors. A drive raises them to the largest reached.
    double energy_scales[MAX_SHOWN];
} Moment;

// A moment with its readings. Those of B are zero if there is no twin.
typedef struct {
    Moment moment;
    Readings readings[MAX_SHOWN];
} Sample;

typedef struct {
    Pendulum pendulums[ROLE_COUNT];
    int64_t substeps[ROLE_COUNT];      // steps in a tick; 0 for a role that is absent
    double tick;                       // s, the longest of the steps
    double origin;                     // s: zero, or the time of the last change in mid-swing
    double energy_start, energy_scale; // J, of A at the origin
    double twin_energy_start, twin_energy_scale; // J, of B
    double spin_limit;                           // rad/s; past this the motion has blown up
    bool blown_up;                               // `now` is the last moment before that, and stays
    Moment now;
} Run;

// The scene must have passed scene_check. `checked` adds the check copies.
Run run_start(const Scene *scene, bool checked);

// The same for `count` pendulums that are already built: A, and perhaps B.
Run run_start_with(const Pendulum *pendulums, const State *starts, int count, bool checked);

// Takes the scene's masses, lengths and so on in mid-swing: angles and spins carry on, and the
// step and the energy baseline are taken afresh.
void run_change(Run *run, const Scene *scene);

// Takes the check copies away.
void run_drop_checks(Run *run);

// Steps until `now.ticks` reaches `ticks`. False if the motion blew up, as a driven one counts to
// have done once its step no longer follows it.
bool run_advance(Run *run, int64_t ticks);

// Fills the message for a run that blew up, and returns false.
bool run_report_blow_up(const Run *run, Error *error);

// The work of the next tick, in RK4 steps of two bodies.
double run_tick_cost(const Run *run);

// RUN_MAX_STEPS, or fewer if each of its steps costs more.
double run_most_steps(const Run *run);

// Refuses a `duration` (s) that takes too many steps; `option` names it in the message.
bool run_check_length(const Run *run, double duration, const char *option, Error *error);

bool run_is_driven(const Run *run);
bool run_has_twin(const Run *run);

// How many pendulums are shown: A, or A and B. They are the first roles.
Role run_shown_count(const Run *run);

// The distance in phase space between A and B.
double run_separation(const Run *run, const Moment *moment);

// The horizon of A or B, s; INFINITY if it has not come by that moment.
double run_horizon(const Moment *moment, Role role);

// Of A or B. A change in mid-swing can make it an estimate, which it stays until the restart.
HorizonKind run_horizon_kind(const Run *run, Role role);

// Whether A or B, though past its horizon, still shows a motion that could happen.
bool run_is_plausible(const Run *run, const Moment *moment, Role role);

// The tick nearest to time `t` (s).
int64_t run_tick_at(const Run *run, double t);

// The first tick after the present one that is the nearest to a multiple of `every` (s).
int64_t run_next_row(const Run *run, double every);

Sample run_sample(const Run *run, const Moment *moment);
