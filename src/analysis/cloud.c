#include "analysis/cloud.h"

#include "analysis/lanes.h"
#include "physics/real.h"

// The step is doubled while the cloud needs more steps than this for a second of motion.
#define STEPS_A_SECOND 1e7
#define LONGEST_IN_AUTO_STEPS 8

// In steps. It keeps a time that is a whole number of them from rounding down.
#define MARGIN 1e-4

Scene cloud_scene(const Scene *scene, size_t index) {
    Scene member = *scene;
    if (scene->cloud > 1) {
        member.theta2 += scene->spread * ((double)index / (scene->cloud - 1) - 0.5);
    }
    return member;
}

double cloud_step(const Scene *scene, const Pendulum *pendulum, State state) {
    const double automatic = model_auto_step(&pendulum->model, state);
    double dt = !isnan(scene->dt)                      ? pendulum->dt
                : pendulum->method == METHOD_HALF_STEP ? 0.5 * automatic
                                                       : automatic;
    while (scene->cloud / dt > STEPS_A_SECOND && 2 * dt <= LONGEST_IN_AUTO_STEPS * automatic) {
        dt *= 2;
    }
    return dt;
}

static int64_t steps_until(double t, double dt) {
    return (int64_t)(t / dt + MARGIN);
}

static double time_past_step(double t, double dt) {
    return t - (double)steps_until(t, dt) * dt;
}

typedef struct {
    int64_t steps;
    double dt; // s
} Stride;

// Lanes with fewer steps are done sooner, and then hold still.
static void take_strides(Batch *batch, int lanes, Stride *strides) {
    for (;;) {
        int64_t steps = INT32_MAX;
        bool moving = false;
        for (int lane = 0; lane < lanes; lane++) {
            const int64_t left = strides[lane].steps;
            batch->dt[lane] = left > 0 ? strides[lane].dt : 0;
            steps = left > 0 && left < steps ? left : steps;
            moving |= left > 0;
        }
        if (!moving) {
            return;
        }
        const int taken = batch_advance(batch, lanes, (int)steps);
        for (int lane = 0; lane < lanes; lane++) {
            strides[lane].steps -= taken;
        }
    }
}

static void advance_lanes(Batch *batch, Member *members, int lanes, double from, double to,
                          bool closing) {
    Stride strides[BATCH_LANES];
    for (int lane = 0; lane < lanes; lane++) {
        const double dt = members[lane].dt;
        strides[lane] = lane > 0 && dt == members[lane - 1].dt
                            ? strides[lane - 1]
                            : (Stride){steps_until(to, dt) - steps_until(from, dt), dt};
        batch_set(&batch->now, lane, members[lane].state);
    }
    take_strides(batch, lanes, strides);
    if (closing) {
        for (int lane = 0; lane < lanes; lane++) {
            const double dt = members[lane].dt;
            const double rest = to - (double)steps_until(fmax(from, to), dt) * dt;
            const double steps = ceil(fabs(rest) / dt - MARGIN);
            strides[lane] = (Stride){(int64_t)steps, rest / fmax(1, steps)};
        }
        take_strides(batch, lanes, strides);
    }
    for (int lane = 0; lane < lanes; lane++) {
        members[lane].state = batch_get(&batch->now, lane);
    }
}

void cloud_advance(Simd simd, const Model *model, Member *members, size_t count, double from,
                   double to, bool closing) {
    Batch batch;
    batch_init(&batch, simd);
    for (int lane = 0; lane < BATCH_LANES; lane++) {
        batch_load(&batch, lane, model, (State){0}, 0);
    }
    for (size_t at = 0; at < count; at += BATCH_LANES) {
        const int lanes = count - at < BATCH_LANES ? (int)(count - at) : BATCH_LANES;
        advance_lanes(&batch, members + at, lanes, from, to, closing);
    }
}

void cloud_points(const Bodies *bodies, const Member *members, size_t count, double to,
                  CloudPoint *points) {
    for (size_t i = 0; i < count; i++) {
        const State s = members[i].state;
        const double rest = time_past_step(to, members[i].dt);
        const SinCos upper = real_sincos(s.theta1 + rest * s.omega1);
        const SinCos lower = real_sincos(s.theta2 + rest * s.omega2);
        const double speed1 = bodies->l1 * s.omega1;
        const double speed2 = bodies->l2 * s.omega2;
        points[i] = (CloudPoint){(float)(bodies->l1 * upper.sine + bodies->l2 * lower.sine),
                                 (float)(-bodies->l1 * upper.cosine - bodies->l2 * lower.cosine),
                                 (float)(speed1 * upper.cosine + speed2 * lower.cosine),
                                 (float)(speed1 * upper.sine + speed2 * lower.sine),
                                 (float)(bodies->l1 * upper.sine),
                                 (float)(-bodies->l1 * upper.cosine)};
    }
}
