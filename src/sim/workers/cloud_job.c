#include "sim/workers/cloud_job.h"

#include "base/memory.h"
#include "scene/setup.h"

#include <stdlib.h>
#include <string.h>

CloudJob *cloud_job_create(const Scene *scene, Simd simd) {
    CloudJob *cloud_job = memory_zeroed(1, sizeof *cloud_job);
    cloud_job->scene = *scene;
    cloud_job->simd = simd;
    cloud_job->count = (size_t)scene->cloud;
    cloud_job->members = memory_zeroed(cloud_job->count, sizeof(Member));
    cloud_job->points = memory_zeroed(cloud_job->count, sizeof(CloudPoint));
    return cloud_job;
}

static void destroy(void *data) {
    CloudJob *cloud_job = data;
    for (int i = 0; i < CLOUD_JOB_SAVES; i++) {
        free(cloud_job->saves[i]);
    }
    free(cloud_job->members);
    free(cloud_job->points);
    free(cloud_job);
}

static bool work(void *data, int worker) {
    (void)worker;
    CloudJob *cloud_job = data;
    const Round *round = &cloud_job->round;
    const size_t first = atomic_fetch_add(&cloud_job->next, CLOUD_JOB_CHUNK);
    if (first >= cloud_job->count) {
        return false;
    }
    const size_t count =
        cloud_job->count - first < CLOUD_JOB_CHUNK ? cloud_job->count - first : CLOUD_JOB_CHUNK;
    Member *members = cloud_job->members + first;
    for (size_t i = 0; round->seeding && i < count; i++) {
        const Scene scene = cloud_scene(&cloud_job->scene, first + i);
        members[i].state = setup_start(&scene);
    }
    if (round->source) {
        memcpy(members, round->source + first, count * sizeof *members);
    }
    for (int at = 0; at < round->leg_count; at++) {
        const Segment *leg = &round->legs[at];
        for (size_t i = 0; (at > 0 || round->seeding) && i < count; i++) {
            members[i].dt = cloud_step(&cloud_job->scene, &leg->pendulum, members[i].state);
        }
        cloud_advance(cloud_job->simd, &leg->pendulum.model, members, count, leg->from, leg->to,
                      at + 1 < round->leg_count);
    }
    cloud_points(&round->bodies, members, count, round->legs[round->leg_count - 1].to,
                 cloud_job->points + first);
    if (round->copy) {
        memcpy(round->copy + first, members, count * sizeof *members);
    }
    return true;
}

JobSpec cloud_job_spec(CloudJob *cloud_job) {
    return (JobSpec){work, destroy, cloud_job};
}
