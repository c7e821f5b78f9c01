#include "app/window.h"

#include "app/bell_sound.h"
#include "app/presenting.h"
#include "app/recorder.h"
#include "app/recording_flow.h"
#include "app/stats_report.h"
#include "app/update.h"
#include "app/window_events.h"
#include "base/memory.h"
#include "base/os/ending.h"
#include "base/os/host.h"
#include "gfx/renderer.h"
#include "scene/hide.h"

#include <SDL.h>

enum { EVENTS_A_SLICE = 500 };

static const double longest_sleep_s = 0.25; // SDL notices a signal only when it wakes

struct Window {
    WindowOptions options;
    NativeWindow native;
    Canvas canvas;
    Renderer *renderer;
    BellSound *sound;
    App *app;
    Recorder recorder;
    OsEndingWatch *ending_watch;
    FrameStats stats;
    Camera camera;    // of the last stage drawn
    int missing_told; // characters without a font, of which the user has been warned
    bool shown;
    bool stale;      // what is on screen is out of date
    double shown_at; // s, wall clock
};

// Time stands while nobody can see it pass.
static bool is_unseen(const Window *window) {
    return !window->shown || window->native.minimized;
}

static double quit_time(const Window *window) {
    return window->shown_at + window->options.quit_after;
}

static void note_camera(Window *window, UpdateResult result) {
    if (result.camera.scale > 0) {
        window->camera = result.camera;
    }
}

static void run_pass(Window *window) {
    window->canvas.density = native_window_density(&window->native);
    const UpdateResult result = update_run(
        window->app, &window->canvas, native_window_pixels(&window->native), is_unseen(window));
    note_camera(window, result);
    window->stale = result.acted;
}

// Each click, tap and key gets a pass of its own, so that none is lost however quickly they come.
static void take_events(Window *window) {
    App *app = window->app;
    NativeWindow *native = &window->native;
    SDL_Event event;
    for (int taken = 0; taken < EVENTS_A_SLICE; taken++) {
        if (app->quitting || !SDL_PollEvent(&event)) {
            return;
        }
        window_events_apply(app, native, &event);
        if (ui_take_event(&app->ui, &event, native_window_density(native))) {
            note_camera(window, update_run_event(app, &window->canvas, native_window_pixels(native),
                                                 is_unseen(window)));
        }
        window->stale = true;
    }
}

static void update_native_window(Window *window) {
    const App *app = window->app;
    const char *scene = hide_title(app_scene(app));
    const Text title = text_format("%s%sPendula", scene, *scene ? " – " : "");
    native_window_set_title(&window->native, title.s);
    native_window_set_fullscreen(&window->native, app->fullscreen);
    native_window_set_cursor(&window->native, app->ui.cursor);
    text_input_follow(&window->native.text_input, &app->ui, native_window_density(&window->native));
    os_keep_display_on(app->status.mode == MODE_PRESENTER);
}

// Waits its turn, so as to hide no other notice.
static void warn_of_missing_characters(Window *window) {
    App *app = window->app;
    const Fonts *fonts = window->canvas.fonts;
    if (fonts_missing_count(fonts) > window->missing_told && app->now >= app->status.notice.until) {
        app_notify(app, true, "%s", fonts_missing_warning(fonts, window->missing_told).s);
        window->missing_told = fonts_missing_count(fonts);
        window->stale = true;
    }
}

static void draw_frame(Window *window, double start) {
    run_pass(window);
    // While the pendulum moves, the next frame shows the action's effect soon enough.
    if (window->stale && !player_is_moving(&window->app->player)) {
        run_pass(window);
    }
    renderer_draw(window->renderer, &window->canvas);
    frame_stats_add(&window->stats, os_clock() - start);
    SDL_GL_SwapWindow(window->native.surface.window);
    update_native_window(window);
    warn_of_missing_characters(window);
}

// The window appears only when a first picture has been drawn, which compiles the shaders.
static void show_first_frame(Window *window) {
    App *app = window->app;
    app_update(app, os_clock());
    run_pass(window);
    renderer_draw(window->renderer, &window->canvas);
    update_native_window(window);
    SDL_ShowWindow(window->native.surface.window);
    renderer_draw(window->renderer, &window->canvas);
    SDL_GL_SwapWindow(window->native.surface.window);
    window->shown = true;
    window->stale = true;
    window->shown_at = os_clock();
    window->stats.first_frame = window->shown_at - window->options.started;
    recording_flow_hold(app, false);
}

// Saves the scene and the settings, and completes --record.
static bool save_all(Window *window, Error *error) {
    Player *player = &window->app->player;
    // The run is a little ahead of the picture; end where the picture is.
    player_update(player, analyzer_cloud(window->app->analyzer));
    if (player_is_moving(player)) {
        player_seek(player, player->experiment->shown.moment.t);
    }
    app_autosave_now(window->app);
    return recorder_finish(&window->recorder, player->experiment, error);
}

// Keeps what quitting would, when the display has gone and the program is being ended.
static void rescue(void *context) {
    Window *window = context;
    Error error;
    if (!save_all(window, &error)) {
        fprintf(stderr, "pendula: %s\n", error.message);
    }
    exporter_stop(window->app->exporter);
}

static bool open_parts(Window *window, Error *error) {
    const WindowOptions *options = &window->options;
    if (!recorder_open(&window->recorder, options->record, options->record_style, error) ||
        !native_window_open(&window->native, window->app->settings.size, options->exact_size,
                            error) ||
        !canvas_init(&window->canvas, CANVAS_LIVE, error)) {
        return false;
    }
    window->canvas.zoomable = os_host_is_browser();
    window->sound = bell_sound_create();
    window->renderer = renderer_create(error);
    return window->renderer != NULL;
}

Window *window_open(const Document *document, const Settings *settings,
                    const WindowOptions *options, Error *error) {
    Window *window = memory_zeroed(1, sizeof *window);
    window->options = *options;
    window->app = app_create(document, options->step, settings, error);
    if (!window->app ||
        (options->is_recording && !recording_flow_await_opening(window->app, error)) ||
        !open_parts(window, error)) {
        window_close(window);
        return NULL;
    }
    App *app = window->app;
    presenting_set(app, options->present);
    app->fullscreen = options->fullscreen;
    if (options->paused) {
        app->player.playing = false;
    }
    app_autosave_soon(app, options->autosave_scene);
    window->ending_watch = os_watch_ending(rescue, window);
    show_first_frame(window);
    return window;
}

// Swaps do not always wait for the display, so the pace is kept here.
static WindowWait wait_after_frame(const Window *window, double start) {
    const double next = start + native_window_frame_period(&window->native);
    return (WindowWait){.seconds = fmax(0, next - os_clock())};
}

static WindowWait wait_while_idle(const Window *window, double now) {
    double due = fmin(quit_time(window), app_next_update(window->app));
    if (!window->native.minimized) {
        due = fmin(due, window->app->ui.wake);
    }
    return (WindowWait){.seconds = fmax(due - now, 0), .until_event = true};
}

bool window_slice(Window *window, WindowWait *wait, Error *error) {
    App *app = window->app;
    const double now = os_clock();
    const bool changed = app_update(app, now);
    if (changed || now >= app->ui.wake) {
        window->stale = true;
    }
    if (window->native.minimized) {
        recording_flow_follow_unseen(app);
    }
    take_events(window);
    bell_sound_follow(window->sound, app->player.experiment,
                      player_is_moving(&app->player) && !app->status.muted);
    if (!recorder_follow(&window->recorder, app->player.experiment, error)) {
        app_autosave_now(app);
        return false;
    }
    if (window->stale && !window->native.minimized) {
        draw_frame(window, now);
        *wait = wait_after_frame(window, now);
    } else {
        *wait = wait_while_idle(window, now);
    }
    return true;
}

bool window_has_ended(const Window *window) {
    return window->app->quitting || os_clock() >= quit_time(window);
}

App *window_app(Window *window) {
    return window->app;
}

void window_redraw_soon(Window *window) {
    window->stale = true;
}

const Canvas *window_canvas(const Window *window) {
    return &window->canvas;
}

bool window_renew_renderer(Window *window, Error *error) {
    Renderer *renderer = renderer_create(error);
    if (!renderer) {
        return false;
    }
    renderer_abandon(window->renderer);
    window->renderer = renderer;
    window->stale = true;
    return true;
}

static void print_stats(const Window *window, double wall, StatsUnit unit) {
    const double pixels = unit == STATS_IN_POINTS ? native_window_density(&window->native) : 1;
    stats_report_print(&(StatsReport){.frames = &window->stats,
                                      .app = window->app,
                                      .canvas = &window->canvas,
                                      .wall = wall,
                                      .camera = window->camera,
                                      .scale = window->canvas.scale / pixels});
}

void window_print_stats(const Window *window, StatsUnit unit) {
    print_stats(window, os_clock() - window->shown_at, unit);
}

bool window_finish(Window *window, Error *error) {
    const double wall = os_clock() - window->shown_at;
    const bool saved = save_all(window, error);
    if (window->options.stats) {
        print_stats(window, wall, STATS_IN_PIXELS);
    }
    return saved;
}

void window_close(Window *window) {
    if (window->app) {
        exporter_stop(window->app->exporter);
    }
    os_unwatch_ending(window->ending_watch);
    output_discard(&window->recorder.output);
    app_destroy(window->app);
    bell_sound_destroy(window->sound);
    renderer_destroy(window->renderer);
    canvas_destroy(&window->canvas);
    native_window_close(&window->native);
    free(window);
}

static void sleep_for(WindowWait wait) {
    if (wait.until_event) {
        SDL_WaitEventTimeout(NULL, (int)ceil(1e3 * fmin(wait.seconds, longest_sleep_s)));
    } else {
        SDL_Delay((uint32_t)(1e3 * wait.seconds)); // rounded down, so as not to miss the display
    }
}

bool window_run(Window *window, Error *error) {
    bool ok = true;
    while (ok && !window_has_ended(window)) {
        WindowWait wait = {0};
        ok = window_slice(window, &wait, error);
        sleep_for(wait);
    }
    if (ok) {
        ok = window_finish(window, error);
    }
    window_close(window);
    return ok;
}
