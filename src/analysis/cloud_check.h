// Finds how long a cloud shows true motions, by running some of its members again at half the step.
#pragma once

#include "analysis/cloud.h"

#include <stdint.h>

// A check follows LANE_COUNT members at most, and a cloud has at most this many checks.
enum { CLOUD_CHECKS = 16, CLOUD_CHECKED = CLOUD_CHECKS * LANE_COUNT };

// Times in s, or INFINITY while they have not come.
typedef struct {
    double doubt;   // from here on, a member that is not checked may be 1° off
    double horizon; // a checked member is 1° off; never before `doubt`
} CloudTrust;

// Plain data.
typedef struct {
    size_t count;
    int coordinates;
    double own[LANE_COUNT * CLOUD_MEMBER_VALUES];  // copies of the members
    double half[LANE_COUNT * CLOUD_MEMBER_VALUES]; // the same at half the step
    double tick;                                   // s, the longest of the members' steps
    int64_t ticks;                                 // since the epoch's origin
    double doubtful_error;                         // rad
    CloudTrust trust;
} CloudCheck;

// How many checks the scene's cloud has.
size_t cloud_check_count(const Scene *scene);

// Puts the members of check number `index` at their starts.
void cloud_check_seed(CloudCheck *check, const Scene *scene, int coordinates, size_t index);

// As cloud_choose_steps and cloud_advance. The result does not depend on how an epoch is divided
// into segments.
void cloud_check_choose_steps(CloudCheck *check, const Scene *scene, const Pendulum *pendulum);
void cloud_check_advance(CloudCheck *check, Simd simd, const Segment *segment, bool ends_epoch);

// The earlier of each time.
CloudTrust cloud_check_earlier(CloudTrust a, CloudTrust b);
