// Any pendulum: a constant description, a changing motion, and the functions that its system
// supplies to move and measure it. All are plain data, so a copy carries on bit for bit.
#pragma once

#include "physics/bodies.h"
#include "physics/drive.h"
#include "physics/energy.h"
#include "physics/methods/data.h"
#include "physics/systems/data.h"

#include <stddef.h>

// What code outside the systems may ask of a pendulum, in place of its name. A set is `unsigned`.
typedef enum {
    TRAIT_EVENTS = 1U << 0U,  // strikes or a release, which only RK4 can locate
    TRAIT_MODES = 1U << 1U,   // it can hang at rest, and has `modes`
    TRAIT_CHAOS = 1U << 2U,   // it swings freely enough for chaos, and has `tangent`
    TRAIT_SECTION = 1U << 3U, // it has `section`
    TRAIT_FLIPS = 1U << 4U,   // its first two coordinates are angles that can pass the top
    TRAIT_MIRROR = 1U << 5U,  // a mirrored start gives the mirrored motion, to the last bit
    TRAIT_DRIVE = 1U << 6U,   // a drive can act on it. One that does takes TRAIT_MIRROR away
    TRAIT_PRECISE = 1U << 7U, // its equations are those that the precise method follows
    TRAIT_TAYLOR = 1U << 8U,  // methods/taylor can move it. A drive takes this away too
} Trait;

// Typical sizes, against which thresholds and costs are judged.
typedef struct {
    double potential;        // J
    double lowest_potential; // J; below zero if it is top-heavy
    double flip_energy;      // J: with less, no body can pass the top
    double inertia;          // kg·m²
    double swing_rate;       // rad/s, of the quicker small swings
} Scales;

typedef struct SystemType SystemType;

typedef struct Pendulum {
    const SystemType *system;
    Bodies bodies;
    Drive drive;
    SystemConstants constants;
    // Set by pendulum_prepare.
    Coordinates coordinates;
    Scales scales;
    unsigned traits;
    // Set by method_prepare.
    Method method;
    double dt; // s, the step that is really taken
    union {
        Propagator propagator;
        PreciseModel precise;
    };
} Pendulum;

// All that changes. It starts as a state, with zeros for the rest.
typedef struct {
    State state;
    double heat, work; // J so far: kinetic + potential + heat − work stays the same
    Particles particles;
    SystemMemory memory;
    PreciseMotion precise;
} Motion;

typedef struct {
    double accelerations[MAX_COORDINATES]; // rad/s² or m/s²
    double heating, power;                 // W: the rates of heat and of work
} Rates;

// What tables and plots show of one moment. Entries past the bodies or coordinates are zero.
typedef struct {
    Pose pose;
    int attached; // how many of the bodies are still on their hinges
    Energy energy;
    double accelerations[MAX_COORDINATES]; // rad/s² or m/s²; a strike has none
    double momenta[MAX_COORDINATES];       // J·s or N·s
    double forces[MAX_COORDINATES];        // N·m or N, gravity's generalized forces
    double tensions[MAX_BODIES];           // N along each body at its joint, positive when it pulls
} Readings;

// The strikes that a motion has made.
typedef struct {
    int64_t count;
    double last_speed; // rad/s
} StrikeCount;

struct LaneKernels;      // physics/lanes.h
struct Modes;            // physics/modes.h
struct SectionGeometry;  // physics/section.h
struct TangentEquations; // physics/tangent.h

// A system's physics. Times are in s since the start of the run.
struct SystemType {
    unsigned traits;
    size_t memory_size; // of its member of SystemMemory; 0 if it has none

    // Sets the coordinates, the scales and any constants that follow from the bodies.
    void (*prepare)(Pendulum *pendulum);
    // The equations of motion, between events. Sets the entries of its coordinates.
    void (*rates)(const Pendulum *pendulum, const State *state, double t, Rates *rates);
    // method_begin and method_step, unless it has events or a memory to keep.
    void (*begin)(const Pendulum *pendulum, Motion *motion, double t);
    void (*step)(const Pendulum *pendulum, Motion *motion, double t);
    // As the functions pendulum_NAME below.
    double (*auto_step)(const Pendulum *pendulum, const State *state);
    double (*energy_scale)(const Pendulum *pendulum, const State *state);
    Energy (*energy)(const Pendulum *pendulum, const Motion *motion);
    void (*pose)(const Pendulum *pendulum, const Motion *motion, double t, Pose *pose);
    void (*read)(const Pendulum *pendulum, const Motion *motion, double t, Readings *readings);

    // Each of the rest may be NULL.
    // A faster rk4_advance, which must give the same bits. Polar coordinates need
    // a step of their own instead.
    EnergyFlow (*rk4)(const Pendulum *pendulum, State *state, double t, double dt);
    // The same for many pendulums at once. Without them, lanes are stepped one by one.
    const struct LaneKernels *kernels;
    // For a system whose energy is better parted some other way than potential, kinetic and heat.
    EnergyParts (*energy_parts)(const Pendulum *pendulum, const Motion *motion, double t);
    // For a system that strikes, which makes heat and a sound.
    StrikeCount (*strikes)(const Motion *motion);
    // For a system whose swings of any size have a known period, s.
    double (*exact_period)(const Pendulum *pendulum, const State *state);
    void (*modes)(const Pendulum *pendulum, struct Modes *modes);
    const struct TangentEquations *tangent;
    const struct SectionGeometry *section;
};

// Completes a pendulum whose system, bodies and own constants are set. It has no step yet.
void pendulum_prepare(Pendulum *pendulum);

// Whether it has every one of `traits`.
bool pendulum_has(const Pendulum *pendulum, unsigned traits);

// Whether its one body stretches, so that its coordinates are those of physics/polar.h.
bool pendulum_has_length(const Pendulum *pendulum);

// Its bodies, as long as they are at `state`.
Bodies pendulum_bodies_at(const Pendulum *pendulum, const State *state);

// The step for `dt = auto`, s: 1 ms, halved until it resolves the fastest motion from `state`.
double pendulum_auto_step(const Pendulum *pendulum, const State *state);

// Whether a drive has spun it up so far, or is itself so fast, that steps of `dt` (s) cannot
// follow. Never without a drive.
bool pendulum_outruns_step(const Pendulum *pendulum, const State *state, double dt);

// That step for a motion in which nothing changes faster than `rate` (1/s).
double pendulum_step_for_rate(double rate);

// Readies `motion`, whose state is set, for a start or for changed values at time `t` (s).
void pendulum_begin(const Pendulum *pendulum, Motion *motion, double t);

// Takes one step of `pendulum->dt` from time `t` (s).
void pendulum_step(const Pendulum *pendulum, Motion *motion, double t);

Energy pendulum_energy(const Pendulum *pendulum, const Motion *motion);

// The same, for a motion that starts from `state`.
Energy pendulum_start_energy(const Pendulum *pendulum, const State *state);

// The energy above the lowest possible, J: the yardstick of energy errors. Never zero.
double pendulum_energy_scale(const Pendulum *pendulum, const State *state);

// Whether friction or strikes turn some of its energy into heat as it swings.
bool pendulum_makes_heat(const Pendulum *pendulum);

// In the four below, the state may be one interpolated between steps, with `t` (s) to match.
Readings pendulum_read(const Pendulum *pendulum, const Motion *motion, double t);

// Quicker than pendulum_read. Sets the entries of the bodies that there are, and no others.
void pendulum_pose(const Pendulum *pendulum, const Motion *motion, double t, Pose *pose);

// In SI units. Angles are not wrapped.
double pendulum_variable(const Pendulum *pendulum, const Motion *motion, double t,
                         Variable variable);

EnergyParts pendulum_energy_parts(const Pendulum *pendulum, const Motion *motion, double t);

// Of each body's centre of mass, m/s², given the `readings` of that motion.
void pendulum_centre_accelerations(const Pendulum *pendulum, const Motion *motion,
                                   const Readings *readings, Planar *accelerations);
