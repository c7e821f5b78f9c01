#include "app/app.h"

#include "base/memory.h"
#include "base/os/page.h"
#include "recording/file_kind.h"
#include "scene/scene_load.h"

#include <stdlib.h>
#include <string.h>

static const double autosave_delay_s = 0.3;
static const double poll_s = 0.25; // between looks at the open file, or at an export
static const double reading_s_per_byte = 0.06;

void app_notify(App *app, bool bad, const char *format, ...) {
    Notice *notice = &app->status.notice;
    va_list arguments;
    va_start(arguments, format);
    text_print(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    os_adapt_message(notice->text, sizeof notice->text);
    notice->bad = bad;
    notice->outlasts_edits = false;
    const double least_s = bad ? 6 : 1.5;
    notice->until = app->now + least_s + reading_s_per_byte * (double)strlen(notice->text);
}

const Scene *app_scene(const App *app) {
    return &app->player.experiment->scene;
}

Shown app_shown(const App *app) {
    return (Shown){.scene = app_scene(app), .lesson = app->status.lesson, .step = app->status.step};
}

void app_autosave_soon(App *app, bool scene_too) {
    app->autosave_at = fmin(app->autosave_at, app->now + autosave_delay_s);
    if (scene_too) {
        app->scene_unsaved = true;
    }
}

UndoState app_undo_state(const App *app) {
    return (UndoState){.scene = *app_scene(app),
                       .document = app->document.serial,
                       .step = app->status.step,
                       .work = app->work};
}

static bool autosave(App *app, Error *error) {
    const Session session = {
        .present = app_undo_state(app), .lesson = &app->document.lesson, .undo = &app->undo};
    if (app->scene_unsaved && !autosave_scene(&app->autosave, &app->settings, &session, error)) {
        return false;
    }
    return settings_save(&app->settings, error);
}

void app_autosave_now(App *app) {
    Error error;
    const Shown shown = app_shown(app);
    if (app->scene_unsaved && !share_keep_for_reload(&shown, &error)) {
        app_notify(app, true, "%s", error.message);
    }
    const bool due = isfinite(app->autosave_at) && app->settings.folder.s[0];
    if (due && !autosave(app, &error)) {
        app_notify(app, true, "Your work is no longer being kept: %s", error.message);
        app->status.notice.outlasts_edits = true;
        app->settings.folder.s[0] = '\0';
    }
    app->autosave_at = INFINITY;
    app->scene_unsaved = false;
}

void app_autosave_pending_work(App *app) {
    if (app->scene_unsaved && app->work != WORK_NONE) {
        app_autosave_now(app);
    }
}

bool app_take_scene(App *app, const Scene *scene, KeyEffect least) {
    Error error;
    if (!player_take(&app->player, scene, least, &error)) {
        app_notify(app, true, "%s", error.message);
        return false;
    }
    return true;
}

void app_return_to_question(App *app) {
    app->step_played = false;
    app->next_ignored_until = 0;
    app->status.answer_shown = false;
    app->status.summary_shown = false;
}

void app_set_lesson_step(App *app, int step) {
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

// A step starts afresh: nothing carries over, not even earlier runs or the stage's scale.
static void begin_step(App *app, int step) {
    const Lesson *lesson = &app->document.lesson;
    ui_cancel_drag(&app->ui);
    recordings_end_trial(&app->recordings);
    if (lesson->step_count > 0) {
        app->player.playing = !lesson->steps[step].paused;
    } else if (app->status.lesson) {
        app->player.playing = true; // a pause that a lesson made ends with the lesson
    }
    app->work = app->document.is_work ? WORK_BROUGHT : WORK_NONE;
    // What the user has kept stays from one plain scene to the next, so that they can be compared.
    if (lesson->step_count == 0 && !app->status.lesson) {
        kept_runs_drop_automatic(&app->kept, NULL);
    } else {
        kept_runs_take_step(&app->kept, lesson, step);
    }
    app_return_to_question(app);
    app_set_lesson_step(app, step);
    app_take_scene(app, lesson_scene(lesson, step), EFFECT_RESTART);
    experiment_clear(app->player.experiment);
    app->status.opened++;
}

void app_show_step(App *app, int step) {
    app_autosave_pending_work(app);
    const UndoState before = app_undo_state(app);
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
    app_autosave_pending_work(app);
    const UndoState before = app_undo_state(app);
    undo_push(&app->undo, &before, 0);
    lesson_destroy(&app->document.lesson);
    app->document = document;
    app->status.notice.until = 0;
    begin_step(app, (int)clamp(step, 0, fmax(0, document.lesson.step_count - 1)));
    show_warning(app);
    app_autosave_soon(app, true);
    return true;
}

static bool is_autosaved(const App *app, const char *name) {
    return strcmp(name, settings_earlier_scene(&app->settings).s) == 0;
}

void app_open_at(App *app, const char *name, int step) {
    // The autosaved scene is rewritten as the user works, so its file is not watched.
    Document document = {.stamp = is_autosaved(app, name) ? 0 : stamp_of(name),
                         .serial = app->document.serial + 1,
                         .is_work = settings_is_work_file(&app->settings, name)};
    text_append(document.name.s, sizeof document.name.s, "%s", name);
    if (read_document(app, document, step)) {
        app->status.sheet = SHEET_NONE;
    }
}

static void open_recording(App *app, const char *name) {
    Error error;
    if (recordings_open(&app->recordings, name, &error)) {
        app->status.sheet = SHEET_NONE;
        app_notify(app, false, "Opening %s…", path_file_name(name));
    } else {
        app_notify(app, true, "%s", error.message);
    }
}

void app_open(App *app, const char *name) {
    if (!scene_load_builtin(name) && file_kind(name) != FILE_KIND_SCENE) {
        open_recording(app, name);
    } else {
        app_open_at(app, name, is_autosaved(app, name) ? app->settings.earlier_step : 0);
    }
}

// Where there are no folders, no editor can change the file.
static bool is_watched(const Document *document) {
    return document->stamp != 0 && os_has_folders();
}

// True if the file has changed, whether or not it could be read.
static bool reload_if_saved(App *app) {
    Document *document = &app->document;
    const int64_t stamp = is_watched(document) ? stamp_of(document->name.s) : 0;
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
    app->recordings.due = INFINITY;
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
        ended_run_destroy(&app->ended_run);
        recordings_destroy(&app->recordings);
        kept_runs_drop(&app->kept);
        ui_destroy(&app->ui);
        analyzer_destroy(app->analyzer);
        player_destroy(&app->player);
        gallery_index_destroy(&app->gallery_index);
        lesson_destroy(&app->document.lesson);
        free(app);
    }
}

bool app_update(App *app, double now) {
    bool changed = player_is_moving(&app->player) || analyzer_busy(app->analyzer) ||
                   now >= app->recordings.due;
    app->now = now;
    player_update(&app->player, analyzer_collect_cloud(app->analyzer));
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

double app_next_update(const App *app) {
    const bool polls =
        is_watched(&app->document) || app->status.export.running || app->ui.input.held;
    return fmin(polls ? app->now + poll_s : app->autosave_at, app->recordings.due);
}
