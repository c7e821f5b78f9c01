// All that the window is working on, apart from the window itself. Only actions change it.
#pragma once

#include "app/autosave.h"
#include "app/ended_run.h"
#include "app/exporter.h"
#include "app/player.h"
#include "app/recordings.h"
#include "app/settings.h"
#include "app/share.h"
#include "app/undo.h"
#include "views/common/frame.h"

// The scene or lesson that was opened last.
typedef struct {
    Lesson lesson;
    Path name;
    int64_t stamp;       // of the file when it was read; 0 if it is not watched
    Overrides overrides; // which still apply when it is read again
    uint64_t serial;     // counts the documents opened
    bool is_work;        // see WORK_BROUGHT
} Document;

// What the pen's drawing belongs to.
typedef struct {
    uint64_t document; // its serial
    int step;
    bool summary;
} DrawnOn;

// What is known of a remote's start button, which sends F5 and Esc in turn.
typedef struct {
    bool sent_f5;         // and no Esc since
    bool keyboard;        // but a letter or a second F5 has shown that it was a keyboard's
    bool owed_fullscreen; // its Esc made a browser leave full screen
} Remote;

typedef struct {
    Player player;
    KeptRuns kept;
    Recordings recordings;
    Analyzer *analyzer;
    Exporter *exporter;
    Document document;
    Work work; // of the present scene
    Undo undo;
    EndedRun ended_run;
    GalleryIndex gallery_index;
    Settings settings;
    Autosave autosave;
    Status status;
    Ui ui;

    double now;         // s, wall clock
    double autosave_at; // s, wall clock: when the scene and settings are due on disk; or INFINITY
    bool scene_unsaved; // the scene is due too, and not only the settings
    uint64_t gesture;   // counts drags, spins of the wheel and presses of a key
    double wheel_turned_at; // s, wall clock
    Key picked_key;         // for the arrow keys; KEY_COUNT if none
    double picked_until;    // s, wall clock: the end of the notice that shows its value
    DrawnOn drawn_on;
    Remote remote;
    bool step_played;          // the lesson step's motion has reached its `pause_at`
    double next_ignored_until; // s, wall clock: Page Down until then is a double press
    bool fullscreen, quitting;
} App;

// Takes over the document, and shows its `step` (from 0). Time is held until the first frame.
App *app_create(const Document *document, int step, const Settings *settings, Error *error);
void app_destroy(App *app);

// Once a frame: follows the physics, the workers and the open file. True if anything changed.
bool app_update(App *app, double now);

// When app_update is due though nothing moves: s, wall clock; or INFINITY.
double app_next_update(const App *app);

const Scene *app_scene(const App *app);
Shown app_shown(const App *app);
UndoState app_undo_state(const App *app);

// With no step of undo. A scene that is refused gets a notice.
bool app_take_scene(App *app, const Scene *scene, KeyEffect least);

// A scene, a lesson, a film or a table. A file that is refused leaves everything as it was.
void app_open(App *app, const char *name);
void app_open_at(App *app, const char *name, int step);
void app_show_step(App *app, int step);
// These two leave the scene as it is. A step that the document does not have leaves the lesson.
void app_set_lesson_step(App *app, int step);
void app_return_to_question(App *app);

// Has the settings, and the scene if `scene_too`, written to disk soon.
void app_autosave_soon(App *app, bool scene_too);
void app_autosave_now(App *app);
// Call before another scene takes its place, since that one may not be saved at all.
void app_autosave_pending_work(App *app);

// Shows a notice for long enough to read it; `bad` makes it an error.
void app_notify(App *app, bool bad, const char *format, ...) PRINTF_LIKE(3, 4);
