// The Poincaré section at θ1 = 0 with ω1 > 0. Item 0 is the scene's own orbit; the others start
// on the section, at the same energy.
#pragma once

#include "analysis/results.h"

// A mark's values: rad within ±π, rad/s and J·s.
typedef enum { SECTION_THETA2, SECTION_OMEGA2, SECTION_P2 } SectionValue;

#define SECTION_DURATION 500 // s, for `duration = auto`

extern const Instrument section_instrument;

// The part of the plane of θ2 and p2 that a scene's energy allows.
typedef struct {
    Model model;
    double energy; // J
    double reach;  // rad: the largest |θ2|, up to π. 0 if the section is out of reach
} Shell;

Shell section_shell(const Scene *scene);

// The largest |p2| at this θ2, J·s; 0 beyond the reach.
double section_limit(const Shell *shell, double theta2);

// Moves the scene's start to a point of the section, at its energy. False outside the boundary.
bool section_start_at(Scene *scene, double theta2, double p2);

// Moves the scene's start to one with this energy (J): straight and at rest if that can have it,
// and otherwise thrown from hanging.
void section_start_with(Scene *scene, double energy);

// The scene of one orbit.
Scene section_scene(const Scene *scene, size_t orbit);

DataPoint section_mark(const Model *model, State state, double t);
