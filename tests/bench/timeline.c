// A jump on the timeline of ten full minutes: the seek, the interface and the finished drawing.
#include "app/update.h"
#include "bench/row.h"
#include "gfx/renderer.h"
#include "gfx/surface.h"
#include "scene/scene_load.h"
#include "support/check.h"
#include "support/desktop.h"

#include <stdlib.h>
#include <string.h>

enum { JUMPS = 300 };

typedef struct {
    App *app;
    Canvas canvas;
    Renderer *renderer;
} Bench;

static int ascending(const void *a, const void *b) {
    const double left = *(const double *)a;
    const double right = *(const double *)b;
    if (left == right) {
        return 0;
    }
    return left < right ? -1 : 1;
}

// Seeks to time `t` (s) and draws it. Returns how long that took, ms.
static double time_frame(Bench *bench, double t) {
    const double start = os_clock();
    player_seek(&bench->app->player, t);
    app_update(bench->app, start);
    update_run(bench->app, &bench->canvas, (Size){1280, 720}, false);
    renderer_draw(bench->renderer, &bench->canvas);
    return 1e3 * (os_clock() - start);
}

static void measure(Bench *bench) {
    double jumps[JUMPS];
    double repeats[JUMPS];
    uint64_t seed = 1;
    for (int i = 0; i < JUMPS; i++) {
        const double t = check_random(&seed, 0, 600);
        jumps[i] = time_frame(bench, t);
        repeats[i] = time_frame(bench, t);
    }
    qsort(jumps, JUMPS, sizeof *jumps, ascending);
    qsort(repeats, JUMPS, sizeof *repeats, ascending);
    row_print("Frame with a random jump on the timeline: median", jumps[JUMPS / 2], "ms", "");
    row_print("  against the same frame again without the jump",
              jumps[JUMPS / 2] / repeats[JUMPS / 2], "x", "");
    row_print("  99th percentile", jumps[JUMPS * 99 / 100 - 1], "ms", "16.7 or less");
}

int main(void) {
    Desktop *desktop = desktop_create();
    putenv(desktop->server.setting.s);
    Error error;
    Surface surface = {0};
    Document document = {0};
    Bench bench = {0};
    assert_true(surface_open_window(&surface, (Size){1280, 720}, &error));
    assert_true(canvas_init(&bench.canvas, CANVAS_LIVE, &error));
    assert_true(scene_load(&document.lesson, "twins", NULL, &error));
    bench.renderer = renderer_create(&error);
    bench.app = app_create(&document, 0, &(Settings){0}, &error);
    assert_true(bench.renderer && bench.app);
    player_step(&bench.app->player, 600);
    time_frame(&bench, 600); // compiles the shaders
    measure(&bench);

    app_destroy(bench.app);
    renderer_destroy(bench.renderer);
    canvas_destroy(&bench.canvas);
    surface_close(&surface);
    desktop_destroy(desktop);
    return 0;
}
