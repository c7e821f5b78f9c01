#include "app/window.h"

#include "app/bell_sound.h"
#include "app/frame_stats.h"
#include "app/recorder.h"
#include "app/update.h"
#include "base/memory.h"
#include "export/csv.h"
#include "gfx/renderer.h"
#include "gfx/surface.h"
#include "scene/save.h"

#include <SDL.h>

static const double watch_s = 0.25; // the longest sleep, so that a saved file is noticed

typedef struct {
    Surface surface;
    Canvas canvas;
    Renderer *renderer;
    SDL_Cursor *cursors[CURSOR_COUNT];
    BellSound *sound;
    App *app;
    Recorder recorder;
    FrameStats stats;
    Camera camera;
    Text title;
    bool shown, minimized, fullscreen;
    bool stale;   // what is on screen is out of date
    double begun; // s, wall clock, of the first frame
} Window;

static Size drawable_size(const Window *window) {
    Size size;
    SDL_GL_GetDrawableSize(window->surface.window, &size.width, &size.height);
    return (Size){size.width > 0 ? size.width : 1, size.height > 0 ? size.height : 1};
}

static double density(const Window *window) {
    int width = 0;
    SDL_GetWindowSize(window->surface.window, &width, NULL);
    return width > 0 ? (double)drawable_size(window).width / width : 1;
}

static void run_pass(Window *window) {
    const UpdateResult result = update_run(window->app, &window->canvas, drawable_size(window),
                                           window->minimized || !window->shown);
    window->camera = result.camera.scale > 0 ? result.camera : window->camera;
    window->stale = result.acted;
}

static void take_window_event(Window *window, const SDL_WindowEvent *event) {
    App *app = window->app;
    const uint32_t flags = SDL_GetWindowFlags(window->surface.window);
    window->minimized = flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
    if (event->event == SDL_WINDOWEVENT_RESIZED && !window->fullscreen &&
        !(flags & SDL_WINDOW_MAXIMIZED)) {
        app->settings.size = (Size){event->data1, event->data2};
        app_autosave_soon(app, false);
    }
    // The release of the button may never come.
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST && !SDL_GetMouseState(NULL, NULL)) {
        app->ui.input.held = BUTTON_NONE;
    }
    if (window->minimized) {
        player_hold(&app->player, true);
    }
}

// Each click and key gets a pass of its own, so that none is lost however quickly they come.
static void take_events(Window *window) {
    App *app = window->app;
    SDL_Event event;
    for (int taken = 0; taken < 500 && !app->quitting && SDL_PollEvent(&event); taken++) {
        if (event.type == SDL_QUIT) {
            app->quitting = true;
        } else if (event.type == SDL_DROPFILE) {
            app_open(app, event.drop.file);
        } else if (event.type == SDL_WINDOWEVENT) {
            take_window_event(window, &event.window);
        }
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
        if (input_take(&app->ui.input, &event, density(window))) {
            update_run_event(app, &window->canvas, drawable_size(window), window->minimized);
        }
        window->stale = true;
    }
}

static void follow_app(Window *window) {
    const App *app = window->app;
    const char *scene = app_scene(app)->title;
    const Text title = text_format("%s%sPendula", scene, *scene ? " – " : "");
    if (SDL_strcmp(title.s, window->title.s) != 0) {
        window->title = title;
        SDL_SetWindowTitle(window->surface.window, title.s);
    }
    if (app->fullscreen != window->fullscreen) {
        window->fullscreen = app->fullscreen;
        SDL_SetWindowFullscreen(window->surface.window,
                                app->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (SDL_GetCursor() != window->cursors[app->ui.cursor]) {
        SDL_SetCursor(window->cursors[app->ui.cursor]);
    }
    (app->status.mode == MODE_PRESENTER ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

static void draw_frame(Window *window, double start) {
    run_pass(window);
    if (window->stale && !player_is_moving(&window->app->player)) {
        run_pass(window);
    }
    renderer_draw(window->renderer, &window->canvas);
    frame_stats_add(&window->stats, os_clock() - start);
    SDL_GL_SwapWindow(window->surface.window);
    follow_app(window);
}

// Swaps do not always wait for the display, so the pace is kept here, a little above its rate.
static void wait_for_next_frame(const Window *window, double start) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->surface.window), &mode);
    const double period = 1.0 / (mode.refresh_rate >= 24 ? mode.refresh_rate : 60);
    SDL_Delay((uint32_t)clamp(1e3 * (start + period - os_clock()), 0, 100));
}

// The window appears only when a first picture has been drawn, which compiles the shaders.
static void show_first_frame(Window *window, const WindowOptions *options) {
    App *app = window->app;
    app_update(app, os_clock());
    run_pass(window);
    renderer_draw(window->renderer, &window->canvas);
    follow_app(window);
    SDL_ShowWindow(window->surface.window);
    renderer_draw(window->renderer, &window->canvas);
    SDL_GL_SwapWindow(window->surface.window);
    window->shown = window->stale = true;
    window->begun = os_clock();
    window->stats.first_frame = window->begun - options->started;
    player_hold(&app->player, false);
}

static bool run_loop(Window *window, const WindowOptions *options, Error *error) {
    App *app = window->app;
    show_first_frame(window, options);
    const double end = window->begun + options->quit_after;
    for (double now = window->begun; !app->quitting && now < end; now = os_clock()) {
        window->stale = app_update(app, now) || window->stale || now >= app->ui.wake;
        take_events(window);
        bell_sound_follow(window->sound, app->player.experiment,
                          player_is_moving(&app->player) && !app->status.muted);
        if (!recorder_follow(&window->recorder, app->player.experiment, error)) {
            return false;
        }
        if (window->stale && !window->minimized) {
            draw_frame(window, now);
            wait_for_next_frame(window, now);
        } else {
            const double due = fmin(end, window->minimized ? INFINITY : app->ui.wake);
            SDL_WaitEventTimeout(NULL, (int)ceil(1e3 * clamp(due - now, 0, watch_s)));
        }
    }
    return true;
}

static void print_stats(const Window *window, double wall) {
    const Player *player = &window->app->player;
    const Moment *now = &player->experiment->run.now;
    const double scale = window->canvas.scale;
    csv_result(stdout, "frames", (double)window->stats.frames);
    csv_result(stdout, "frame_ms_p50", frame_stats_quantile(&window->stats, 0.5));
    csv_result(stdout, "frame_ms_p99", frame_stats_quantile(&window->stats, 0.99));
    csv_result(stdout, "first_frame_ms", round(1e4 * window->stats.first_frame) / 10);
    csv_result(stdout, "wall_s", round(1e4 * wall) / 1e4);
    csv_result(stdout, "t_s", now->t);
    printf("playing = %s\n", player->playing ? "true" : "false");
    csv_result(stdout, "theta1_rad", now->motions[ROLE_A].state.theta1);
    csv_result(stdout, "theta2_rad", now->motions[ROLE_A].state.theta2);
    csv_result(stdout, "pivot_x_px", window->camera.pivot.x * scale);
    csv_result(stdout, "pivot_y_px", window->camera.pivot.y * scale);
    csv_result(stdout, "px_per_m", window->camera.scale * scale);
    fputs(save_text(&player->experiment->scene).s, stdout);
}

static bool finish(Window *window, const WindowOptions *options, Error *error) {
    Player *player = &window->app->player;
    const double wall = os_clock() - window->begun;
    // The run is a little ahead of the picture; end where the picture is.
    player_update(player);
    if (player_is_moving(player)) {
        player_seek(player, player->experiment->shown.moment.t);
    }
    app_autosave_now(window->app);
    if (options->stats) {
        print_stats(window, wall);
    }
    return recorder_finish(&window->recorder, player->experiment, error);
}

static bool open_window(Window *window, const WindowOptions *options, Error *error) {
    static const SDL_SystemCursor shapes[CURSOR_COUNT] = {
        SDL_SYSTEM_CURSOR_ARROW, SDL_SYSTEM_CURSOR_HAND, SDL_SYSTEM_CURSOR_SIZEALL,
        SDL_SYSTEM_CURSOR_IBEAM};
    if (!surface_open_window(&window->surface, window->app->settings.size, error) ||
        !canvas_init(&window->canvas, CANVAS_LIVE, error)) {
        return false;
    }
    if (!options->exact_size) {
        surface_fit_display(&window->surface);
    }
    SDL_SetWindowMinimumSize(window->surface.window, 320, 240);
    SDL_GL_SetSwapInterval(1);
    for (Cursor cursor = 0; cursor < CURSOR_COUNT; cursor++) {
        window->cursors[cursor] = SDL_CreateSystemCursor(shapes[cursor]);
    }
    window->sound = bell_sound_create();
    window->renderer = renderer_create(error);
    return window->renderer != NULL;
}

bool window_run(Document *document, const Settings *settings, const WindowOptions *options,
                Error *error) {
    Window *window = memory_zeroed(1, sizeof *window);
    App *app = window->app = app_create(document, options->step, settings, error);
    bool ok = app && recorder_open(&window->recorder, options->record, error) &&
              open_window(window, options, error);
    if (ok) {

        app->status.mode = options->present ? MODE_PRESENTER : MODE_CONTROLS;
        app->fullscreen = options->fullscreen;
        app->player.playing = app->player.playing && !options->paused;
        app_autosave_soon(app, options->keep);
        ok = run_loop(window, options, error) && finish(window, options, error);
    }
    output_discard(&window->recorder.output);
    app_destroy(app);
    bell_sound_destroy(window->sound);
    renderer_destroy(window->renderer);
    canvas_destroy(&window->canvas);
    surface_close(&window->surface); // frees the cursors too
    free(window);
    return ok;
}
