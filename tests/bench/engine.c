// The engine behind the instruments. Each ratio is to a baseline in the same run.
#include "analysis/flip_map.h"
#include "analysis/lanes.h"
#include "base/os/os.h"
#include "bench/row.h"
#include "bench/textbook.h"
#include "physics/methods/rk4.h"
#include "scene/scene_build.h"
#include "scene/scene_load.h"
#include "sim/workers/analyzer.h"
#include "support/check.h"

#include <SDL_timer.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REPEATS = 7, MAP_REPEATS = 3, STEPS = 100000 };

// Each of these three gives the seconds that one step of one pendulum takes.
static double time_textbook_step(const Scene *scene) {
    const TextbookModel model = textbook_model(scene);
    const double start = os_clock();
    textbook_advance(&model, textbook_start(scene), scene->dt, STEPS);
    return (os_clock() - start) / STEPS;
}

static double time_single_step(const Scene *scene) {
    State state = scene_build_start(scene);
    const Pendulum pendulum = scene_build_pendulum(scene, &state);
    const double start = os_clock();
    for (int i = 0; i < STEPS; i++) {
        rk4_advance(&pendulum, &state, i * scene->dt, scene->dt);
    }
    return (os_clock() - start) / STEPS;
}

static double time_lane_step(const Scene *scene, Simd simd) {
    State state = scene_build_start(scene);
    const Pendulum pendulum = scene_build_pendulum(scene, &state);
    Lanes lanes;
    lanes_init(&lanes, simd, &pendulum, &state);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        state.q[1] += 0.01;
        lanes_load(&lanes, lane, &pendulum, &state);
    }
    const double start = os_clock();
    const int taken = lanes_advance(&lanes, LANE_COUNT, STEPS / LANE_COUNT);
    return (os_clock() - start) / (taken * LANE_COUNT);
}

static void measure_steps(void) {
    static const char *const aims[SIMD_COUNT] = {
        [SIMD_SCALAR] = "", [SIMD_SSE2] = "4", [SIMD_AVX2] = "8", [SIMD_AVX512] = "20"};
    const Scene scene = check_scene("dt = 0.001");
    double textbook = INFINITY;
    double single = INFINITY;
    double in_lanes[SIMD_COUNT];
    for (Simd simd = 0; simd < SIMD_COUNT; simd++) {
        in_lanes[simd] = INFINITY;
    }
    for (int i = 0; i < REPEATS; i++) {
        textbook = fmin(textbook, time_textbook_step(&scene));
        single = fmin(single, time_single_step(&scene));
        for (Simd simd = 0; simd <= simd_widest(); simd++) {
            in_lanes[simd] = fmin(in_lanes[simd], time_lane_step(&scene, simd));
        }
    }
    row_print("Steps a second, textbook RK4 on libm, one core", 1e-6 / textbook, "M", "");
    row_print("One pendulum's bare step, against it", textbook / single, "x", "1.5");
    for (Simd simd = 0; simd < SIMD_COUNT; simd++) {
        const Text figure = text_format("Lanes with %s, against it", simd_name(simd));
        if (simd <= simd_widest()) {
            row_print(figure.s, textbook / in_lanes[simd], "x", aims[simd]);
        } else {
            printf("%-62s not on this processor\n", figure.s);
        }
    }
}

// The seconds that the workers take over a scene: its instrument, or its cloud up to time `t` (s).
static double time_finish(const char *text, int threads, double t) {
    const Scene scene = check_scene(text);
    const Run run = run_start(&scene, false);
    const double start = os_clock();
    Analyzer *analyzer = analyzer_create(threads);
    analyzer_finish(analyzer, &scene, &run, t);
    const double seconds = os_clock() - start;
    analyzer_destroy(analyzer);
    return seconds;
}

// What the textbook loop spends on a whole flip map.
typedef struct {
    double seconds;
    double steps;
    double steps_with_energy; // those in cells that have the energy to flip
} PlainMap;

// The whole takes minutes, so every 16th cell each way is done, and the time is scaled up.
static PlainMap plain_map(const Scene *scene) {
    enum { EVERY = 16 };
    const TextbookModel model = textbook_model(scene);
    PlainMap map = {0};
    for (int y = EVERY / 2; y < (int)scene->grid; y += EVERY) {
        for (int x = EVERY / 2; x < (int)scene->grid; x += EVERY) {
            const Scene cell = flip_map_scene(scene, x, y);
            const State state = scene_build_start(&cell);
            const Pendulum pendulum = scene_build_pendulum(&cell, &state);
            const long limit = lround(FLIP_MAP_DURATION / pendulum.dt);
            const double start = os_clock();
            const long steps =
                textbook_steps_to_flip(&model, textbook_start(&cell), pendulum.dt, limit);
            map.seconds += (os_clock() - start) * EVERY * EVERY;
            map.steps += (double)steps;
            if (flip_map_spare_energy(&pendulum, &state) > 0) {
                map.steps_with_energy += (double)steps;
            }
        }
    }
    return map;
}

static void measure_threads(void) {
    double one = INFINITY;
    double two = INFINITY;
    for (int i = 0; i < MAP_REPEATS; i++) {
        one = fmin(one, time_finish("view=flipmap\ngrid=128", 1, 0));
        two = fmin(two, time_finish("view=flipmap\ngrid=128", 2, 0));
    }
    row_print("Two threads against one, on a flip map", one / two, "x", "1.7");
}

static void measure_map(void) {
    const char *text = "view=flipmap\ngrid=512";
    const Scene scene = check_scene(text);
    double ours = INFINITY;
    PlainMap plain = {.seconds = INFINITY};
    for (int i = 0; i < MAP_REPEATS; i++) {
        ours = fmin(ours, time_finish(text, 2, 0));
        const PlainMap again = plain_map(&scene);
        if (again.seconds < plain.seconds) {
            plain = again;
        }
    }

    // Our map computes only half of a symmetric region, and no cell that lacks the energy to flip.
    Plan plan;
    Error error;
    assert_true(plan_make(&plan, &flip_map_instrument, &scene, &error));
    const double mirror_gain = scene.grid * scene.grid / (double)plan.cells;
    const double energy_gain = plain.steps / plain.steps_with_energy;
    const double ratio = plain.seconds / ours;
    row_print("A 512x512 flip map on two threads", ours, "s", "");
    row_print("  against the plain loop on one thread, over every cell", ratio, "x",
              "45 with AVX2, 100 with AVX-512");
    row_print("  of which from skipping mirrored cells", mirror_gain, "x", "");
    row_print("  of which from skipping cells with too little energy", energy_gain, "x", "");
    row_print("  on equal work, still two threads against one", ratio / mirror_gain / energy_gain,
              "x", "");
}

// When the live pendulum from there flips, s.
static double clicked_flip(const Scene *cell) {
    State state = scene_build_start(cell);
    const Pendulum pendulum = scene_build_pendulum(cell, &state);
    if (flip_map_spare_energy(&pendulum, &state) <= 0) {
        return INFINITY;
    }
    for (long step = 1; step <= lround(FLIP_MAP_DURATION / pendulum.dt); step++) {
        rk4_advance(&pendulum, &state, 0, pendulum.dt);
        if (fabs(state.q[0]) > PI || fabs(state.q[1]) > PI) {
            return (double)step * pendulum.dt;
        }
    }
    return INFINITY;
}

// The other half of the map is the mirror image, both as it is coloured and as it plays.
static void measure_clicks(void) {
    const Scene scene = check_scene("view=flipmap\ngrid=512");
    const Run run = run_start(&scene, false);
    Analyzer *analyzer = analyzer_create(0);
    analyzer_finish(analyzer, &scene, &run, 0);
    const Results *results = analyzer_results(analyzer, INSTRUMENT_FLIP_MAP);
    const int grid = (int)scene.grid;
    const int cells = grid * grid / 2;
    int agreeing = 0;
    for (int at = 0; at < cells; at++) {
        const Scene cell = flip_map_scene(&scene, at % grid, at / grid);
        const double coloured = flip_map_time(results, at % grid, at / grid);
        const double played = clicked_flip(&cell);
        if (played == coloured ||
            fabs(played - coloured) < 2.5 * scene_build_automatic(&cell, KEY_DT)) {
            agreeing++;
        }
    }
    analyzer_destroy(analyzer);
    row_print("Cells whose click flips over two steps from their time",
              100 - 100.0 * agreeing / cells, "%", "0.1 or less");
}

// Whether there is something to see all over the picture.
static bool covers_picture(const Results *results) {
    if (!results) {
        return false;
    }
    const Scene *scene = &results->plan.scene;
    if (scene->view == VIEW_POINCARE) {
        return results->point_count >= 20 * results->plan.items;
    }
    if (scene->view == VIEW_FLIPMAP) {
        const int grid = (int)scene->grid;
        for (int cell = 0; cell < grid * grid; cell += 7) {
            if (flip_map_time(results, cell % grid, cell / grid) == 0) {
                return false;
            }
        }
        return true;
    }
    for (size_t i = 0; i < (size_t)scene->count; i += 32) {
        if (!results->series[i].has_summary) {
            return false;
        }
    }
    return true;
}

static void measure_first_picture(const char *view, InstrumentKind kind) {
    const Scene scene = check_scene(text_format("view=%s", view).s);
    const Run run = run_start(&scene, false);
    const double start = os_clock();
    Analyzer *analyzer = analyzer_create(0);
    do {
        SDL_Delay(4);
        analyzer_follow(analyzer, &scene, &run, 0);
    } while (!covers_picture(analyzer_results(analyzer, kind)));
    row_print(text_format("First coarse results: %s", view).s, os_clock() - start, "s",
              "0.3 or less");
    analyzer_destroy(analyzer);
}

static void measure_cascade(void) {
    Lesson lesson = {0};
    Error error;
    assert_true(scene_load(&lesson, "period-doubling", NULL, &error));
    const Scene *scene = lesson_scene(&lesson, 0);
    const Run run = run_start(scene, false);
    const double start = os_clock();
    Analyzer *analyzer = analyzer_create(2);
    do {
        SDL_Delay(4);
        analyzer_follow(analyzer, scene, &run, 0);
    } while (!covers_picture(analyzer_results(analyzer, INSTRUMENT_SWEEP)));
    row_print("The cascade of period-doubling on two threads: coarse", os_clock() - start, "s",
              "0.3 or less");
    analyzer_finish(analyzer, scene, &run, 0);
    row_print("  whole, with its doublings", os_clock() - start, "s", "5 or less");
    analyzer_destroy(analyzer);
    lesson_destroy(&lesson);
}

typedef struct {
    double seconds, megabytes;
} Usage;

// In a process of its own, for its peak memory above what it started with.
static Usage usage_of(const char *text, double t) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    Usage usage = {0};
    const pid_t child = fork();
    if (child == 0) {
        struct rusage before;
        struct rusage after;
        time_finish("cloud=1", 0, 1); // so that the threads' own memory is not counted
        getrusage(RUSAGE_SELF, &before);
        usage.seconds = time_finish(text, 0, t);
        getrusage(RUSAGE_SELF, &after);
        usage.megabytes = (double)(after.ru_maxrss - before.ru_maxrss) / 1024;
        assert_int_equal(write(ends[1], &usage, sizeof usage), sizeof usage);
        _exit(0);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &usage, sizeof usage), sizeof usage);
    close(ends[0]);
    waitpid(child, NULL, 0);
    return usage;
}

static Usage quicker(Usage a, Usage b) {
    return a.seconds < b.seconds ? a : b;
}

static void measure_growth(const char *what, const char *small, const char *large, double t) {
    Usage one = {.seconds = INFINITY};
    Usage ten = {.seconds = INFINITY};
    for (int i = 0; i < 3; i++) {
        one = quicker(one, usage_of(small, t));
        ten = quicker(ten, usage_of(large, t));
    }
    row_print(text_format("Ten times the %s: time", what).s, ten.seconds / one.seconds, "x",
              "about 10 or less");
    row_print("  the larger", ten.seconds, "s", "");
    row_print(text_format("Ten times the %s: memory", what).s, ten.megabytes / one.megabytes, "x",
              "about 10 or less");
    row_print("  the larger", ten.megabytes, "MB", "");
}

int main(void) {
    // First, while the heap is small enough not to hide a child's growth.
    measure_growth("cells (648 to 2048 a side, 0.3 s)", "view=flipmap\ngrid=648\nduration=0.3",
                   "view=flipmap\ngrid=2048\nduration=0.3", 0);
    measure_growth("pendulums (1e5 to 1e6, 1 s)", "cloud=1e5", "cloud=1e6", 1);
    textbook_verify();
    measure_steps();
    measure_threads();
    measure_map();
    measure_clicks();
    measure_first_picture("flipmap", INSTRUMENT_FLIP_MAP);
    measure_first_picture("poincare", INSTRUMENT_SECTION);
    measure_first_picture("bifurcation", INSTRUMENT_SWEEP);
    measure_cascade();
    return 0;
}
