// The window and its frame loop, which runs one slice at a time.
#pragma once

#include "app/app.h"
#include "export/csv.h"

typedef struct {
    int step;        // from 0
    bool exact_size; // else the window shrinks to fit the display
    bool fullscreen, paused, present, stats;
    bool is_recording;   // the command line names one, and its refusal keeps the window shut
    bool autosave_scene; // the scene is offered to the autosave before any change to it
    const char *record;  // a path, or NULL
    CsvStyle record_style;
    double quit_after; // s, or INFINITY
    double started;    // s, wall clock, when the program began
} WindowOptions;

typedef struct Window Window;

// How long the caller may wait before the next slice.
typedef struct {
    double seconds;   // INFINITY if only an event can bring anything new
    bool until_event; // the window is idle, so an event should end the wait early
} WindowWait;

// Shows the first frame. Takes over the document, even if it fails and returns NULL.
Window *window_open(const Document *document, const Settings *settings,
                    const WindowOptions *options, Error *error);

// Takes a bounded number of events, and draws a frame if one is due. It never sleeps, though the
// driver may hold the swap until the display is ready.
bool window_slice(Window *window, WindowWait *wait, Error *error);

// For a caller that changes the application between slices, and then has it drawn.
App *window_app(Window *window);
void window_redraw_soon(Window *window);

// What the last frame drew.
const Canvas *window_canvas(const Window *window);

// After the OpenGL context has been lost and has come back empty.
bool window_renew_renderer(Window *window, Error *error);

// Points are the units of SDL's coordinates, which on a dense screen are larger than pixels.
typedef enum { STATS_IN_PIXELS, STATS_IN_POINTS } StatsUnit;

// What --stats prints, as things stand.
void window_print_stats(const Window *window, StatsUnit unit);

// The user has quit, or `quit_after` has passed.
bool window_has_ended(const Window *window);

// Saves the scene and the settings, completes --record, and prints --stats. If the display is lost
// while the window is open, the same files are written before the program ends.
bool window_finish(Window *window, Error *error);
void window_close(Window *window);

// Runs slices until the window has ended, then finishes and closes it.
bool window_run(Window *window, Error *error);
