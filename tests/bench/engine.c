// Measures the engine behind the instruments. Each ratio is to a baseline in the same run.
#include "analysis/flip_map.h"
#include "analysis/lanes.h"
#include "base/os/os.h"
#include "bench/row.h"
#include "bench/textbook.h"
#include "physics/rk4.h"
#include "scene/setup.h"
#include "sim/workers/analyzer.h"
#include "support/check.h"
#include "support/desktop.h"

#include <SDL_timer.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REPEATS = 7, STEPS = 100000 };

// Seconds for one step of one pendulum; SIMD_COUNT stands for the live pendulum's rk4_advance.
static double time_step(Simd simd, const Model *model, State state) {
    Batch batch;
    batch_init(&batch, simd);
    for (int lane = 0; lane < BATCH_LANES; lane++) {
        state.theta2 += 0.01;
        batch_load(&batch, lane, model, state, 1e-3);
    }
    const double start = os_clock();
    for (int i = 0; simd == SIMD_COUNT && i < STEPS; i++) {
        rk4_advance(model, &state, 1e-3);
    }
    if (simd < SIMD_COUNT) {
        batch_advance(&batch, BATCH_LANES, STEPS / BATCH_LANES);
    }
    return (os_clock() - start) / STEPS;
}

static void bench_steps(void) {
    static const char *const reaches[SIMD_COUNT] = {"", "4", "8", "20"};
    const Scene scene = check_scene("format=1");
    const Bodies bodies = setup_bodies(&scene);
    const Model model = model_of(&bodies);
    double textbook = INFINITY;
    double best[SIMD_COUNT + 1] = {INFINITY, INFINITY, INFINITY, INFINITY, INFINITY};
    for (int i = 0; i < REPEATS; i++) {
        const double start = os_clock();
        textbook_advance(&bodies, setup_start(&scene), 1e-3, STEPS);
        textbook = fmin(textbook, (os_clock() - start) / STEPS);
        for (Simd simd = 0; simd <= SIMD_COUNT; simd++) {
            if (simd <= simd_widest() || simd == SIMD_COUNT) {
                best[simd] = fmin(best[simd], time_step(simd, &model, setup_start(&scene)));
            }
        }
    }
    row_print("Textbook RK4 on libm, one core", 1e-6 / textbook, "million steps/s", "");
    row_print("The live pendulum's step, against it", textbook / best[SIMD_COUNT], "x", "1.5");
    for (Simd simd = 0; simd < SIMD_COUNT; simd++) {
        const Text figure = text_format("The batch with %s, against it", simd_name(simd));
        if (simd <= simd_widest()) {
            row_print(figure.s, textbook / best[simd], "x", reaches[simd]);
        } else {
            printf("%-62s not on this processor\n", figure.s);
        }
    }
}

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

// The plain loop takes minutes, so it is timed on every 16th cell each way and scaled up.
static double time_plain_map(void) {
    enum { EVERY = 16 };
    const Scene scene = check_scene("grid=512");
    const Bodies bodies = setup_bodies(&scene);
    const double start = os_clock();
    for (int y = EVERY / 2; y < 512; y += EVERY) {
        for (int x = EVERY / 2; x < 512; x += EVERY) {
            const Scene cell = flip_map_scene(&scene, x, y);
            State s = setup_start(&cell);
            for (int step = 0; step < 10000 && fabs(s.theta1) <= PI && fabs(s.theta2) <= PI;
                 step++) {
                s = textbook_advance(&bodies, s, 1e-3, 1);
            }
        }
    }
    return (os_clock() - start) * EVERY * EVERY;
}

static void bench_map(void) {
    double one = INFINITY;
    double two = INFINITY;
    for (int i = 0; i < 3; i++) {
        one = fmin(one, time_finish("view=flipmap\ngrid=128", 1, 0));
        two = fmin(two, time_finish("view=flipmap\ngrid=128", 2, 0));
    }
    row_print("Two threads against one, on a flip map", one / two, "x", "1.7");
    const double map = time_finish("view=flipmap", 2, 0);
    row_print("A 512x512 flip map on two threads", map, "s", "");
    row_print("  against the plain loop (timed on 1 cell in 256)", time_plain_map() / map, "x",
              "45 with AVX2, 100 with AVX-512");
}

// Whether there is something to see all over the picture.
static bool is_sketched(const Results *results) {
    if (!results) {
        return false;
    }
    const Plan *plan = &results->plan;
    size_t missing = 0;
    if (results->cells) {
        const int grid = (int)plan->scene.grid;
        for (int at = 0; at < grid * grid; at += 7) {
            missing += flip_map_time(results, at % grid, at / grid) == 0;
        }
    } else if (plan->scene.view == VIEW_POINCARE) {
        missing = results->marks < 20 * plan->items;
    } else {
        for (size_t i = 0; i < (size_t)plan->scene.count; i += 32) {
            missing += !results->traces[i].closed;
        }
    }
    return missing == 0;
}

static void bench_first_picture(const char *view, InstrumentKind slot) {
    const Scene scene = check_scene(text_format("view=%s", view).s);
    const Run run = run_start(&scene, false);
    const double start = os_clock();
    Analyzer *analyzer = analyzer_create(0);
    do {
        SDL_Delay(4);
        analyzer_follow(analyzer, &scene, &run, 0);
    } while (!is_sketched(analyzer_results(analyzer, slot)));
    row_print(text_format("First coarse results: %s", view).s, os_clock() - start, "s",
              "0.3 or less");
    analyzer_destroy(analyzer);
}

static Outcome watch(Desktop *desktop, const char *scene, const char *option) {
    const Outcome outcome = subprocess_run(
        &desktop->sandbox, (Launch){PENDULA, ARGS(scene, option, "--stats", "--quit-after=12"),
                                    ARGS(desktop->server.setting.s)});
    assert_exit(&outcome, 0);
    return outcome;
}

static void bench_frames(Desktop *desktop, const char *what, const char *scene,
                         const char *option) {
    Outcome outcome = watch(desktop, scene, option);
    row_print(text_format("Frame work, 99th percentile, %s", what).s,
              cli_number(&outcome, "frame_ms_p99"), "ms", "33 or less");
    row_print("  simulated time against the wall clock",
              cli_number(&outcome, "t_s") / cli_number(&outcome, "wall_s"), "x", "1");
    outcome_destroy(&outcome);
}

// Whether the window shows the cloud without its amber warning that it is catching up, once it has
// had the time to spread and to fall behind.
static bool keeps_real_time(Desktop *desktop, int count, double *frame_ms) {
    desktop_open(desktop, ARGS("cloud", text_format("--cloud=%d", count).s));
    SDL_Delay(12000);
    Pixels pixels = desktop_screenshot(desktop);
    const bool warned = pixels_count(&pixels, (PixelBox){16, 124, 130, 22}, PIXEL_B, 30) > 0;
    Outcome outcome = desktop_quit(desktop);
    const double pace = cli_number(&outcome, "t_s") / cli_number(&outcome, "wall_s");
    *frame_ms = cli_number(&outcome, "frame_ms_p99");
    outcome_destroy(&outcome);
    pixels_destroy(&pixels);
    return !warned && pace > 0.98;
}

static void bench_window(void) {
    static const int counts[] = {50000, 100000, 150000, 200000, 300000, 500000, 1000000};
    Desktop *desktop = desktop_create();
    bench_frames(desktop, "while a flip map computes", "twins", "--view=flipmap");
    bench_frames(desktop, "while a sweep computes", "twins", "--view=bifurcation");
    bench_frames(desktop, "with a cloud of 20,000", "cloud", "--cloud=20000");
    int largest = 0;
    double largest_ms = NAN;
    double frame_ms;
    for (int i = 0; i < COUNT_OF(counts) && keeps_real_time(desktop, counts[i], &frame_ms); i++) {
        largest = counts[i];
        largest_ms = frame_ms;
    }
    row_print("Largest cloud that keeps real time in the window", largest, "", "100000");
    row_print("  its frame work, 99th percentile", largest_ms, "ms", "");
    desktop_destroy(desktop);
}

typedef struct {
    double seconds, megabytes;
} Usage;

// In a process of its own, for its peak memory above what it started with.
static Usage usage_of(const char *text, double t) {
    int ends[2];
    Usage usage = {NAN, NAN};
    if (pipe(ends) != 0) {
        return usage;
    }
    const pid_t child = fork();
    if (child == 0) {
        struct rusage before;
        struct rusage after;
        time_finish("cloud=1", 0, 1);
        getrusage(RUSAGE_SELF, &before);
        usage.seconds = time_finish(text, 0, t);
        getrusage(RUSAGE_SELF, &after);
        usage.megabytes = (double)(after.ru_maxrss - before.ru_maxrss) / 1024;
        _exit(write(ends[1], &usage, sizeof usage) != sizeof usage);
    }
    close(ends[1]);
    if (read(ends[0], &usage, sizeof usage) != sizeof usage) {
        usage = (Usage){NAN, NAN};
    }
    close(ends[0]);
    waitpid(child, NULL, 0);
    return usage;
}

static Usage quicker(Usage a, Usage b) {
    return a.seconds < b.seconds ? a : b;
}

static void bench_growth(const char *what, const char *small, const char *large, double t) {
    Usage one = {INFINITY};
    Usage ten = {INFINITY};
    for (int i = 0; i < 3; i++) {
        one = quicker(one, usage_of(small, t));
        ten = quicker(ten, usage_of(large, t));
    }
    row_print(text_format("Ten times the %s: time", what).s, ten.seconds / one.seconds, "x",
              "about 10 or less");
    row_print(text_format("Ten times the %s: memory", what).s, ten.megabytes / one.megabytes, "x",
              "about 10 or less");
}

int main(void) {
    // First, while the heap is small enough not to hide a child's growth.
    bench_growth("cells (648 to 2048 a side, 0.3 s)", "view=flipmap\ngrid=648\nduration=0.3",
                 "view=flipmap\ngrid=2048\nduration=0.3", 0);
    bench_growth("pendulums (1e5 to 1e6, 1 s)", "cloud=1e5", "cloud=1e6", 1);
    bench_steps();
    bench_map();
    bench_first_picture("flipmap", INSTRUMENT_FLIP_MAP);
    bench_first_picture("poincare", INSTRUMENT_SECTION);
    bench_first_picture("bifurcation", INSTRUMENT_SWEEP);
    bench_window();
    return 0;
}
