// The Poincaré section: the second coordinate wherever the first passes the bottom going forward.
//
// A series is one orbit. The first is the scene's own; the others start on the section, at the same
// energy. Every scene and pendulum here must have TRAIT_SECTION.
#pragma once

#include "analysis/results.h"

#define SECTION_DURATION 500 // s, for `duration = auto`

// The coordinate that is watched for crossings, and the one that is plotted.
enum { SECTION_WATCHED = 0, SECTION_PLOTTED = 1 };

// A point's values, of the plotted coordinate in SI units. An angle is within ±π.
typedef enum { SECTION_POSITION, SECTION_RATE, SECTION_MOMENTUM, SECTION_VALUES } SectionValue;

extern const Instrument section_instrument;

// The part of the plane of position and momentum that a scene's energy allows.
typedef struct {
    Pendulum pendulum; // without a step
    double energy;     // J
    double rest;       // the position of least energy
    double reach;      // how far the position can rise above that; 0 if the section is out of reach
    double low;        // the least position: as far below, unless a length would end first
} EnergyShell;

EnergyShell section_shell(const Scene *scene);

// The largest size of the momentum at this position; 0 beyond the reach.
double section_limit(const EnergyShell *shell, double position);

// An energy (J) well past that at which the pendulum whirls: the top of the range worth offering.
double section_highest_energy(const Pendulum *pendulum);

// Moves the scene's start to a point of the section, at its energy. False outside the boundary.
bool section_start_at(Scene *scene, double position, double momentum);

// Moves the scene's start to one with this energy (J), as simple a one as its system knows.
void section_start_with(Scene *scene, double energy);

// The scene of one orbit.
Scene section_scene(const Scene *scene, size_t orbit);

// Whether `state` is exactly on the section, as after section_start_at.
bool section_contains(const State *state);

// The point of a state that is on the section at time `t` (s).
DataPoint section_point(const Pendulum *pendulum, const State *state, double t);

// Finds a crossing on the cubic between two nearby states of a motion, at the times `from_t` and
// `to_t` (s). False if there is none.
bool section_crossing_between(const Pendulum *pendulum, const State *from, double from_t,
                              const State *to, double to_t, DataPoint *crossing);
