#include "analysis/cloud_check.h"

#include "base/util.h"

#include <string.h>

// A member's error grows as one over its distance from a start that ends in a balance, so the worst
// of n times as many is typically n times worse. This factor allows for unlucky samples.
#define SAMPLE_MARGIN 30

// Without a spread, all members are the same.
static size_t distinct_members(const Scene *scene) {
    return scene->spread > 0 ? (size_t)scene->cloud : 1;
}

static size_t checked_members(const Scene *scene) {
    const size_t distinct = distinct_members(scene);
    return distinct < CLOUD_CHECKED ? distinct : CLOUD_CHECKED;
}

size_t cloud_check_count(const Scene *scene) {
    return (checked_members(scene) + LANE_COUNT - 1) / LANE_COUNT;
}

static CloudMembers members_of(const CloudCheck *check, double *values) {
    return (CloudMembers){
        .values = values, .count = check->count, .coordinates = check->coordinates};
}

void cloud_check_seed(CloudCheck *check, const Scene *scene, int coordinates, size_t index) {
    const size_t distinct = distinct_members(scene);
    const size_t checked = checked_members(scene);
    const size_t first = index * LANE_COUNT;
    const double share = (double)checked / (double)distinct;
    *check = (CloudCheck){.count = checked - first < LANE_COUNT ? checked - first : LANE_COUNT,
                          .coordinates = coordinates,
                          .doubtful_error = radians(share < 1 ? share / SAMPLE_MARGIN : 1),
                          .trust = {INFINITY, INFINITY}};
    const CloudMembers own = members_of(check, check->own);
    for (size_t i = 0; i < check->count; i++) {
        // Evenly, from the first member to the last.
        const size_t member = checked > 1 ? (first + i) * (distinct - 1) / (checked - 1) : 0;
        cloud_seed(scene, member, cloud_members_from(own, i, 1));
    }
    memcpy(check->half, check->own, sizeof check->half);
}

void cloud_check_choose_steps(CloudCheck *check, const Scene *scene, const Pendulum *pendulum) {
    const CloudMembers own = members_of(check, check->own);
    const CloudMembers half = members_of(check, check->half);
    cloud_choose_steps(scene, pendulum, own);
    check->ticks = 0;
    check->tick = 0;
    for (size_t i = 0; i < check->count; i++) {
        const double dt = cloud_member_step(own, i);
        cloud_set_member_step(half, i, dt / 2);
        check->tick = fmax(check->tick, dt);
    }
}

// While its members are within 1° of each other, those between them move and err as they do.
static bool has_spread(Coordinates coordinates, CloudMembers members) {
    const CloudMembers first = cloud_members_from(members, 0, 1);
    for (size_t i = 1; i < members.count; i++) {
        if (cloud_largest_difference(coordinates, first, cloud_members_from(members, i, 1)) >=
            radians(1)) {
            return true;
        }
    }
    return false;
}

// From the present tick to `to` (s since the epoch's origin), and compares the copies there.
static void advance_both(CloudCheck *check, Simd simd, Segment *segment, double to,
                         bool ends_epoch) {
    const CloudMembers own = members_of(check, check->own);
    const CloudMembers half = members_of(check, check->half);
    segment->from = (double)check->ticks * check->tick;
    segment->to = to;
    cloud_advance(simd, segment, ends_epoch, own);
    cloud_advance(simd, segment, ends_epoch, half);

    const Coordinates coordinates = segment->epoch.pendulum.coordinates;
    const double error = cloud_largest_difference(coordinates, own, half);
    const double t = segment->epoch.origin + to;
    if (error >= radians(1)) {
        check->trust = (CloudTrust){.doubt = fmin(check->trust.doubt, t), .horizon = t};
    } else if (isinf(check->trust.doubt) && error >= check->doubtful_error &&
               has_spread(coordinates, own)) {
        check->trust.doubt = t;
    }
}

void cloud_check_advance(CloudCheck *check, Simd simd, const Segment *segment, bool ends_epoch) {
    Segment part = *segment;
    const int64_t last = cloud_steps_until(segment->to, check->tick);
    while (check->ticks < last && isinf(check->trust.horizon)) {
        advance_both(check, simd, &part, (double)(check->ticks + 1) * check->tick, false);
        check->ticks++;
    }
    if (ends_epoch && isinf(check->trust.horizon)) {
        advance_both(check, simd, &part, segment->to, true);
    }
}

CloudTrust cloud_check_earlier(CloudTrust a, CloudTrust b) {
    return (CloudTrust){.doubt = fmin(a.doubt, b.doubt), .horizon = fmin(a.horizon, b.horizon)};
}
