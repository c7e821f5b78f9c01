#include "app/apply_action.h"

#include "app/add_step.h"
#include "app/app_edit.h"
#include "app/key_edit.h"
#include "app/lesson_flow.h"
#include "app/presenting.h"
#include "app/recording_actions.h"
#include "app/recording_flow.h"
#include "app/save_as.h"
#include "base/os/page.h"
#include "views/chrome/transport.h"

static const double step_s = 0.02;

static void read_gallery(App *app) {
    gallery_index_read(&app->gallery_index, os_user_folder().s,
                       settings_earlier_scene(&app->settings).s);
}

static void toggle_sheet(App *app, Sheet sheet) {
    Status *status = &app->status;
    status->sheet = status->sheet == sheet ? SHEET_NONE : sheet;
    status->sheets++;
    status->taken_name = (Text){""};
    status->lesson_name = add_step_offered_name(app);
    status->notice.until = 0;
    app->ui.focus = 0;
    if (status->sheet == SHEET_GALLERY || status->sheet == SHEET_LESSONS) {
        os_recall_stored();
        read_gallery(app);
    }
}

// Esc ends one thing at a time, the nearest first.
static void close_top(App *app) {
    Status *status = &app->status;
    if (status->sheet) {
        status->sheet = SHEET_NONE;
    } else if (app->ui.active) {
        ui_cancel_drag(&app->ui);
    } else if (status->pen) {
        status->pen = false;
    } else if (status->notice.until > app->now && status->notice.bad) {
        status->notice.until = 0;
    } else if (status->mode == MODE_PRESENTER) {
        presenting_set(app, false);
    } else if (recordings_are_trying(&app->recordings)) {
        measurement_cancel(comparison_measurement(app->recordings.shown));
    } else if (app->ui.focus) {
        app->ui.focus = 0;
    } else {
        app->fullscreen = false;
    }
}

static const char *advice_on_keeping(const Experiment *experiment) {
    if (experiment->shown.moment.t > KEPT_RUNS_LONGEST_S) {
        return "Kept its first ten minutes. Restart to compare.";
    }
    return "Kept. Change something and restart, to compare.";
}

// `number` is that of one run in the legend, or 0 for all.
static void drop_kept(App *app, int number) {
    if (number > 0) {
        kept_runs_drop_marked(&app->kept, number - 1);
    } else {
        kept_runs_drop(&app->kept);
    }
}

static void keep_run(App *app) {
    if (kept_runs_keep(&app->kept, app->player.experiment, false)) {
        app_notify(app, false, "%s", advice_on_keeping(app->player.experiment));
    } else {
        app_notify(app, false, "Kept in place of the oldest, since six is the most.");
    }
}

static void start_export(App *app, const Action *action) {
    const Status *status = &app->status;
    recording_flow_complete_model(app);
    const Subject subject = {.experiment = app->player.experiment,
                             .kept = &app->kept,
                             .analyzer = app->analyzer,
                             .race = recordings_race(&app->recordings),
                             .lesson = status->lesson,
                             .step = status->step,
                             .answer_shown = status->answer_shown,
                             .summary_shown = status->summary_shown,
                             .theme = status->theme,
                             .size = app->ui.canvas->size};
    Error error;
    if (exporter_start(app->exporter, action, &subject, &error)) {
        app->status.sheet = SHEET_NONE;
    } else {
        app_notify(app, true, "%s", error.message);
    }
}

static void share(App *app, const Action *action) {
    const Shown shown = app_shown(app);
    Text said = {""};
    Error error;
    if (!share_send(&shown, action, &said, &error)) {
        app_notify(app, true, "%s", error.message);
        return;
    }
    app->status.sheet = SHEET_NONE;
    if (said.s[0]) {
        app_notify(app, false, "%s", said.s);
    }
}

static void remove_file(App *app, const char *path) {
    remove(path);
    os_store(path);
    read_gallery(app);
}

// False if the action is of another kind; likewise below.
static bool apply_to_time(App *app, const Action *action) {
    Player *player = &app->player;
    switch (action->kind) {
    case ACTION_PLAY:
        player_play(player, !player->playing);
        return true;
    case ACTION_RESTART:
        ui_cancel_drag(&app->ui);
        app_edit(app, app_scene(app), EFFECT_RESTART);
        return true;
    case ACTION_STEP:
    case ACTION_STEP_BACK:
        player_step(player, action->kind == ACTION_STEP ? step_s : -step_s);
        return true;
    case ACTION_SLOWER:
    case ACTION_FASTER:
        key_edit_set(
            app, KEY_SPEED,
            transport_next_speed(app_scene(app)->speed, action->kind == ACTION_FASTER ? 1 : -1));
        return true;
    case ACTION_SEEK:
        player_seek(player, action->value);
        return true;
    case ACTION_CLEAR:
        experiment_clear(player->experiment);
        return true;
    case ACTION_KEEP:
        keep_run(app);
        return true;
    case ACTION_DROP_KEPT:
        drop_kept(app, (int)action->value);
        return true;
    case ACTION_NEXT_STEP:
        lesson_flow_next(app);
        return true;
    case ACTION_PREVIOUS_STEP:
        lesson_flow_previous(app);
        return true;
    default:
        return false;
    }
}

static bool apply_to_stopwatch(Stopwatch *watch, const Action *action) {
    switch (action->kind) {
    case ACTION_STOPWATCH:
        watch->shown = !watch->shown;
        return true;
    case ACTION_STOPWATCH_LAP:
        watch->shown = true;
        stopwatch_start_or_lap(watch);
        return true;
    case ACTION_STOPWATCH_STOP:
        if (watch->shown) {
            stopwatch_stop_or_reset(watch);
        }
        return true;
    default:
        return false;
    }
}

static bool apply_to_scene(App *app, const Action *action) {
    static const TwinMode next_twin[] = {
        [TWIN_OFF] = TWIN_SIDE, [TWIN_SIDE] = TWIN_OVERLAY, [TWIN_OVERLAY] = TWIN_OFF};
    switch (action->kind) {
    case ACTION_EDIT:
        app_edit(app, &action->scene, EFFECT_NONE);
        return true;
    case ACTION_RELEASE:
        app->status.hint = false;
        app_edit(app, &action->scene, EFFECT_RESTART);
        return true;
    case ACTION_ADJUST:
        key_edit_adjust(app, action->key, action->value);
        return true;
    case ACTION_PICK_ANGLE:
        key_edit_pick(app, KEY_THETA1, KEY_THETA2);
        return true;
    case ACTION_PICK_MASS:
        key_edit_pick(app, KEY_M1, KEY_M2);
        return true;
    case ACTION_PICK_LENGTH:
        key_edit_pick(app, KEY_L1, KEY_L2);
        return true;
    case ACTION_PICK_GRAVITY:
        key_edit_pick(app, KEY_G, KEY_G);
        return true;
    case ACTION_TWIN:
        ui_cancel_drag(&app->ui);
        key_edit_set(app, KEY_TWIN, next_twin[app_scene(app)->twin]);
        return true;
    case ACTION_VIEW:
        ui_cancel_drag(&app->ui);
        key_edit_set(app, KEY_VIEW, action->value);
        return true;
    case ACTION_UNDO:
    case ACTION_REDO:
        app_undo(app, action->kind == ACTION_REDO ? 1 : -1);
        return true;
    case ACTION_OPEN:
        app_open(app, action->text.s);
        return true;
    case ACTION_SAVE_AS:
        save_as(app, action->text.s, action->value != 0);
        return true;
    case ACTION_ADD_STEP:
        add_step(app, action);
        return true;
    case ACTION_SHARE_AS:
        share(app, action);
        return true;
    case ACTION_PICK_FILE:
        os_pick_file();
        return true;
    case ACTION_REMOVE_FILE:
        remove_file(app, action->text.s);
        return true;
    default:
        return false;
    }
}

static void apply_to_window(App *app, const Action *action) {
    static const Sheet sheets[ACTION_COUNT] = {
        [ACTION_HELP] = SHEET_HELP,       [ACTION_GALLERY] = SHEET_GALLERY,
        [ACTION_LESSONS] = SHEET_LESSONS, [ACTION_SAVE] = SHEET_SAVE,
        [ACTION_EXPORT] = SHEET_EXPORT,   [ACTION_EXPLAIN_TRUST] = SHEET_TRUST,
        [ACTION_SHARE] = SHEET_SHARE};
    Status *status = &app->status;
    switch (action->kind) {
    case ACTION_PRESENT:
        presenting_set(app, status->mode != MODE_PRESENTER);
        break;
    case ACTION_BLANK:
        status->blank = !status->blank;
        break;
    case ACTION_PEN:
        status->pen = !status->pen;
        ui_cancel_drag(&app->ui);
        break;
    case ACTION_ERASE:
        status->erasures++;
        break;
    case ACTION_FULLSCREEN:
        app->fullscreen = !app->fullscreen;
        break;
    case ACTION_THEME:
        status->theme = status->theme == THEME_DARK ? THEME_LIGHT : THEME_DARK;
        app->settings.theme = status->theme;
        app_autosave_soon(app, false);
        break;
    case ACTION_MUTE:
        status->muted = !status->muted;
        app_notify(app, false, "The bell is %s.", status->muted ? "muted" : "heard");
        break;
    case ACTION_CLOSE:
        close_top(app);
        break;
    case ACTION_QUIT:
        app->quitting = true;
        break;
    case ACTION_EXPORT_AS:
        start_export(app, action);
        break;
    case ACTION_EXPORT_CANCEL:
        exporter_cancel(app->exporter);
        break;
    case ACTION_COMPLAIN:
        app_notify(app, true, "%s", action->text.s);
        break;
    default:
        if (sheets[action->kind]) {
            toggle_sheet(app, sheets[action->kind]);
        }
    }
}

void apply_action(App *app, const Action *action) {
    if (!recording_actions_apply(app, action) && !apply_to_time(app, action) &&
        !apply_to_stopwatch(&app->status.stopwatch, action) && !apply_to_scene(app, action)) {
        apply_to_window(app, action);
    }
    recording_flow_follow(app);
}
