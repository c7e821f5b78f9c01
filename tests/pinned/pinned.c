#include "pinned.h"

#include "analysis/lanes.h"
#include "analysis/simd.h"
#include "scene/scene_build.h"
#include "scene/scene_load.h"
#include "sim/workers/analyzer.h"

#include <stdlib.h>
#include <string.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)
#define HASH_PRIME UINT64_C(0x100000001b3)

static uint64_t add_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * HASH_PRIME;
    }
    return hash;
}

uint64_t pinned_hash(const void *bytes, size_t size) {
    return add_bytes(HASH_START, bytes, size);
}

// A built-in scene, or the defaults for NULL.
static Scene scene_named(const char *name) {
    Lesson lesson = {0};
    Error error;
    if (!scene_load(&lesson, name, NULL, &error)) {
        abort();
    }
    const Scene scene = lesson.scene;
    lesson_destroy(&lesson);
    return scene;
}

// Adds θ1, θ2, ω1 and ω2 of the last pendulum shown, at time `t` (s), a word at a time.
static uint64_t add_motion(uint64_t hash, const char *name, double t) {
    const Scene scene = scene_named(name);
    Run run = run_start(&scene, false);
    run_advance(&run, run_tick_at(&run, t));
    const State *state = &run.now.motions[run_has_twin(&run) ? ROLE_B : ROLE_A].state;
    const double values[] = {state->q[0], state->q[1], state->v[0], state->v[1]};
    for (int i = 0; i < COUNT_OF(values); i++) {
        uint64_t word = 0;
        memcpy(&word, &values[i], sizeof word);
        hash = (hash ^ word) * HASH_PRIME;
    }
    return hash;
}

static uint64_t hash_chaotic_minute(void) {
    return add_motion(0, NULL, 60);
}

static uint64_t hash_systems_and_methods(void) {
    static const char *const names[] = {"simple", "coordinates", "small-angles", "bell",
                                        "trebuchet"};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(names); i++) {
        hash = add_motion(hash, names[i], 20);
    }
    return hash;
}

static uint64_t hash_cloud(void) {
    Scene scene = scene_named(NULL);
    scene.cloud = 21;
    const Run run = run_start(&scene, false);
    Analyzer *analyzer = analyzer_create(2);
    analyzer_finish(analyzer, &scene, &run, 30);
    const CloudPicture *cloud = analyzer_cloud(analyzer);
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < cloud->count; i++) {
        const CloudPoint *point = &cloud->points[i];
        hash = add_bytes(hash, &point->x, sizeof point->x);
        hash = add_bytes(hash, &point->y, sizeof point->y);
    }
    analyzer_destroy(analyzer);
    return hash;
}

// The whole state, the heat and the work after `t` (s).
static uint64_t hash_run(const Scene *scene, double t) {
    Run run = run_start(scene, false);
    run_advance(&run, run_tick_at(&run, t));
    const Motion *motion = &run.now.motions[ROLE_A];
    const size_t size = (size_t)run.pendulums[ROLE_A].coordinates.count * sizeof(double);
    uint64_t hash = add_bytes(pinned_hash(motion->state.q, size), motion->state.v, size);
    hash = add_bytes(hash, &motion->heat, sizeof motion->heat);
    return add_bytes(hash, &motion->work, sizeof motion->work);
}

// With every term of its equations.
static Scene general_chain(void) {
    Scene scene = scene_named(NULL);
    scene.system = SYSTEM_CHAIN;
    scene.links = 5;
    scene.bodies = BODIES_RODS;
    scene.centre[2] = 0.8;
    scene.friction1 = 0.02;
    scene.friction2 = 0.01;
    scene.gyro = 0.3;
    scene.drive_torque = 2;
    scene.shake_x = 0.02;
    scene.shake_y = 0.01;
    return scene;
}

static uint64_t hash_chain(void) {
    const Scene scene = general_chain();
    return hash_run(&scene, 15);
}

static uint64_t hash_chain_kernel(void) {
    Scene scene = general_chain();
    scene.dt = 1e-3;
    State state = scene_build_start(&scene);
    const Pendulum pendulum = scene_build_pendulum(&scene, &state);
    Lanes lanes;
    lanes_init(&lanes, simd_widest(), &pendulum, &state);
    lanes_load(&lanes, 1, &pendulum, &state);
    lanes_advance(&lanes, 2, 5000);
    lanes_read(&lanes, &lanes.now, 1, &state);
    return pinned_hash(&state, sizeof state);
}

// Taylor's example, where it is chaotic.
static uint64_t hash_driven_simple(void) {
    Scene scene = scene_named(NULL);
    scene.system = SYSTEM_SIMPLE;
    scene.theta[0] = -90;
    scene.g = 88.8264396098;
    scene.friction1 = 4.71238898038;
    scene.drive_torque = 98.153;
    return hash_run(&scene, 60);
}

static uint64_t hash_shaken_double(void) {
    Scene scene = scene_named(NULL);
    scene.friction1 = 0.05;
    scene.shake_x = 0.05;
    scene.shake_y = 0.1;
    scene.drive_frequency = 0.8;
    scene.drive_phase = 30;
    return hash_run(&scene, 30);
}

static uint64_t hash_spring(void) {
    Scene scene = scene_named(NULL);
    scene.system = SYSTEM_SPRING;
    scene.stretch = 0.8;
    scene.friction1 = 0.01;
    scene.shake_x = 0.05;
    return hash_run(&scene, 60);
}

// Both of its paths, for long enough to bring the last of its digits into view.
static uint64_t hash_precise(void) {
    Scene scene = scene_named(NULL);
    scene.method = METHOD_PRECISE;
    const uint64_t plain = hash_run(&scene, 40);
    scene.bodies = BODIES_RODS;
    scene.theta[0] = 131.7;
    scene.omega[1] = -33.3;
    scene.length[1] = 0.7;
    scene.friction1 = 0.003;
    scene.friction2 = 0.001;
    scene.gyro = 0.1;
    return plain ^ hash_run(&scene, 40);
}

const PinnedCommand pinned_commands[PINNED_COMMANDS] = {
    {UINT64_C(0xa30b153f39504ceb), {"run", "--twin=side", "--duration=60", "--every=1"}},
    {UINT64_C(0xe5d615040694bc17),
     {"flipmap", "--grid=12", "--duration=30", "--dt=0.002", "--gyro=0.1", "-o", "-"}},
    {UINT64_C(0x1f8a268c61ddb9a3),
     {"poincare", "--orbits=5", "--duration=40", "--dt=0.001", "-o", "-"}},
    {UINT64_C(0x993c82132c4c6e29),
     {"bifurcation", "--count=7", "--duration=40", "--dt=0.001", "-o", "-"}},
    {UINT64_C(0x7b0bb65a7c93ee45),
     {"flipmap", "--grid=12", "--duration=60", "--gyro=0.1", "-o", "-"}},
    {UINT64_C(0x69297179dce68f52), {"poincare", "--orbits=5", "--duration=40", "-o", "-"}},
    {UINT64_C(0x63075e48b5c74191), {"bifurcation", "--count=7", "--duration=40", "-o", "-"}},
    {UINT64_C(0x9d9f45d00774d934), {"lyapunov", "--duration=40", "-o", "-"}},
    {UINT64_C(0x06b5f484f852290a),
     {"modes", "--system=chain", "--links=10", "--bodies=rods", "--m4=3"}},
};

const PinnedResult pinned_results[PINNED_RESULTS] = {
    {UINT64_C(0xf6ba229a973d37c0), "minute", hash_chaotic_minute},
    {UINT64_C(0xe35afcb15dc2c958), "systems", hash_systems_and_methods},
    {UINT64_C(0xd67357184cf41656), "cloud", hash_cloud},
    {UINT64_C(0x637350a4ba706c13), "chain", hash_chain},
    {UINT64_C(0x987ca7a246242f6c), "chain-kernel", hash_chain_kernel},
    {UINT64_C(0x9f2c631d0985a3c4), "driven-simple", hash_driven_simple},
    {UINT64_C(0x124d72419f334b26), "shaken-double", hash_shaken_double},
    {UINT64_C(0xb4240f4d39c73eb8), "spring", hash_spring},
    {UINT64_C(0xb9498e6399cf9cd6), "precise", hash_precise},
};
