// What a video costs: its time against its playing time, and its memory against its length.
#include "bench/row.h"
#include "support/check.h"
#include "support/cli.h"

typedef struct {
    double time_ratio; // to the playing time
    double peak_mb;    // of Pendula or ffmpeg, whichever is larger
} Cost;

static Cost cost_of(const Sandbox *sandbox, const char *name, const char *size, double length) {
    const double start = os_clock();
    Outcome outcome = cli_ok(sandbox, ARGS("render", "twins", "--size", size, "--length",
                                           text_format("%g", length).s, "-o", name));
    const Cost cost = {.time_ratio = (os_clock() - start) / length,
                       .peak_mb = outcome.peak_kb / 1024};
    outcome_destroy(&outcome);
    return cost;
}

static void measure(const Sandbox *sandbox, const char *title, const char *name, const char *size,
                    const char *aim) {
    const Cost brief = cost_of(sandbox, name, size, 5);
    const Cost lengthy = cost_of(sandbox, name, size, 40);
    row_print(text_format("%s, %s: time over playing time, 5 s", title, size).s, brief.time_ratio,
              "x", aim);
    row_print("  the same, 40 s", lengthy.time_ratio, "x", aim);
    row_print("  peak memory of the larger process, 5 s", brief.peak_mb, "MB", "");
    row_print("  peak memory at 40 s, against 5 s", lengthy.peak_mb / brief.peak_mb, "x",
              "about 1");
}

int main(void) {
    const Sandbox sandbox = sandbox_create();
    cost_of(&sandbox, "a.mp4", "160x90", 0.1); // compiles the shaders
    measure(&sandbox, "MP4 at 60 frames/s", "a.mp4", "1280x720", "2 or less");
    measure(&sandbox, "GIF at 50 frames/s", "a.gif", "854x480", "");
    sandbox_destroy(&sandbox);
    return 0;
}
