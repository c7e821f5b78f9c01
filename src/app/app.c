#include "app/app.h"

#include "base/memory.h"
#include "base/os/page.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "scene/scene_check.h"
#include "scene/scene_load.h"
#include "views/systems/table.h"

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

static UndoState undo_state(const App *app) {
    return (UndoState){.scene = *app_scene(app),
                       .document = app->document.serial,
                       .step = app->status.step,
                       .work = app->work};
}

static bool autosave(App *app, Error *error) {
    const Session session = {
        .present = undo_state(app), .lesson = &app->document.lesson, .undo = &app->undo};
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

// Before another scene takes its place, since that one may not be saved at all.
static void autosave_pending_work(App *app) {
    if (app->scene_unsaved && app->work != WORK_NONE) {
        app_autosave_now(app);
    }
}

static bool take_scene(App *app, const Scene *scene, KeyEffect least) {
    Error error;
    if (!player_take(&app->player, scene, least, &error)) {
        app_notify(app, true, "%s", error.message);
        return false;
    }
    return true;
}

// Takes the scene, and keeps the run that this ends as that of the undo state with index `state`.
static bool take_keeping_run(App *app, const Scene *scene, KeyEffect least, int64_t state,
                             Error *error) {
    const Experiment *experiment = app->player.experiment;
    if (keys_compare(&experiment->scene, scene) < EFFECT_AT_ONCE) {
        return player_take(&app->player, scene, least, error);
    }
    // A drag keeps the run from before its first change.
    const bool kept = ended_run_belongs_to(&app->ended_run, state, experiment);
    EndedRun ended = kept ? (EndedRun){0} : ended_run_keep(experiment, state);
    if (!player_take(&app->player, scene, least, error)) {
        ended_run_destroy(&ended);
        return false;
    }
    if (!kept) {
        ended_run_destroy(&app->ended_run);
        app->ended_run = ended;
    }
    app->ended_run.starts = experiment->starts;
    return true;
}

// The index of the undo state that an edit made now would be undone to.
static int64_t state_before_edit(const App *app) {
    const Undo *undo = &app->undo;
    return undo_continues(undo, app->gesture) ? undo->present - 1 : undo->present;
}

// Call before `next` takes the present scene's place. Throws belong to their system, and go with
// it.
static void keep_by_itself(App *app, const Scene *next) {
    const Experiment *experiment = app->player.experiment;
    const SystemView *view = system_view(&experiment->scene);
    Key blamed = 0;
    Error refusal;
    if (!keys_differ(&experiment->scene, next, AFFECTS_MOTION) ||
        !scene_check(next, &blamed, &refusal)) {
        return;
    }
    if (next->system != experiment->scene.system) {
        kept_runs_drop_automatic(&app->kept, NULL);
    } else if (view->keeps_itself && view->keeps_itself(experiment)) {
        kept_runs_keep(&app->kept, experiment, true);
    }
}

bool app_edit(App *app, const Scene *scene, KeyEffect least) {
    const UndoState before = undo_state(app);
    Scene edited = *scene;
    if (least != EFFECT_RESTART) {
        scene_build_follow_edit(&edited, &before.scene);
    }
    keep_by_itself(app, &edited);
    Error error;
    if (!take_keeping_run(app, &edited, least, state_before_edit(app), &error)) {
        app_notify(app, true, "%s", error.message);
        return false;
    }
    if (keys_differ(&before.scene, scene, AUTOSAVE_WORK_KEYS)) {
        app->work = WORK_CHANGED;
    }
    if (keys_compare(&before.scene, scene) != EFFECT_NONE) {
        undo_push(&app->undo, &before, app->gesture);
        // A run that was kept for redo goes when redo does.
        if (app->ended_run.state >= app->undo.present) {
            ended_run_destroy(&app->ended_run);
        }
        // An error on show was about the scene as it was before.
        if (app->status.notice.bad && !app->status.notice.outlasts_edits) {
            app->status.notice.until = 0;
        }
        app_autosave_soon(app, true);
    }
    return true;
}

static void return_to_question(App *app) {
    app->step_played = false;
    app->next_ignored_until = 0;
    app->status.answer_shown = false;
    app->status.summary_shown = false;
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

// Takes the scene of the undo state that has just become the present one, after the state `left`.
static void return_to_scene(App *app, const Scene *scene, int64_t left) {
    Player *player = &app->player;
    EndedRun *ended = &app->ended_run;
    if (ended_run_belongs_to(ended, app->undo.present, player->experiment)) {
        if (ended_run_restore(ended, scene, player->experiment)) {
            player_play(player, player->playing); // sets the clock to the run's time
        }
        ended_run_destroy(ended);
    }
    // The present spins may be too much for the earlier pendulum, but its start never is.
    Error unused;
    if (!take_keeping_run(app, scene, EFFECT_NONE, left, &unused)) {
        take_scene(app, scene, EFFECT_RESTART);
    }
}

// Another scene or step may show what this one hides, but the same one must not.
static bool undo_would_reveal(const App *app, int direction) {
    const UndoState *next = undo_neighbour(&app->undo, direction);
    return next && next->document == app->document.serial && next->step == app->status.step &&
           hide_is_lifted(app_scene(app), &next->scene);
}

void app_undo(App *app, int direction) {
    ui_cancel_drag(&app->ui);
    if (undo_would_reveal(app, direction)) {
        app_notify(app, false, "That would reveal what is hidden. Use the switches under SHOW.");
        return;
    }
    if (direction > 0) {
        autosave_pending_work(app);
    }
    UndoState state = undo_state(app);
    const int64_t left = app->undo.present;
    if (!undo_move(&app->undo, &state, direction)) {
        return;
    }
    if (direction < 0 && app->work == WORK_CHANGED && state.work != WORK_CHANGED) {
        app->autosave.changes_undone = true;
    }
    app->work = state.work;
    const int step = state.document == app->document.serial ? state.step : -1;
    if (step != app->status.step) {
        return_to_question(app);
        kept_runs_take_step(&app->kept, &app->document.lesson, step);
    } else {
        keep_by_itself(app, &state.scene);
    }
    set_lesson_step(app, step);
    return_to_scene(app, &state.scene, left);
    kept_runs_drop_automatic(&app->kept, app->player.experiment);
    app->status.opened++;
    app_autosave_soon(app, true);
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
    app->work = app->document.is_work ? WORK_BROUGHT : WORK_NONE;
    // What the user has kept stays from one plain scene to the next, so that they can be compared.
    if (lesson->step_count == 0 && !app->status.lesson) {
        kept_runs_drop_automatic(&app->kept, NULL);
    } else {
        kept_runs_take_step(&app->kept, lesson, step);
    }
    return_to_question(app);
    set_lesson_step(app, step);
    take_scene(app, lesson_scene(lesson, step), EFFECT_RESTART);
    experiment_clear(app->player.experiment);
    app->status.opened++;
}

void app_show_step(App *app, int step) {
    autosave_pending_work(app);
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
    autosave_pending_work(app);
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

void app_open(App *app, const char *name) {
    app_open_at(app, name, is_autosaved(app, name) ? app->settings.earlier_step : 0);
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
    bool changed = player_is_moving(&app->player) || analyzer_busy(app->analyzer);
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
    return polls ? app->now + poll_s : app->autosave_at;
}
