#include "sim/workers/cloud_scheduler.h"

#include "analysis/plan.h"
#include "base/memory.h"
#include "base/util.h"
#include "scene/scene_build.h"
#include "sim/workers/cloud_job.h"

#include <stdlib.h>

#define CHECKPOINT_BYTES 1e8 // in all, for going back in time without starting over
#define FIRST_CHECKPOINT_S 0.5
#define ROUND_STEPS 4e6 // in a window, so that a cloud that lags is still seen to move
#define CHUNK_STEPS 5e5 // so that a round is cancelled promptly
#define INSTANT_S 1e-9

// A moment of the cloud.
typedef struct {
    size_t epoch;
    double since; // s after the epoch's origin
    double t;     // s
} CloudTime;

struct CloudScheduler {
    WorkerPool *pool;
    Job *job;
    CloudJob *cloud;
    bool running;
    double round_steps; // the most in a round

    Epoch *epochs;
    size_t epoch_count, epoch_capacity;
    Scene last_scene; // of the last epoch

    CloudTime members_at; // once the round under way is done
    bool members_invalid; // not yet seeded, or past a rewind or a change
    bool points_invalid;  // the bodies have changed since the points were placed

    CloudTime checkpoints[CLOUD_JOB_CHECKPOINTS];
    int checkpoint_count, checkpoint_limit;
    double checkpoint_every; // s

    CloudTrust trust;      // what the rounds have found that no change has undone
    double shown_at_round; // s, the shown time when the last round started
    CloudPoint *points;
    CloudPose poses[CLOUD_POSES];
    CloudPicture picture;
};

CloudScheduler *cloud_scheduler_create(WorkerPool *pool, const Scene *scene, Error *error) {
    Simd simd;
    if (!simd_choose(&simd, error) || !plan_check_method(scene, "the cloud", error)) {
        return NULL;
    }
    const State start = scene_build_start(scene);
    const Pendulum pendulum = scene_build_pendulum(scene, &start);
    CloudJob *cloud = cloud_job_create(scene, pendulum.coordinates.count, simd);
    const double affordable = CHECKPOINT_BYTES / (double)cloud_job_state_bytes(cloud);

    CloudScheduler *scheduler = memory_zeroed(1, sizeof *scheduler);
    scheduler->pool = pool;
    scheduler->cloud = cloud;
    scheduler->job = worker_pool_add(pool, cloud_job_spec(cloud));
    scheduler->members_invalid = true;
    scheduler->checkpoint_limit = (int)clamp(affordable, 2, CLOUD_JOB_CHECKPOINTS);
    scheduler->checkpoint_every = FIRST_CHECKPOINT_S;
    scheduler->points = memory_zeroed(cloud->members.count, sizeof(CloudPoint));
    scheduler->trust = (CloudTrust){INFINITY, INFINITY};
    scheduler->picture.trust = scheduler->trust;
    scheduler->picture.dt = cloud_step(scene, &pendulum, &start);
    return scheduler;
}

void cloud_scheduler_destroy(CloudScheduler *scheduler) {
    if (scheduler) {
        worker_pool_drop(scheduler->pool, scheduler->job);
        free(scheduler->epochs);
        free(scheduler->points);
        free(scheduler);
    }
}

bool cloud_scheduler_same(const Scene *a, const Scene *b) {
    return !keys_differ(a, b, AFFECTS_SYSTEM | AFFECTS_START | AFFECTS_STEPPING | AFFECTS_CLOUD);
}

static bool is_last_epoch(const CloudScheduler *scheduler, const Scene *scene,
                          const Pendulum *pendulum, double origin) {
    if (scheduler->epoch_count == 0) {
        return false;
    }
    const Epoch *last = &scheduler->epochs[scheduler->epoch_count - 1];
    return last->origin == origin && last->pendulum.dt == pendulum->dt &&
           last->pendulum.drive.shift == pendulum->drive.shift &&
           !keys_differ(&scheduler->last_scene, scene, AFFECTS_BODIES);
}

static double unless_after(double t, double origin) {
    return t > origin ? INFINITY : t;
}

// Makes this the last epoch, and forgets the epochs, checkpoints and findings from its origin on.
static void note_epoch(CloudScheduler *scheduler, const Scene *scene, const Pendulum *pendulum,
                       double origin) {
    if (is_last_epoch(scheduler, scene, pendulum, origin)) {
        return;
    }
    size_t kept = scheduler->epoch_count;
    while (kept > 0 && scheduler->epochs[kept - 1].origin >= origin) {
        kept--;
    }
    scheduler->epochs =
        memory_reserve(scheduler->epochs, &scheduler->epoch_capacity, kept + 1, sizeof(Epoch));
    scheduler->epochs[kept] = (Epoch){.origin = origin, .pendulum = *pendulum};
    scheduler->epoch_count = kept + 1;
    scheduler->last_scene = *scene;
    scheduler->points_invalid = true;
    scheduler->trust = (CloudTrust){.doubt = unless_after(scheduler->trust.doubt, origin),
                                    .horizon = unless_after(scheduler->trust.horizon, origin)};
    // Members that ran only a frame past the change can step back to it.
    if (scheduler->members_at.epoch >= kept ||
        scheduler->members_at.t > origin + CLOUD_REACH_S + INSTANT_S) {
        scheduler->members_invalid = true;
    }
    while (scheduler->checkpoint_count > 0 &&
           scheduler->checkpoints[scheduler->checkpoint_count - 1].t >= origin) {
        scheduler->checkpoint_count--;
    }
}

// Begins the round at the last checkpoint up to `t`, if the members are invalid or that is nearer.
static void plan_beginning(CloudScheduler *scheduler, CloudRound *round, double t) {
    int last = scheduler->checkpoint_count - 1;
    while (last >= 0 && scheduler->checkpoints[last].t > t) {
        last--;
    }
    if (last >= 0 &&
        (scheduler->members_invalid || scheduler->checkpoints[last].t > scheduler->members_at.t)) {
        round->from_checkpoint = scheduler->cloud->checkpoints[last];
        scheduler->members_at = scheduler->checkpoints[last];
    } else if (scheduler->members_invalid) {
        round->from_start = true;
        scheduler->members_at = (CloudTime){0};
    }
}

// Adds the segment that takes the members to `t` (s), within their present epoch.
static void add_segment(CloudScheduler *scheduler, CloudRound *round, double t) {
    CloudTime *at = &scheduler->members_at;
    const Epoch *epoch = &scheduler->epochs[at->epoch];
    const double since = t - epoch->origin;
    round->segments[round->segment_count++] =
        (Segment){.epoch = *epoch, .from = at->since, .to = since};
    at->since = since;
    at->t = t;
}

// When the members' present epoch ends, s.
static double next_change(const CloudScheduler *scheduler) {
    const size_t next = scheduler->members_at.epoch + 1;
    return next < scheduler->epoch_count ? scheduler->epochs[next].origin : INFINITY;
}

static void plan_segments(CloudScheduler *scheduler, CloudRound *round, double t) {
    const double count = (double)scheduler->cloud->members.count;
    // A check takes three steps for each of its lanes.
    const double slice_members = clamp(count, 3 * LANE_COUNT, CLOUD_JOB_CHUNK);
    const double steps = fmin(scheduler->round_steps / count, CHUNK_STEPS / slice_members) /
                         plan_lane_cost(&scheduler->epochs[0].pendulum);
    CloudTime *at = &scheduler->members_at;
    double end = clamp(t, at->t, at->t + steps * scheduler->picture.dt);

    // While time stands at a change, more changes may replace it, so it is not yet crossed.
    while (fmin(t, end) > next_change(scheduler) + INSTANT_S) {
        const double change = next_change(scheduler);
        if (round->segment_count + 1 == CLOUD_JOB_SEGMENTS) {
            end = fmax(change, at->t);
            break;
        }
        add_segment(scheduler, round, change);
        *at = (CloudTime){.epoch = at->epoch + 1, .t = change};
    }
    add_segment(scheduler, round, end);

    // Members that wait at a change are already drawn with the new bodies.
    const bool at_change = end > next_change(scheduler) - CLOUD_REACH_S;
    round->shown = scheduler->epochs[at_change ? at->epoch + 1 : at->epoch].pendulum;
}

// Keeps every other checkpoint, and makes new ones half as often.
static void thin_checkpoints(CloudScheduler *scheduler) {
    CloudState **states = scheduler->cloud->checkpoints;
    scheduler->checkpoint_count /= 2;
    scheduler->checkpoint_every *= 2;
    for (int i = 0; i < scheduler->checkpoint_count; i++) {
        CloudState *spare = states[i];
        states[i] = states[2 * i + 1];
        states[2 * i + 1] = spare;
        scheduler->checkpoints[i] = scheduler->checkpoints[2 * i + 1];
    }
}

static void plan_checkpoint(CloudScheduler *scheduler, CloudRound *round) {
    const int count = scheduler->checkpoint_count;
    const double last = count > 0 ? scheduler->checkpoints[count - 1].t : 0;
    if (scheduler->members_at.t < last + scheduler->checkpoint_every || round->from_checkpoint) {
        return;
    }
    if (count == scheduler->checkpoint_limit) {
        thin_checkpoints(scheduler);
        return;
    }
    CloudJob *cloud = scheduler->cloud;
    if (!cloud->checkpoints[count]) {
        cloud->checkpoints[count] = memory_zeroed(1, cloud_job_state_bytes(cloud));
    }
    round->to_checkpoint = cloud->checkpoints[count];
    scheduler->checkpoints[count] = scheduler->members_at;
    scheduler->checkpoint_count++;
}

// Of the round that is done. Returns how many.
static size_t take_poses(CloudScheduler *scheduler) {
    const CloudJob *cloud = scheduler->cloud;
    const CloudRound *round = &cloud->round;
    const size_t members = cloud->members.count;
    const size_t count = members < CLOUD_POSES ? members : CLOUD_POSES;
    for (size_t i = 0; i < count; i++) {
        const size_t member = count > 1 ? i * (members - 1) / (count - 1) : 0;
        scheduler->poses[i] = (CloudPose){
            member, cloud_pose(&round->shown, &round->segments[round->segment_count - 1],
                               cloud->members, member)};
    }
    return count;
}

// Takes the points of a round that is done, after waiting up to `timeout` (s) for that.
static void collect_round(CloudScheduler *scheduler, double timeout) {
    if (!scheduler->running || !worker_pool_wait(scheduler->pool, scheduler->job, timeout)) {
        return;
    }
    CloudJob *cloud = scheduler->cloud;
    CloudPoint *fresh = cloud->points;
    cloud->points = scheduler->points;
    scheduler->points = fresh;
    const CloudTrust trust = cloud_check_earlier(scheduler->trust, cloud_job_trust(cloud));
    // A change during the round may have undone what it found.
    if (!scheduler->points_invalid) {
        scheduler->trust = trust;
    }
    scheduler->picture =
        (CloudPicture){.points = fresh,
                       .count = cloud->members.count,
                       .t = scheduler->members_at.t,
                       .dt = cloud_member_step(cloud->members, cloud->members.count / 2),
                       .trust = trust,
                       .poses = scheduler->poses,
                       .pose_count = take_poses(scheduler)};
    scheduler->running = false;
}

static void note_run(CloudScheduler *scheduler, const Scene *scene, const Run *run) {
    const Pendulum *pendulum = &run->pendulums[ROLE_A];
    // A cloud that is added after a change in mid-swing knows no earlier bodies than these.
    if (scheduler->epoch_count == 0) {
        note_epoch(scheduler, scene, pendulum, 0);
    }
    note_epoch(scheduler, scene, pendulum, run->origin);
}

// Starts a round toward `t` unless the members are there, or at most `slack` (s) past it.
// True if it did.
static bool start_round(CloudScheduler *scheduler, double t, double slack) {
    if (scheduler->members_at.t > t + slack) {
        scheduler->members_invalid = true;
    }
    const bool needed = scheduler->members_invalid || scheduler->points_invalid ||
                        t > scheduler->members_at.t + INSTANT_S;
    if (scheduler->running || !needed) {
        return false;
    }
    CloudRound *round = &scheduler->cloud->round;
    *round = (CloudRound){0};
    plan_beginning(scheduler, round, t);
    plan_segments(scheduler, round, t);
    plan_checkpoint(scheduler, round);
    scheduler->members_invalid = false;
    scheduler->points_invalid = false;
    scheduler->running = true;
    atomic_store(&scheduler->cloud->next, 0);
    worker_pool_start(scheduler->pool, scheduler->job);
    return true;
}

// While the run plays it is ahead of the shown time `t` (s), and that will move on during a round
// about as far as during the last.
static double aim_of_round(const CloudScheduler *scheduler, const Run *run, double t) {
    if (run->now.t <= t) {
        return t;
    }
    return fmax(run->now.t, t + clamp(t - scheduler->shown_at_round, 0, CLOUD_REACH_S));
}

void cloud_scheduler_collect(CloudScheduler *scheduler) {
    collect_round(scheduler, 0);
}

void cloud_scheduler_follow(CloudScheduler *scheduler, const Scene *scene, const Run *run,
                            double t) {
    scheduler->round_steps = ROUND_STEPS;
    collect_round(scheduler, 0);
    note_run(scheduler, scene, run);
    if (start_round(scheduler, aim_of_round(scheduler, run, t), CLOUD_REACH_S + INSTANT_S)) {
        scheduler->shown_at_round = t;
    }
    scheduler->picture.behind = fabs(t - scheduler->picture.t) > CLOUD_BEHIND_S;
}

void cloud_scheduler_finish(CloudScheduler *scheduler, const Scene *scene, const Run *run,
                            double t) {
    scheduler->round_steps = INFINITY;
    note_run(scheduler, scene, run);
    do {
        collect_round(scheduler, 1);
        start_round(scheduler, t, INSTANT_S);
    } while (scheduler->running);
    scheduler->picture.behind = false;
}

bool cloud_scheduler_busy(const CloudScheduler *scheduler) {
    return scheduler->running;
}

const CloudPicture *cloud_scheduler_picture(const CloudScheduler *scheduler) {
    return &scheduler->picture;
}

double cloud_scheduler_picture_time(const CloudPicture *picture, const Run *run) {
    const bool suits = picture->count > 0 && picture->t <= run->now.t + CLOUD_REACH_S + INSTANT_S;
    return suits ? picture->t : NAN;
}
