// A bob whose coordinates are its angle and its distance from the pivot. Near the pivot a tiny
// move turns the angle a long way, so whatever compares or joins two states does it in the plane.
#pragma once

#include "physics/planar.h"
#include "physics/state_data.h"

enum { POLAR_ANGLE, POLAR_LENGTH, POLAR_COORDINATES };

// In axes that a bob's state sets: x points away from the pivot, and y the way the angle grows.
typedef struct {
    Planar place;    // m
    Planar velocity; // m/s
} LocalMotion;

// Away from the pivot, with y up. Exactly upright at ±π, so that a vertical bounce stays vertical.
Planar polar_outward(double angle);

// The components of `vector` along the unit vector `outward`, and a quarter turn on from it.
static inline Planar polar_components(Planar vector, Planar outward) {
    return (Planar){planar_dot(vector, outward), planar_dot(vector, planar_turned(outward))};
}

// The other way.
static inline Planar polar_composed(Planar components, Planar outward) {
    return planar_moved(planar_scaled(outward, components.x), planar_turned(outward), components.y);
}

// In the state's own axes.
static inline LocalMotion polar_local(const State *state) {
    const double length = state->q[POLAR_LENGTH];
    return (LocalMotion){{length, 0}, {state->v[POLAR_LENGTH], length * state->v[POLAR_ANGLE]}};
}

// The angle (rad) of a bob that has gone straight through the pivot: half a turn toward zero.
double polar_opposite(double angle);

// Moves `state` to `motion`, which is in its axes, by at most half a turn. Returns the new outward
// direction in those axes. Every port gets the same bits.
Planar polar_move(State *state, LocalMotion motion);

// Of the bob (m/s², with y up), from the `accelerations` of its coordinates.
Planar polar_acceleration(const State *state, const double *accelerations);

// The place and velocity of `b` less those of `a`, in the axes of `a`.
LocalMotion polar_difference(const State *a, const State *b);

// As state_between.
State polar_between(const State *from, const State *to, double span, double fraction);
