// The cloud: many pendulums whose lower start angles are spread evenly about the scene's.
#pragma once

#include "analysis/simd.h"
#include "scene/scene.h"

#include <stddef.h>

// A time in which the bodies stay the same: from the start, or from a change in mid-swing.
typedef struct {
    double origin; // s
    Pendulum pendulum;
} Epoch;

typedef struct {
    State state;
    double dt; // s
} Member;

// Where a member is, in m from the pivot with y up.
typedef struct {
    float x, y;   // the lower bob
    float vx, vy; // its velocity, m/s
    float elbow_x, elbow_y;
} CloudPoint;

Scene cloud_scene(const Scene *scene, size_t index);

// The step of a member at `state`, s: the one it would take alone, made up to eight times longer
// in a large cloud. It depends on the scene, never on the machine.
double cloud_step(const Scene *scene, const Pendulum *pendulum, State state);

// Moves members from the last whole step before `from` to the last before `to`, both in s since
// the epoch's origin. `closing` goes on to `to` exactly, even if that lies a little back.
void cloud_advance(Simd simd, const Model *model, Member *members, size_t count, double from,
                   double to, bool closing);

// The specks of members that were advanced to `to`. One that blew up is not finite.
void cloud_points(const Bodies *bodies, const Member *members, size_t count, double to,
                  CloudPoint *points);
