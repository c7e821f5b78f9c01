#include "export/workload.h"

#include "analysis/cloud.h"
#include "analysis/plan.h"
#include "physics/methods/method.h"
#include "scene/scene_build.h"
#include "sim/run.h"

#include <SDL_cpuinfo.h>

// Seconds of work on one ordinary core, drawing in software.
#define RUN_STEP_S 1e-7
#define CLOUD_STEP_S 1.2e-8
#define FRAME_S 2e-3
#define PIXEL_S 1.2e-8
#define CLOUD_POINT_S 6e-8

// The shortest step of the shown pendulums, s.
static double run_step(const Scene *scene) {
    const Run run = run_start(scene, false);
    return fmin(run.pendulums[ROLE_A].dt, run.pendulums[ROLE_B].dt);
}

static double lane_cost(const Scene *scene) {
    const Pendulum pendulum = scene_build_model(scene);
    return plan_lane_cost(&pendulum);
}

static double most_cloud_steps(const Scene *scene) {
    return WORKLOAD_CLOUD_STEPS / lane_cost(scene);
}

// Of all its pendulums together, in a second of motion.
static double cloud_step_rate(const Scene *scene) {
    if (scene->cloud == 0 || !method_row(scene->method)->is_rk4) {
        return 0;
    }
    const State start = scene_build_start(scene);
    const Pendulum pendulum = scene_build_pendulum(scene, &start);
    return scene->cloud / cloud_step(scene, &pendulum, &start);
}

static double pixels_in(Size size) {
    return (double)size.width * size.height;
}

// To three digits, so that a limit in a message is itself allowed.
static double rounded_down(double value) {
    const double unit = pow(10, floor(log10(value)) - 2);
    return unit * floor(value / unit);
}

bool workload_check_time(const Scene *scene, double t, const char *option, Error *error) {
    const Run run = run_start(scene, false);
    if (!run_check_length(&run, t, option, error)) {
        return false;
    }
    const double rate = cloud_step_rate(scene);
    if (t * rate > most_cloud_steps(scene)) {
        return error_input(error,
                           "%s: a cloud of %.0f takes %.3g steps to reach %g s (allowed: %g steps, "
                           "or %g s); use less time or a smaller cloud",
                           option, scene->cloud, t * rate, t, most_cloud_steps(scene),
                           rounded_down(most_cloud_steps(scene) / rate));
    }
    return true;
}

typedef struct {
    double frames;
    Text condition; // what lowers it, if anything
} FrameLimit;

static FrameLimit frame_limit(const Scene *scene, Size size) {
    FrameLimit limit = {WORKLOAD_FRAMES, {""}};
    if (limit.frames * pixels_in(size) > WORKLOAD_PIXELS) {
        limit.frames = floor(WORKLOAD_PIXELS / pixels_in(size));
        limit.condition = text_format(" of %dx%d", size.width, size.height);
    }
    if (limit.frames * scene->cloud > WORKLOAD_CLOUD_POINTS) {
        limit.frames = floor(WORKLOAD_CLOUD_POINTS / scene->cloud);
        limit.condition = text_format(" with a cloud of %.0f", scene->cloud);
    }
    return limit;
}

bool workload_check_frames(const Scene *scene, Size size, double fps, double length,
                           const char *option, Error *error) {
    const FrameLimit limit = frame_limit(scene, size);
    if (round(length * fps) > limit.frames) {
        return error_input(error,
                           "%s: a video that plays for %g s at %g frames a second has too many "
                           "frames (allowed: %.0f frames%s, which play for %g s)",
                           option, length, fps, limit.frames, limit.condition.s,
                           rounded_down(limit.frames / fps));
    }
    return true;
}

double workload_longest_motion(const Scene *scene) {
    const Run start = run_start(scene, false);
    const double run = run_most_steps(&start) * run_step(scene);
    const double rate = cloud_step_rate(scene);
    return rate > 0 ? fmin(run, most_cloud_steps(scene) / rate) : run;
}

double workload_longest_video(const Scene *scene, Size size, double fps) {
    const double motion = workload_longest_motion(scene);
    return rounded_down(fmin(motion / scene->speed, frame_limit(scene, size).frames / fps));
}

double workload_motion_guess(const Scene *scene, double duration, int threads) {
    const int cores = SDL_GetCPUCount();
    const int workers = threads > 0 && threads < cores ? threads : cores;
    const Run start = run_start(scene, false);
    const double run = RUN_STEP_S * run_tick_cost(&start) / start.tick;
    const double cloud = CLOUD_STEP_S * lane_cost(scene) * cloud_step_rate(scene) / workers;
    return duration * (run + cloud);
}

double workload_frame_guess(const Scene *scene, Size size) {
    return FRAME_S + PIXEL_S * pixels_in(size) + CLOUD_POINT_S * scene->cloud;
}
