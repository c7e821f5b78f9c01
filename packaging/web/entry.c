// What the page's script calls. A page cannot wait in a loop, so it runs the window slice by slice.
#include "app/recording_flow.h"
#include "cli/request.h"
#include "cli/window_command.h"
#include "recording/file_kind.h"

#include <emscripten.h>
#include <stdio.h>

static const double work_slice_s = 0.004;

// Whether a line that starts with this word prints something, and opens no window.
EMSCRIPTEN_KEEPALIVE bool page_is_command(const char *word);
// Opens the window as `pendula ARGUMENT...` does. The arguments must last as long as the window.
// If it fails, it prints why and returns NULL.
EMSCRIPTEN_KEEPALIVE Window *page_open(int count, char **arguments);
// Seconds until the next slice is due, unless an event comes first: 0 for the next frame.
EMSCRIPTEN_KEEPALIVE double page_slice(Window *window);
// Computes maps, the cloud and fits for a few milliseconds. True if there is more to do.
EMSCRIPTEN_KEEPALIVE bool page_work(Window *window);
// Prints what --stats does, with pixels in CSS units.
EMSCRIPTEN_KEEPALIVE void page_print_stats(const Window *window);
// Prints a line for each text of the last frame: its middle in CSS units, and the text.
EMSCRIPTEN_KEEPALIVE void page_print_texts(const Window *window);
// After the browser has restored a lost WebGL context.
EMSCRIPTEN_KEEPALIVE void page_renew_graphics(Window *window);
EMSCRIPTEN_KEEPALIVE void page_notify(Window *window, bool bad, const char *message);
EMSCRIPTEN_KEEPALIVE FileKind page_file_kind(const char *path);
// As when the file is dropped on a desktop's window.
EMSCRIPTEN_KEEPALIVE void page_open_file(Window *window, const char *path);
// The page may be about to close.
EMSCRIPTEN_KEEPALIVE void page_autosave(Window *window);

static void report(const Error *error) {
    fprintf(stderr, "%s\n", error->message);
}

bool page_is_command(const char *word) {
    const bool named = *word && command_find(word);
    return named || text_same(word, "--help") || text_same(word, "--version");
}

Window *page_open(int count, char **arguments) {
    Request request;
    Error error;
    Window *window = NULL;
    if (request_parse(&request, count, arguments, &error)) {
        window = window_command_open(&request, &error);
    }
    request_destroy(&request);
    if (!window) {
        report(&error);
    }
    return window;
}

double page_slice(Window *window) {
    WindowWait wait = {0};
    Error error;
    if (!window_slice(window, &wait, &error)) {
        report(&error);
    }
    return wait.until_event ? wait.seconds : 0;
}

bool page_work(Window *window) {
    App *app = window_app(window);
    const bool studies = recording_flow_work(app, work_slice_s);
    return analyzer_work(app->analyzer, work_slice_s) || studies;
}

void page_print_stats(const Window *window) {
    window_print_stats(window, STATS_IN_POINTS);
}

void page_print_texts(const Window *window) {
    const Canvas *canvas = window_canvas(window);
    const double density = emscripten_get_device_pixel_ratio();
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        const Point middle = rect_centre(shape->text.ink);
        if (shape->kind == SHAPE_TEXT && rect_contains(shape->clip, middle)) {
            printf("%.1f %.1f %s\n", middle.x / density, middle.y / density,
                   shape->text.line->text);
        }
    }
}

void page_renew_graphics(Window *window) {
    Error error;
    if (!window_renew_renderer(window, &error)) {
        report(&error);
    }
}

// A page that has slept still has the time of its last slice, and a notice would be over at once.
static App *app_at_present(Window *window) {
    App *app = window_app(window);
    app->now = os_clock();
    return app;
}

void page_notify(Window *window, bool bad, const char *message) {
    app_notify(app_at_present(window), bad, "%s", message);
    window_redraw_soon(window);
}

FileKind page_file_kind(const char *path) {
    return file_kind(path);
}

void page_open_file(Window *window, const char *path) {
    app_open(app_at_present(window), path);
    window_redraw_soon(window);
}

void page_autosave(Window *window) {
    app_autosave_now(app_at_present(window));
}
