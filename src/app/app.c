#include "app/app.h"

#include "base/memory.h"
#include "scene/scene_build.h"
#include "scene/scene_load.h"

#include <stdlib.h>
#include <string.h>

static const double autosave_delay_s = 0.3;
static const double reading_s_per_byte = 0.06;

void app_notify(App *app, bool bad, const char *format, ...) {
    Notice *notice = &app->status.notice;
    va_list arguments;
    va_start(arguments, format);
    text_print(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->bad = bad;
    const double least_s = bad ? 6 : 1.5;
    notice->until = app->now + least_s + reading_s_per_byte * (double)strlen(notice->text);
}

const Scene *app_scene(const App *app) {
    return &app->player.experiment->scene;
}

void app_autosave_soon(App *app, bool scene_too) {
    app->autosave_at = fmin(app->autosave_at, app->now + autosave_delay_s);
    if (scene_too) {
        app->scene_unsaved = true;
    }
}

// In a lesson, all of it is kept, with the present scene in place of the present step's.
static bool save_scene(App *app, Error *error) {
    if (!app->status.lesson) {
        return settings_save_scene(&app->settings, &(Lesson){*app_scene(app)}, 0, error);
    }
    Lesson lesson = *app->status.lesson;
    const size_t bytes = (size_t)lesson.step_count * sizeof(Step);
    lesson.steps = memcpy(memory_zeroed(bytes, 1), lesson.steps, bytes);
    lesson.steps[app->status.step].scene = *app_scene(app);
    const bool kept = settings_save_scene(&app->settings, &lesson, app->status.step, error);
    lesson_destroy(&lesson);
    return kept;
}

static bool autosave(App *app, Error *error) {
    if (app->scene_unsaved && !save_scene(app, error)) {
        return false;
    }
    return settings_save(&app->settings, error);
}

void app_autosave_now(App *app) {
    Error error;
    const bool due = isfinite(app->autosave_at) && app->settings.folder.s[0];
    if (due && !autosave(app, &error)) {
        app_notify(app, true, "Your work is no longer being kept: %s", error.message);
        app->settings.folder.s[0] = '\0';
    }
    app->autosave_at = INFINITY;
    app->scene_unsaved = false;
}

static UndoState undo_state(const App *app) {
    return (UndoState){
        .scene = *app_scene(app), .document = app->document.serial, .step = app->status.step};
}

static bool take_scene(App *app, const Scene *scene, KeyEffect least) {
    Error error;
    if (!player_take(&app->player, scene, least, &error)) {
        app_notify(app, true, "%s", error.message);
        return false;
    }
    return true;
}

bool app_edit(App *app, const Scene *scene, KeyEffect least) {
    const UndoState before = undo_state(app);
    Scene edited = *scene;
    if (least != EFFECT_RESTART) {
        scene_build_follow_edit(&edited, &before.scene);
    }
    if (!take_scene(app, &edited, least)) {
        return false;
    }
    if (keys_compare(&before.scene, scene) != EFFECT_NONE) {
        undo_push(&app->undo, &before, app->gesture);
        // An error on show was about the scene as it was before.
        if (app->status.notice.bad) {
            app->status.notice.until = 0;
        }
        app_autosave_soon(app, true);
    }
    return true;
}

// A step that the document does not have leaves the lesson.
static void set_lesson_step(App *app, int step) {
    const Lesson *lesson = &app->document.lesson;
    if (step >= 0 && step < lesson->step_count) {
        app->status.lesson = lesson;
        app->status.step = step;
        app->player.pause_at = lesson->steps[step].pause_at;
    } else {
        app->status.lesson = NULL;
        app->status.step = -1;
        app->player.pause_at = INFINITY;
    }
}

void app_undo(App *app, int direction) {
    UndoState state = undo_state(app);
    ui_cancel_drag(&app->ui);
    if (undo_move(&app->undo, &state, direction)) {
        set_lesson_step(app, state.document == app->document.serial ? state.step : -1);
        // The present spins may be too much for the earlier pendulum, but its start never is.
        Error unused;
        if (!player_take(&app->player, &state.scene, EFFECT_NONE, &unused)) {
            take_scene(app, &state.scene, EFFECT_RESTART);
        }
        app->status.opened++;
        app_autosave_soon(app, true);
    }
}

// A step starts afresh: nothing carries over, not even earlier runs or the stage's scale.
static void begin_step(App *app, int step) {
    const Lesson *lesson = &app->document.lesson;
    ui_cancel_drag(&app->ui);
    if (lesson->step_count > 0) {
        app->player.playing = !lesson->steps[step].paused;
    } else if (app->status.lesson) {
        app->player.playing = true; // a pause that a lesson made ends with the lesson
    }
    set_lesson_step(app, step);
    take_scene(app, lesson_scene(lesson, step), EFFECT_RESTART);
    experiment_clear(app->player.experiment);
    app->status.opened++;
}

void app_show_step(App *app, int step) {
    const UndoState before = undo_state(app);
    undo_push(&app->undo, &before, 0);
    begin_step(app, step);
    app_autosave_soon(app, true);
}

static int64_t stamp_of(const char *name) {
    return scene_load_builtin(name) ? 0 : os_file_stamp(name);
}

static void show_warning(App *app) {
    const Warning *warning = &app->document.lesson.warning;
    if (warning->s[0]) {
        app_notify(app, true, "%s", warning->s);
    }
}

// Reads the document's file and, if it is sound, puts it in place of the present one.
static bool read_document(App *app, Document document, int step) {
    Error error;
    if (!scene_load(&document.lesson, document.name.s, &document.overrides, &error)) {
        app_notify(app, true, "%s", error.message);
        return false;
    }
    const UndoState before = undo_state(app);
    undo_push(&app->undo, &before, 0);
    lesson_destroy(&app->document.lesson);
    app->document = document;
    app->status.notice.until = 0;
    begin_step(app, (int)clamp(step, 0, fmax(0, document.lesson.step_count - 1)));
    show_warning(app);
    app_autosave_soon(app, true);
    return true;
}

void app_open(App *app, const char *name) {
    // The autosaved scene is rewritten as the user works, so its file is not watched.
    const bool autosaved = strcmp(name, settings_earlier_scene(&app->settings).s) == 0;
    Document document = {.stamp = autosaved ? 0 : stamp_of(name),
                         .serial = app->document.serial + 1};
    text_append(document.name.s, sizeof document.name.s, "%s", name);
    if (read_document(app, document, autosaved ? app->settings.earlier_step : 0)) {
        app->status.sheet = SHEET_NONE;
    }
}

// True if the file has changed, whether or not it could be read.
static bool reload_if_saved(App *app) {
    Document *document = &app->document;
    const int64_t stamp = document->stamp ? stamp_of(document->name.s) : 0;
    if (stamp == 0 || stamp == document->stamp) {
        return false;
    }
    document->stamp = stamp;
    if (read_document(app, *document, app->status.step) && !document->lesson.warning.s[0]) {
        app_notify(app, false, "Reloaded %s", path_file_name(document->name.s));
    }
    return true;
}

App *app_create(const Document *document, int step, const Settings *settings, Error *error) {
    App *app = memory_zeroed(1, sizeof *app);
    app->document = *document;
    app->settings = *settings;
    app->autosave_at = INFINITY;
    app->picked_key = KEY_COUNT;
    app->status = (Status){.mode = MODE_CONTROLS,
                           .theme = settings->theme,
                           .hint = true,
                           .gallery_index = &app->gallery_index};
    app->analyzer = analyzer_create(0);
    app->exporter = exporter_create();
    if (!player_init(&app->player, lesson_scene(&document->lesson, step), error)) {
        app_destroy(app);
        return NULL;
    }
    app->player.playing = true;
    begin_step(app, step);
    app->now = os_clock();
    show_warning(app);
    return app;
}

void app_destroy(App *app) {
    if (app) {
        exporter_destroy(app->exporter);
        ui_destroy(&app->ui);
        analyzer_destroy(app->analyzer);
        player_destroy(&app->player);
        gallery_index_destroy(&app->gallery_index);
        lesson_destroy(&app->document.lesson);
        free(app);
    }
}

bool app_update(App *app, double now) {
    bool changed = player_is_moving(&app->player) || analyzer_busy(app->analyzer);
    app->now = now;
    player_update(&app->player);
    if (reload_if_saved(app)) {
        changed = true;
    }

    Error outcome = {0};
    if (exporter_update(app->exporter, &app->status.export, &outcome)) {
        app_notify(app, outcome.kind != ERROR_NONE, "%s", outcome.message);
        changed = true;
    }
    if (now >= app->autosave_at && !app->ui.input.held) {
        app_autosave_now(app);
        changed = true;
    }
    return changed;
}
