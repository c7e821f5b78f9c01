// The real window on Xvfb, while the workers compute an instrument or a cloud.
#include "bench/row.h"
#include "bench/window_run.h"
#include "support/check.h"

#include <SDL_timer.h>

static void measure_frames(Desktop *desktop, const char *what, const char *scene,
                           const char *option) {
    Outcome outcome = window_run(desktop, ARGS(scene, option, "--stats", "--quit-after=12"));
    row_print(text_format("Frame work, 99th percentile, %s", what).s,
              cli_number(&outcome, "frame_ms_p99"), "ms", "33 or less");
    row_print("  simulated time against the wall clock",
              cli_number(&outcome, "t_s") / cli_number(&outcome, "wall_s"), "x", "1");
    outcome_destroy(&outcome);
}

// Whether the clock has kept its speed, once the cloud has had the time to spread.
static bool keeps_real_time(Desktop *desktop, int count, double *frame_ms) {
    desktop_open(desktop, ARGS("cloud", text_format("--cloud=%d", count).s));
    SDL_Delay(12000);
    Outcome outcome = desktop_quit(desktop);
    const double pace = cli_number(&outcome, "t_s") / cli_number(&outcome, "wall_s");
    *frame_ms = cli_number(&outcome, "frame_ms_p99");
    outcome_destroy(&outcome);
    return pace > 0.98;
}

static void measure_largest_cloud(Desktop *desktop) {
    static const int counts[] = {50000, 100000, 150000, 200000, 300000, 500000, 1000000};
    int largest = 0;
    double largest_ms = NAN;
    for (int i = 0; i < COUNT_OF(counts); i++) {
        double frame_ms = NAN;
        if (!keeps_real_time(desktop, counts[i], &frame_ms)) {
            break;
        }
        largest = counts[i];
        largest_ms = frame_ms;
    }
    row_print("Largest cloud that keeps real time in the window", largest, "", "100000");
    row_print("  its frame work, 99th percentile", largest_ms, "ms", "");
}

int main(void) {
    Desktop *desktop = desktop_create();
    measure_frames(desktop, "while a flip map computes", "twins", "--view=flipmap");
    measure_frames(desktop, "while a sweep computes", "twins", "--view=bifurcation");
    measure_frames(desktop, "with a cloud of 20,000", "cloud", "--cloud=20000");
    measure_largest_cloud(desktop);
    desktop_destroy(desktop);
    return 0;
}
