// All that the window is working on, apart from the window itself. Only actions change it.
#pragma once

#include "app/exporter.h"
#include "app/player.h"
#include "app/settings.h"
#include "app/undo.h"
#include "views/frame.h"

// The scene or lesson that was opened last.
typedef struct {
    Lesson lesson;
    Path name;
    int64_t stamp;       // of the file when it was read; 0 for a built-in
    Overrides overrides; // which still apply when it is read again
    uint64_t serial;
} Document;

typedef struct {
    Player player;
    Lab *lab;
    Exporter *exporter;
    Document document;
    Undo undo;
    Catalog catalog;
    Settings settings;
    Status status;
    Ui ui;

    double now;          // s, wall clock
    double keep_at;      // s, wall clock: when the scene and settings are due on disk; or INFINITY
    bool scene_is_new;   // and not only the settings
    uint64_t gesture;    // counts drags, spins of the wheel and presses of a key
    double wheel_turned; // s, wall clock
    Key picked;          // for the arrow keys; KEY_COUNT if none
    bool fullscreen, quitting;
} Desk;

// Takes over the document, and shows its `step` (from 0). Time is held until the first frame.
Desk *desk_create(const Document *document, int step, const Settings *settings, Error *error);
void desk_destroy(Desk *desk);

// Once a frame: follows the physics, the workers and the open file. True if anything changed.
bool desk_update(Desk *desk, double now);

const Scene *desk_scene(const Desk *desk);

// Changes the scene, as one step of undo. `least` is as in player_take.
bool desk_edit(Desk *desk, const Scene *scene, KeyEffect least);
void desk_undo(Desk *desk, int direction);

// A file that is refused leaves everything as it was.
void desk_open(Desk *desk, const char *name);
void desk_show_step(Desk *desk, int step);

// Has the settings, and the scene if `scene_too`, written to disk soon.
void desk_keep_soon(Desk *desk, bool scene_too);
void desk_keep_now(Desk *desk);

void desk_tell(Desk *desk, bool bad, const char *format, ...) PRINTF_LIKE(3, 4);
