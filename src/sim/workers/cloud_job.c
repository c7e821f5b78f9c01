#include "sim/workers/cloud_job.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

size_t cloud_job_state_bytes(const CloudJob *job) {
    return sizeof(CloudState) + cloud_members_bytes(job->members);
}

CloudJob *cloud_job_create(const Scene *scene, int coordinates, Simd simd) {
    const size_t count = (size_t)scene->cloud;
    CloudJob *job = memory_zeroed(1, sizeof *job);
    job->scene = *scene;
    job->simd = simd;
    job->members = (CloudMembers){.count = count, .coordinates = coordinates};
    job->state = memory_zeroed(1, cloud_job_state_bytes(job));
    job->members.values = job->state->values;
    job->check_count = cloud_check_count(scene);
    job->points = memory_zeroed(count, sizeof(CloudPoint));
    return job;
}

static void destroy(void *data) {
    CloudJob *job = data;
    for (int i = 0; i < CLOUD_JOB_CHECKPOINTS; i++) {
        free(job->checkpoints[i]);
    }
    free(job->state);
    free(job->points);
    free(job);
}

static bool starts_epoch(const CloudRound *round, int segment) {
    return segment > 0 || round->from_start;
}

static void move_check(CloudJob *job, size_t index) {
    const CloudRound *round = &job->round;
    CloudCheck *check = &job->state->checks[index];
    if (round->from_start) {
        cloud_check_seed(check, &job->scene, job->members.coordinates, index);
    } else if (round->from_checkpoint) {
        *check = round->from_checkpoint->checks[index];
    }
    for (int i = 0; i < round->segment_count; i++) {
        const Segment *segment = &round->segments[i];
        if (starts_epoch(round, i)) {
            cloud_check_choose_steps(check, &job->scene, &segment->epoch.pendulum);
        }
        cloud_check_advance(check, job->simd, segment, i + 1 < round->segment_count);
    }
    if (round->to_checkpoint) {
        round->to_checkpoint->checks[index] = *check;
    }
}

static void move_chunk(CloudJob *job, size_t first) {
    const CloudRound *round = &job->round;
    const CloudMembers chunk = cloud_members_from(job->members, first, CLOUD_JOB_CHUNK);
    const ptrdiff_t offset = chunk.values - job->members.values;
    if (round->from_start) {
        cloud_seed(&job->scene, first, chunk);
    } else if (round->from_checkpoint) {
        memcpy(chunk.values, round->from_checkpoint->values + offset, cloud_members_bytes(chunk));
    }
    const int last = round->segment_count - 1;
    for (int i = 0; i <= last; i++) {
        const Segment *segment = &round->segments[i];
        if (starts_epoch(round, i)) {
            cloud_choose_steps(&job->scene, &segment->epoch.pendulum, chunk);
        }
        cloud_advance(job->simd, segment, i < last, chunk);
    }
    cloud_points(&round->shown, &round->segments[last], chunk, job->points + first);
    if (round->to_checkpoint) {
        memcpy(round->to_checkpoint->values + offset, chunk.values, cloud_members_bytes(chunk));
    }
}

static bool work(void *data, int worker) {
    (void)worker;
    CloudJob *job = data;
    const size_t item = atomic_fetch_add(&job->next, 1);
    if (item < job->check_count) {
        move_check(job, item);
        return true;
    }
    const size_t first = (item - job->check_count) * CLOUD_JOB_CHUNK;
    if (first >= job->members.count) {
        return false;
    }
    move_chunk(job, first);
    return true;
}

CloudTrust cloud_job_trust(const CloudJob *job) {
    CloudTrust trust = {INFINITY, INFINITY};
    for (size_t i = 0; i < job->check_count; i++) {
        trust = cloud_check_earlier(trust, job->state->checks[i].trust);
    }
    return trust;
}

JobSpec cloud_job_spec(CloudJob *job) {
    return (JobSpec){.work = work, .destroy = destroy, .data = job};
}
