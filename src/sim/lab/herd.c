#include "sim/lab/herd.h"

#include "base/memory.h"
#include "scene/setup.h"

#include <stdlib.h>
#include <string.h>

Herd *herd_create(const Scene *scene, Simd simd) {
    Herd *herd = memory_zeroed(1, sizeof *herd);
    herd->scene = *scene;
    herd->simd = simd;
    herd->count = (size_t)scene->cloud;
    herd->members = memory_zeroed(herd->count, sizeof(Member));
    herd->specks = memory_zeroed(herd->count, sizeof(Speck));
    return herd;
}

static void destroy(void *data) {
    Herd *herd = data;
    for (int i = 0; i < HERD_SAVES; i++) {
        free(herd->saves[i]);
    }
    free(herd->members);
    free(herd->specks);
    free(herd);
}

static bool work(void *data, int worker) {
    (void)worker;
    Herd *herd = data;
    const Round *round = &herd->round;
    const size_t first = atomic_fetch_add(&herd->next, HERD_CHUNK);
    if (first >= herd->count) {
        return false;
    }
    const size_t count = herd->count - first < HERD_CHUNK ? herd->count - first : HERD_CHUNK;
    Member *members = herd->members + first;
    for (size_t i = 0; round->seeding && i < count; i++) {
        const Scene scene = cloud_scene(&herd->scene, first + i);
        members[i].state = setup_start(&scene);
    }
    if (round->source) {
        memcpy(members, round->source + first, count * sizeof *members);
    }
    for (int at = 0; at < round->leg_count; at++) {
        const Leg *leg = &round->legs[at];
        for (size_t i = 0; (at > 0 || round->seeding) && i < count; i++) {
            members[i].dt = cloud_step(&herd->scene, &leg->pendulum, members[i].state);
        }
        cloud_advance(herd->simd, &leg->pendulum.model, members, count, leg->from, leg->to,
                      at + 1 < round->leg_count);
    }
    cloud_specks(&round->bodies, members, count, round->legs[round->leg_count - 1].to,
                 herd->specks + first);
    if (round->copy) {
        memcpy(round->copy + first, members, count * sizeof *members);
    }
    return true;
}

JobSpec herd_job(Herd *herd) {
    return (JobSpec){work, destroy, herd};
}
