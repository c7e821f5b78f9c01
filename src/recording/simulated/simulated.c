#include "recording/simulated/simulated.h"

#include "base/memory.h"
#include "base/util.h"
#include "recording/simulated/scenery.h"
#include "scene/scene_build.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_APART = 4, NOISE_VALUES = 65521 };

typedef struct {
    double angles[MAX_RODS], rates[MAX_RODS];
} KeptState;

struct SimulatedFilm {
    SimulatedPlan plan;
    KeptState *states; // from the release on
    size_t state_count;
    double interval;        // s between them
    uint8_t *room, *pixels; // NULL until a frame is drawn
    int8_t noise[NOISE_VALUES];
    Bars instants[PAINT_MAX_INSTANTS];
};

static void run_motion(SimulatedFilm *film) {
    const Scene scene = simulated_scene(&film->plan);
    Motion motion = {.state = scene_build_start(&scene)};
    const Pendulum pendulum = scene_build_pendulum(&scene, &motion.state);
    pendulum_begin(&pendulum, &motion, 0);
    film->interval = STEPS_APART * pendulum.dt;
    film->state_count = (size_t)(film->plan.duration / film->interval) + 2;
    film->states = memory_unset(film->state_count, sizeof(KeptState));
    for (size_t i = 0; i < film->state_count; i++) {
        const State *state = &motion.state;
        film->states[i] = (KeptState){{state->q[0], state->q[1]}, {state->v[0], state->v[1]}};
        for (int step = 0; step < STEPS_APART; step++) {
            pendulum_step(&pendulum, &motion, (double)i * film->interval + step * pendulum.dt);
        }
    }
}

static size_t pixel_count(const SimulatedFilm *film) {
    return (size_t)film->plan.width * (size_t)film->plan.height;
}

SimulatedFilm *simulated_create(const SimulatedPlan *plan) {
    SimulatedFilm *film = memory_zeroed(1, sizeof(SimulatedFilm));
    film->plan = *plan;
    run_motion(film);
    uint64_t seed = plan->seed;
    for (int i = 0; i < NOISE_VALUES; i++) {
        double sum = 0; // nearly normal, with a variance of 1
        for (int term = 0; term < 3; term++) {
            sum += simulated_uniform(&seed, -1, 1);
        }
        film->noise[i] = (int8_t)lround(clamp(sum * plan->noise, -127, 127));
    }
    return film;
}

void simulated_resize(SimulatedFilm *film, int width, int height) {
    if (width != film->plan.width || height != film->plan.height) {
        film->plan.width = width;
        film->plan.height = height;
        free(film->room);
        free(film->pixels);
        film->room = film->pixels = NULL;
    }
}

void simulated_destroy(SimulatedFilm *film) {
    if (film) {
        free(film->states);
        free(film->room);
        free(film->pixels);
        free(film);
    }
}

int simulated_frame_count(const SimulatedFilm *film) {
    return (int)lround(film->plan.duration * film->plan.fps);
}

static void true_angles(const SimulatedFilm *film, double t, double *angles) {
    const double place =
        clamp((t - film->plan.held) / film->interval, 0, (double)film->state_count - 1.001);
    const KeptState *from = &film->states[(size_t)place];
    const KeptState *to = from + 1;
    for (int i = 0; i < MAX_RODS; i++) {
        angles[i] = cubic_between(from->angles[i], from->rates[i], to->angles[i], to->rates[i],
                                  film->interval, place - floor(place))
                        .value;
    }
}

RecordedFrame simulated_truth(const SimulatedFilm *film, double t) {
    RecordedFrame frame = {.t = t, .joints[MAX_RODS] = {NAN, NAN}};
    true_angles(film, t, frame.angles);
    scenery_joints(&film->plan, frame.angles, frame.joints);
    for (int i = 0; i < MAX_RODS; i++) {
        frame.angles[i] += i < film->plan.rods ? film->plan.roll : (double)NAN;
    }
    return frame;
}

Marks simulated_marks(const SimulatedFilm *film, double t) {
    const RecordedFrame frame = simulated_truth(film, t);
    if (film->plan.rods == 1) {
        return (Marks){{NAN, NAN}, {NAN, NAN}, frame.joints[1]};
    }
    return (Marks){frame.joints[0], frame.joints[1], frame.joints[2]};
}

// Enough that no joint moves much over two pixels from one to the next.
static int instant_count(const SimulatedFilm *film, double t) {
    const RecordedFrame open = simulated_truth(film, t - film->plan.shutter / 2);
    const RecordedFrame shut = simulated_truth(film, t + film->plan.shutter / 2);
    double farthest = 0;
    for (int i = 1; i <= film->plan.rods; i++) {
        const Planar moved = planar_moved(shut.joints[i], open.joints[i], -1);
        farthest = fmax(farthest, sqrt(planar_dot(moved, moved)));
    }
    return (int)clamp(1 + farthest / 2, 1, PAINT_MAX_INSTANTS);
}

static void add_noise(SimulatedFilm *film, int frame) {
    uint64_t seed = film->plan.seed * 100003 + (uint64_t)frame;
    uint8_t *pixel = film->pixels;
    for (int y = 0; y < film->plan.height; y++) {
        int next = (int)simulated_uniform(&seed, 0, NOISE_VALUES);
        for (int x = 0; x < film->plan.width; x++, pixel += 4) {
            next = next + 3 < NOISE_VALUES - 3 ? next + 3 : 0;
            for (int c = 0; c < 3; c++) {
                const int level = pixel[c] + film->noise[next + c];
                const int positive = level < 0 ? 0 : level;
                pixel[c] = (uint8_t)(positive > 255 ? 255 : positive);
            }
        }
    }
}

const uint8_t *simulated_draw(SimulatedFilm *film, int frame) {
    const SimulatedPlan *plan = &film->plan;
    if (!film->room) {
        film->room = memory_unset(pixel_count(film), 4);
        film->pixels = memory_unset(pixel_count(film), 4);
        scenery_paint_room(plan, film->room);
    }
    const double middle = frame / plan->fps;
    const int count = instant_count(film, middle);
    for (int i = 0; i < count; i++) {
        const double t = middle + plan->shutter * ((i + 0.5) / count - 0.5);
        double angles[MAX_RODS];
        true_angles(film, t, angles);
        scenery_moving(plan, t, angles, &film->instants[i]);
    }
    memcpy(film->pixels, film->room, 4 * pixel_count(film));
    paint_bars(film->pixels, plan->width, plan->height, film->instants, count);
    if (plan->noise > 0) {
        add_noise(film, frame);
    }
    return film->pixels;
}
