#include "analysis/cloud.h"

#include "analysis/lanes.h"
#include "analysis/plan.h"
#include "physics/methods/method.h"
#include "scene/scene_build.h"

#include <math.h>

// The step is doubled while the cloud needs more steps of cost 1 than this for a second of motion.
#define STEPS_A_SECOND 1e7
#define LONGEST_IN_AUTO_STEPS 8
// A drive may use up all that the automatic step allows for, and more.
#define LONGEST_DRIVEN_IN_AUTO_STEPS 4
// rad of a drive's cycle, or of the quicker small swings, which then lose a millionth of their
// energy in each step.
#define LONGEST_IN_PHASE 0.2

// In steps. It keeps a time that is a whole number of them from rounding down.
#define MARGIN 1e-4

// The layout of one member in CloudMembers.
typedef struct {
    double dt; // s
    struct {
        double q, v;
    } of[];
} Member;

static size_t values_in_member(int coordinates) {
    return 1 + 2 * (size_t)coordinates;
}

size_t cloud_members_bytes(CloudMembers members) {
    return members.count * values_in_member(members.coordinates) * sizeof(double);
}

static Member *member_at(CloudMembers members, size_t index) {
    return (Member *)(members.values + index * values_in_member(members.coordinates));
}

double cloud_member_step(CloudMembers members, size_t index) {
    return member_at(members, index)->dt;
}

void cloud_set_member_step(CloudMembers members, size_t index, double dt) {
    member_at(members, index)->dt = dt;
}

// Sets the entries of the coordinates in use: the member's state, carried on at its present rates
// for `ahead` seconds.
static void read_member(const Member *member, int coordinates, double ahead, State *state) {
    for (int i = 0; i < coordinates; i++) {
        state->q[i] = member->of[i].q + ahead * member->of[i].v;
        state->v[i] = member->of[i].v;
    }
}

static double difference_of(Coordinates coordinates, const Member *a, const Member *b) {
    if (coordinates.polar_radius > 0) {
        State states[2] = {0};
        read_member(a, coordinates.count, 0, &states[0]);
        read_member(b, coordinates.count, 0, &states[1]);
        return state_gap(coordinates, &states[0], &states[1]);
    }
    double largest = 0;
    for (int i = 0; i < coordinates.count; i++) {
        const double difference = fabs(a->of[i].q - b->of[i].q);
        if (isnan(difference) || difference > largest) {
            largest = difference;
        }
    }
    return largest;
}

double cloud_largest_difference(Coordinates coordinates, CloudMembers a, CloudMembers b) {
    double largest = 0;
    for (size_t index = 0; index < a.count; index++) {
        const double difference =
            difference_of(coordinates, member_at(a, index), member_at(b, index));
        if (isnan(difference)) {
            return INFINITY;
        }
        if (difference > largest) {
            largest = difference;
        }
    }
    return largest;
}

Scene cloud_scene(const Scene *scene, size_t index) {
    Scene own = *scene;
    if (scene->cloud > 1) {
        const int last = scene_build_body_count(scene) - 1;
        own.theta[last] += scene->spread * ((double)index / (scene->cloud - 1) - 0.5);
    }
    return own;
}

double cloud_step(const Scene *scene, const Pendulum *pendulum, const State *state) {
    const double automatic = pendulum_auto_step(pendulum, state);
    double dt = pendulum->dt;
    if (isnan(scene->dt)) {
        dt = method_row(pendulum->method)->step_share * automatic;
    }
    const bool is_driven = drive_acts(&pendulum->drive);
    const double most = is_driven ? LONGEST_DRIVEN_IN_AUTO_STEPS : LONGEST_IN_AUTO_STEPS;
    const double rate = fmax(pendulum->scales.swing_rate, is_driven ? pendulum->drive.rate : 0);
    const double longest = fmin(most * automatic, LONGEST_IN_PHASE / rate);
    while (scene->cloud * plan_lane_cost(pendulum) / dt > STEPS_A_SECOND && 2 * dt <= longest) {
        dt *= 2;
    }
    return dt;
}

void cloud_seed(const Scene *scene, size_t first, CloudMembers members) {
    for (size_t index = 0; index < members.count; index++) {
        const Scene own = cloud_scene(scene, first + index);
        const State start = scene_build_start(&own);
        Member *member = member_at(members, index);
        for (int i = 0; i < members.coordinates; i++) {
            member->of[i].q = start.q[i];
            member->of[i].v = start.v[i];
        }
    }
}

void cloud_choose_steps(const Scene *scene, const Pendulum *pendulum, CloudMembers members) {
    State state = {0};
    for (size_t index = 0; index < members.count; index++) {
        Member *member = member_at(members, index);
        read_member(member, members.coordinates, 0, &state);
        member->dt = cloud_step(scene, pendulum, &state);
    }
}

int64_t cloud_steps_until(double t, double dt) {
    return (int64_t)(t / dt + MARGIN);
}

// Makes the stepping stop when a member of a driven cloud turns too far in one of its steps.
static void bound_spins(Lanes *lanes, CloudMembers group) {
    Bounds open;
    lanes_open_bounds(&open, group.coordinates);
    for (size_t lane = 0; lane < group.count; lane++) {
        lanes_bound(lanes, (int)lane, &open);
        lanes_bound_spins(lanes, (int)lane, member_at(group, lane)->dt);
    }
}

// A member that has outrun its step becomes NaN for good. True if this one has.
static bool drop_if_outrun(Lanes *lanes, int lane, double dt) {
    State state = {0};
    lanes_read(lanes, &lanes->now, lane, &state);
    if (!pendulum_outruns_step(lanes->pendulums[lane], &state, dt)) {
        return false;
    }
    for (int i = 0; i < lanes->coordinates; i++) {
        lanes->now.q[i][lane] = NAN;
        lanes->now.v[i][lane] = NAN;
    }
    return true;
}

// Takes each lane's own number of steps. Those that are done hold still while the others go on.
static void take_steps(Lanes *lanes, CloudMembers group, int64_t *steps_left) {
    const int count = (int)group.count;
    const bool is_driven = drive_acts(&lanes->pendulums[0]->drive);
    for (;;) {
        int64_t fewest = INT32_MAX;
        bool moving = false;
        for (int lane = 0; lane < count; lane++) {
            if (steps_left[lane] <= 0) {
                lanes->dt[lane] = 0;
                continue;
            }
            moving = true;
            if (steps_left[lane] < fewest) {
                fewest = steps_left[lane];
            }
        }
        if (!moving) {
            return;
        }
        const int taken = lanes_advance(lanes, count, (int)fewest);
        for (int lane = 0; lane < count; lane++) {
            steps_left[lane] -= taken;
            if (is_driven && lanes_is_out_of_bounds(lanes, lane) &&
                drop_if_outrun(lanes, lane, member_at(group, (size_t)lane)->dt)) {
                steps_left[lane] = 0;
            }
        }
    }
}

static void take_whole_steps(Lanes *lanes, const Segment *segment, CloudMembers group) {
    int64_t steps_left[LANE_COUNT];
    double dt = 0;
    int64_t first = 0;
    int64_t last = 0;
    for (size_t lane = 0; lane < group.count; lane++) {
        // Neighbours mostly share their step, which spares the divisions.
        if (member_at(group, lane)->dt != dt) {
            dt = member_at(group, lane)->dt;
            first = cloud_steps_until(segment->from, dt);
            last = cloud_steps_until(segment->to, dt);
        }
        lanes->dt[lane] = dt;
        lanes->origin[lane] = segment->epoch.origin;
        lanes->steps[lane] = (double)first;
        steps_left[lane] = last - first;
    }
    take_steps(lanes, group, steps_left);
}

// From the last whole step to the segment's end, in equal steps no longer than the member's own.
static void step_to_end(Lanes *lanes, const Segment *segment, CloudMembers group) {
    int64_t steps_left[LANE_COUNT];
    for (size_t lane = 0; lane < group.count; lane++) {
        const double dt = member_at(group, lane)->dt;
        const double reached = (double)cloud_steps_until(fmax(segment->from, segment->to), dt) * dt;
        const double rest = segment->to - reached;
        const double steps = ceil(fabs(rest) / dt - MARGIN);
        lanes->dt[lane] = rest / fmax(1, steps);
        lanes->origin[lane] = segment->epoch.origin + reached;
        lanes->steps[lane] = 0;
        steps_left[lane] = (int64_t)steps;
    }
    take_steps(lanes, group, steps_left);
}

static void copy_to_lanes(Lanes *lanes, CloudMembers group) {
    for (int i = 0; i < group.coordinates; i++) {
        for (size_t lane = 0; lane < group.count; lane++) {
            lanes->now.q[i][lane] = member_at(group, lane)->of[i].q;
            lanes->now.v[i][lane] = member_at(group, lane)->of[i].v;
        }
    }
}

static void copy_from_lanes(const Lanes *lanes, CloudMembers group) {
    for (int i = 0; i < group.coordinates; i++) {
        for (size_t lane = 0; lane < group.count; lane++) {
            member_at(group, lane)->of[i].q = lanes->now.q[i][lane];
            member_at(group, lane)->of[i].v = lanes->now.v[i][lane];
        }
    }
}

CloudMembers cloud_members_from(CloudMembers members, size_t first, size_t most) {
    const size_t rest = members.count - first;
    members.values += first * values_in_member(members.coordinates);
    members.count = rest < most ? rest : most;
    return members;
}

void cloud_advance(Simd simd, const Segment *segment, bool ends_epoch, CloudMembers members) {
    State parked = {0};
    read_member(member_at(members, 0), members.coordinates, 0, &parked);
    Lanes lanes;
    lanes_init(&lanes, simd, &segment->epoch.pendulum, &parked);
    for (size_t first = 0; first < members.count; first += LANE_COUNT) {
        const CloudMembers group = cloud_members_from(members, first, LANE_COUNT);
        copy_to_lanes(&lanes, group);
        if (drive_acts(&segment->epoch.pendulum.drive)) {
            bound_spins(&lanes, group);
        }
        take_whole_steps(&lanes, segment, group);
        if (ends_epoch) {
            step_to_end(&lanes, segment, group);
        }
        copy_from_lanes(&lanes, group);
    }
}

void cloud_points(const Pendulum *pendulum, const Segment *segment, CloudMembers members,
                  CloudPoint *points) {
    const int last = pendulum->bodies.count - 1;
    const double t = segment->epoch.origin + segment->to;
    Motion motion = {0};
    Pose pose;
    double dt = 0;
    double past_step = 0; // s from the member's last whole step to the segment's end
    for (size_t index = 0; index < members.count; index++) {
        const Member *member = member_at(members, index);
        if (member->dt != dt) {
            dt = member->dt;
            past_step = segment->to - (double)cloud_steps_until(segment->to, dt) * dt;
        }
        read_member(member, members.coordinates, past_step, &motion.state);
        pendulum_pose(pendulum, &motion, t, &pose);
        points[index] = (CloudPoint){.x = (float)pose.place[last].x,
                                     .y = (float)pose.place[last].y,
                                     .vx = (float)pose.velocity[last].x,
                                     .vy = (float)pose.velocity[last].y};
    }
}

Pose cloud_pose(const Pendulum *pendulum, const Segment *segment, CloudMembers members,
                size_t index) {
    const Member *member = member_at(members, index);
    const double stepped = (double)cloud_steps_until(segment->to, member->dt) * member->dt;
    Motion motion = {0};
    Pose pose = {0};
    read_member(member, members.coordinates, segment->to - stepped, &motion.state);
    pendulum_pose(pendulum, &motion, segment->epoch.origin + segment->to, &pose);
    return pose;
}
