// The real window at 1280x720 on Xvfb, which draws with software OpenGL.
#include "bench/row.h"
#include "bench/window_run.h"
#include "scene/scene_load.h"
#include "support/check.h"

#include <SDL_timer.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FRAME_AIM "16.7 or less"

static void print_frames(const char *what, const Outcome *outcome) {
    row_print(text_format("Frame work, %s: median", what).s, cli_number(outcome, "frame_ms_p50"),
              "ms", "");
    row_print("  99th percentile", cli_number(outcome, "frame_ms_p99"), "ms", FRAME_AIM);
}

static void print_lag(const Outcome *outcome) {
    const double share = cli_number(outcome, "t_s") / cli_number(outcome, "wall_s");
    row_print("Simulated time off the wall clock", 100 * fabs(share - 1), "%", "1 or less");
}

static void measure_start(Desktop *desktop) {
    const Launch without_cache = {
        .program = PENDULA,
        .arguments = ARGS("--stats", "--quit-after=0.1"),
        .environment = ARGS(desktop->server.setting.s, "MESA_SHADER_CACHE_DISABLE=true")};
    Outcome cold = subprocess_run(&desktop->sandbox, without_cache);
    row_print("First frame, with no shader cache", cli_number(&cold, "first_frame_ms"), "ms",
              "500 or less");
    Outcome twins = window_run(desktop, ARGS("--stats", "--quit-after=20"));
    row_print("First frame", cli_number(&twins, "first_frame_ms"), "ms", "500 or less");
    print_frames("twins for 20 s", &twins);
    const double wall = cli_number(&twins, "wall_s");
    row_print("Frames a second", cli_number(&twins, "frames") / wall, "", "");
    print_lag(&twins);
    outcome_destroy(&cold);
    outcome_destroy(&twins);
}

static void measure_chain(Desktop *desktop) {
    Outcome outcome =
        window_run(desktop, ARGS("rope", "--speed=1", "--twin=side", "--stats", "--quit-after=20"));
    print_frames("twins of ten links for 20 s", &outcome);
    print_lag(&outcome);
    outcome_destroy(&outcome);
}

static void measure_idle(Desktop *desktop) {
    desktop_open(desktop, ARGS("--paused"));
    desktop_await_still(desktop);
    const double cpu = subprocess_cpu(&desktop->program);
    const double start = os_clock();
    SDL_Delay(5000);
    row_print("CPU when paused and untouched, of one core",
              100 * (subprocess_cpu(&desktop->program) - cpu) / (os_clock() - start), "%",
              "under 2");
    desktop_quit_scene(desktop);
}

static double resident_mb(const Subprocess *process) {
    Error error;
    size_t size = 0;
    char *pages = os_read(text_format("/proc/%d/statm", (int)process->id).s, 256, &size, &error);
    assert_non_null(pages);
    const double bytes = strtod(pages + strcspn(pages, " "), NULL) * (double)sysconf(_SC_PAGESIZE);
    free(pages);
    return bytes / (1 << 20);
}

// At 16 times the speed the history and the trail are full after 40 s.
static void measure_long_run(Desktop *desktop) {
    desktop_open(desktop, ARGS("twins", "--trail=600", "--speed=16"));
    SDL_Delay(45000);
    const double full = resident_mb(&desktop->program);
    SDL_Delay(40000);
    const double later = resident_mb(&desktop->program);
    Outcome outcome = desktop_quit(desktop);
    print_frames("600 s trail at 16x", &outcome);
    row_print("  simulated time reached", cli_number(&outcome, "t_s"), "s", "");
    row_print("Memory once the history is full", full, "MB", "");
    row_print("  ten simulated minutes later, against that", later / full, "x", "no growth");
    outcome_destroy(&outcome);
}

// Six runs of twins that differ in a mass, kept and compared with a seventh.
static void measure_kept_runs(Desktop *desktop) {
    desktop_open(desktop, ARGS("twins"));
    desktop_keys(desktop, ARGS("m"));
    for (int run = 0; run < 6; run++) {
        SDL_Delay(500);
        desktop_keys(desktop, ARGS("k", "Right", "r"));
    }
    SDL_Delay(30000);
    Outcome outcome = desktop_quit(desktop);
    assert_near(cli_number(&outcome, "kept_runs"), 6, 0);
    print_frames("twins with six kept runs", &outcome);
    outcome_destroy(&outcome);
}

static void measure_scenes(Desktop *desktop) {
    for (int i = 0; i < scene_assets.count; i++) {
        const char *name = scene_assets.items[i].name;
        Outcome outcome = window_run(desktop, ARGS(name, "--stats", "--quit-after=4"));
        row_print(text_format("Frame work, 99th percentile of 4 s: %s", name).s,
                  cli_number(&outcome, "frame_ms_p99"), "ms",
                  text_format("median %.1f", cli_number(&outcome, "frame_ms_p50")).s);
        outcome_destroy(&outcome);
    }
}

int main(void) {
    Desktop *desktop = desktop_create();
    measure_start(desktop);
    measure_chain(desktop);
    measure_idle(desktop);
    measure_long_run(desktop);
    measure_kept_runs(desktop);
    measure_scenes(desktop);
    desktop_destroy(desktop);
    return 0;
}
