// The cloud: many pendulums whose last start angles are spread evenly about the scene's.
#pragma once

#include "physics/lanes.h"
#include "physics/pendulum.h"
#include "scene/scene.h"

#include <stddef.h>
#include <stdint.h>

// A time in which the bodies stay the same: from the start, or from a change in mid-swing.
typedef struct {
    double origin; // s
    Pendulum pendulum;
} Epoch;

// A stretch of one epoch.
typedef struct {
    Epoch epoch;
    double from, to; // s since the epoch's origin
} Segment;

// Some members of a cloud, packed: each is its step (s), then the position and rate of each
// coordinate.
typedef struct {
    double *values; // borrowed
    size_t count;
    int coordinates;
} CloudMembers;

enum { CLOUD_MEMBER_VALUES = 1 + 2 * MAX_COORDINATES }; // at most

// Where a member is, in m from the pivot with y up.
typedef struct {
    float x, y;   // the end of the last body
    float vx, vy; // its velocity, m/s
} CloudPoint;

// The size of their `values`.
size_t cloud_members_bytes(CloudMembers members);

// The members from `first` on, but no more than `most`.
CloudMembers cloud_members_from(CloudMembers members, size_t first, size_t most);

// The step of one member, s.
double cloud_member_step(CloudMembers members, size_t index);
void cloud_set_member_step(CloudMembers members, size_t index, double dt);

// The largest difference in any position between members of the same index, as state_gap. INFINITY
// if one has blown up.
double cloud_largest_difference(Coordinates coordinates, CloudMembers a, CloudMembers b);

// The whole steps of `dt` that a member has taken `t` after the origin of its epoch; both in s.
int64_t cloud_steps_until(double t, double dt);

// The scene of one member.
Scene cloud_scene(const Scene *scene, size_t index);

// The step of a member at `state`, s: the one it would take alone, made up to eight times longer
// in a large cloud, or four under a drive. It depends on the scene, never on the machine.
double cloud_step(const Scene *scene, const Pendulum *pendulum, const State *state);

// Puts the members at their starts. `first` is the index of the first of them in the whole cloud.
void cloud_seed(const Scene *scene, size_t first, CloudMembers members);

// Gives each member its cloud_step, as at the start of an epoch.
void cloud_choose_steps(const Scene *scene, const Pendulum *pendulum, CloudMembers members);

// Moves members from their last whole step before the segment to their last within it. If it
// `ends_epoch`, they go on to its end exactly, even if that lies a little back.
void cloud_advance(Simd simd, const Segment *segment, bool ends_epoch, CloudMembers members);

// The points of members that were advanced through the segment, as places of `pendulum`. That of a
// member that blew up, or that a drive spun beyond its step, is not finite.
void cloud_points(const Pendulum *pendulum, const Segment *segment, CloudMembers members,
                  CloudPoint *points);

// The whole pose of one such member.
Pose cloud_pose(const Pendulum *pendulum, const Segment *segment, CloudMembers members,
                size_t index);
