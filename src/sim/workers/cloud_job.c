#include "sim/workers/cloud_job.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

CloudJob *cloud_job_create(const Scene *scene, int coordinates, Simd simd) {
    const size_t count = (size_t)scene->cloud;
    CloudJob *job = memory_zeroed(1, sizeof *job);
    job->scene = *scene;
    job->simd = simd;
    job->members = (CloudMembers){.count = count, .coordinates = coordinates};
    job->members.values = memory_zeroed(1, cloud_members_bytes(job->members));
    job->points = memory_zeroed(count, sizeof(CloudPoint));
    return job;
}

static void destroy(void *data) {
    CloudJob *job = data;
    for (int i = 0; i < CLOUD_JOB_CHECKPOINTS; i++) {
        free(job->checkpoints[i]);
    }
    free(job->members.values);
    free(job->points);
    free(job);
}

static bool work(void *data, int worker) {
    (void)worker;
    CloudJob *job = data;
    const CloudRound *round = &job->round;
    const size_t first = atomic_fetch_add(&job->next, CLOUD_JOB_CHUNK);
    if (first >= job->members.count) {
        return false;
    }
    const CloudMembers chunk = cloud_members_from(job->members, first, CLOUD_JOB_CHUNK);
    const ptrdiff_t offset = chunk.values - job->members.values;
    if (round->from_start) {
        cloud_seed(&job->scene, first, chunk);
    } else if (round->from_checkpoint) {
        memcpy(chunk.values, round->from_checkpoint + offset, cloud_members_bytes(chunk));
    }
    const int last = round->segment_count - 1;
    for (int i = 0; i <= last; i++) {
        const Segment *segment = &round->segments[i];
        const bool starts_epoch = i > 0 || round->from_start;
        if (starts_epoch) {
            cloud_choose_steps(&job->scene, &segment->epoch.pendulum, chunk);
        }
        cloud_advance(job->simd, segment, i < last, chunk);
    }
    cloud_points(&round->shown, &round->segments[last], chunk, job->points + first);
    if (round->to_checkpoint) {
        memcpy(round->to_checkpoint + offset, chunk.values, cloud_members_bytes(chunk));
    }
    return true;
}

JobSpec cloud_job_spec(CloudJob *job) {
    return (JobSpec){.work = work, .destroy = destroy, .data = job};
}
