#include "app/app_edit.h"

#include "scene/hide.h"
#include "scene/scene_build.h"
#include "scene/scene_check.h"
#include "views/systems/table.h"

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
    const UndoState before = app_undo_state(app);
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
        app_take_scene(app, scene, EFFECT_RESTART);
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
        app_autosave_pending_work(app);
    }
    UndoState state = app_undo_state(app);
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
        app_return_to_question(app);
        kept_runs_take_step(&app->kept, &app->document.lesson, step);
    } else {
        keep_by_itself(app, &state.scene);
    }
    app_set_lesson_step(app, step);
    return_to_scene(app, &state.scene, left);
    kept_runs_drop_automatic(&app->kept, app->player.experiment);
    app->status.opened++;
    app_autosave_soon(app, true);
}
