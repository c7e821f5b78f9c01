#include "app/apply.h"

#include "app/save_as.h"
#include "app/tuning.h"
#include "views/chrome.h"

static const double step_s = 0.02;

static void toggle_sheet(Desk *desk, Sheet sheet) {
    Status *status = &desk->status;
    status->sheet = status->sheet == sheet ? SHEET_NONE : sheet;
    status->sheets++;
    status->taken_name = (Text){""};
    status->notice.until = 0;
    desk->ui.focus = 0;
    if (status->sheet == SHEET_GALLERY || status->sheet == SHEET_LESSONS) {
        catalog_read(&desk->catalog, platform_user_folder().s,
                     settings_earlier_scene(&desk->settings).s);
    }
}

static void close_top(Desk *desk) {
    Status *status = &desk->status;
    if (status->sheet) {
        status->sheet = SHEET_NONE;
    } else if (desk->ui.active) {
        ui_let_go(&desk->ui);
    } else if (status->notice.until > desk->now && status->notice.bad) {
        status->notice.until = 0;
    } else if (status->mode == MODE_PRESENTER) {
        status->mode = MODE_CONTROLS;
    } else if (desk->ui.focus) {
        desk->ui.focus = 0;
    } else {
        desk->fullscreen = false;
    }
}

// One button of a remote does it all: play what waits, and then move on.
static void next_step(Desk *desk) {
    const Status *status = &desk->status;
    const bool waits =
        !desk->player.playing && (!status->lesson || (status->lesson->steps[status->step].paused &&
                                                      desk->player.experiment->run.now.t == 0));
    if (waits) {
        player_play(&desk->player, true);
    } else if (status->lesson && status->step + 1 < status->lesson->step_count) {
        desk_show_step(desk, status->step + 1);
    } else if (status->lesson) {
        desk_tell(desk, false, "That was the last step.");
    }
}

static void start_export(Desk *desk, const Action *action) {
    const Status *status = &desk->status;
    const Subject subject = {desk->player.experiment, desk->lab,
                             status->lesson,          status->step,
                             status->theme,           desk->ui.canvas->size};
    Error error;
    if (exporter_start(desk->exporter, action, &subject, &error)) {
        desk->status.sheet = SHEET_NONE;
    } else {
        desk_tell(desk, true, "%s", error.message);
    }
}

// False if the action is of another kind; likewise below.
static bool apply_to_time(Desk *desk, const Action *action) {
    Player *player = &desk->player;
    switch (action->kind) {
    case ACTION_PLAY:
        player_play(player, !player->playing);
        return true;
    case ACTION_RESTART:
        ui_let_go(&desk->ui);
        desk_edit(desk, desk_scene(desk), EFFECT_RESTART);
        return true;
    case ACTION_STEP:
    case ACTION_STEP_BACK:
        player_step(player, action->kind == ACTION_STEP ? step_s : -step_s);
        return true;
    case ACTION_SLOWER:
    case ACTION_FASTER:
        tuning_set(
            desk, KEY_SPEED,
            transport_next_speed(desk_scene(desk)->speed, action->kind == ACTION_FASTER ? 1 : -1));
        return true;
    case ACTION_SEEK:
        player_seek(player, action->value);
        return true;
    case ACTION_CLEAR:
        experiment_clear(player->experiment);
        return true;
    case ACTION_NEXT_STEP:
        next_step(desk);
        return true;
    case ACTION_PREVIOUS_STEP:
        if (desk->status.lesson) {
            desk_show_step(desk, desk->status.step - (desk->status.step > 0));
        }
        return true;
    default:
        return false;
    }
}

static bool apply_to_scene(Desk *desk, const Action *action) {
    static const Key picks[][2] = {
        {KEY_THETA1, KEY_THETA2}, {KEY_M1, KEY_M2}, {KEY_L1, KEY_L2}, {KEY_G, KEY_G}};
    switch (action->kind) {
    case ACTION_EDIT:
    case ACTION_RELEASE:
        desk->status.hint = desk->status.hint && action->kind != ACTION_RELEASE;
        desk_edit(desk, &action->scene,
                  action->kind == ACTION_RELEASE ? EFFECT_RESTART : EFFECT_NONE);
        return true;
    case ACTION_ADJUST:
        tuning_adjust(desk, action->key, action->value);
        return true;
    case ACTION_PICK_ANGLE:
    case ACTION_PICK_MASS:
    case ACTION_PICK_LENGTH:
    case ACTION_PICK_GRAVITY:
        tuning_pick(desk, picks[action->kind - ACTION_PICK_ANGLE][0],
                    picks[action->kind - ACTION_PICK_ANGLE][1]);
        return true;
    case ACTION_TWIN:
        ui_let_go(&desk->ui);
        tuning_set(desk, KEY_TWIN, (desk_scene(desk)->twin + 1) % (TWIN_OVERLAY + 1));
        return true;
    case ACTION_VIEW:
        ui_let_go(&desk->ui);
        tuning_set(desk, KEY_VIEW, action->value);
        return true;
    case ACTION_UNDO:
    case ACTION_REDO:
        desk_undo(desk, action->kind == ACTION_REDO ? 1 : -1);
        return true;
    case ACTION_OPEN:
        desk_open(desk, action->text.s);
        return true;
    case ACTION_SAVE_AS:
        save_as(desk, action->text.s, action->value != 0);
        return true;
    default:
        return false;
    }
}

static void apply_to_window(Desk *desk, const Action *action) {
    static const Sheet sheets[ACTION_COUNT] = {
        [ACTION_HELP] = SHEET_HELP,       [ACTION_GALLERY] = SHEET_GALLERY,
        [ACTION_LESSONS] = SHEET_LESSONS, [ACTION_SAVE] = SHEET_SAVE,
        [ACTION_EXPORT] = SHEET_EXPORT,   [ACTION_EXPLAIN_TRUST] = SHEET_TRUST};
    Status *status = &desk->status;
    switch (action->kind) {
    case ACTION_PRESENT:
        status->mode = status->mode == MODE_PRESENTER ? MODE_CONTROLS : MODE_PRESENTER;
        ui_let_go(&desk->ui);
        break;
    case ACTION_FULLSCREEN:
        desk->fullscreen = !desk->fullscreen;
        break;
    case ACTION_THEME:
        desk->settings.theme = status->theme =
            status->theme == THEME_DARK ? THEME_LIGHT : THEME_DARK;
        desk_keep_soon(desk, false);
        break;
    case ACTION_MUTE:
        status->muted = !status->muted;
        desk_tell(desk, false, "The bell is %s.", status->muted ? "muted" : "heard");
        break;
    case ACTION_CLOSE:
        close_top(desk);
        break;
    case ACTION_QUIT:
        desk->quitting = true;
        break;
    case ACTION_EXPORT_AS:
        start_export(desk, action);
        break;
    case ACTION_EXPORT_CANCEL:
        exporter_cancel(desk->exporter);
        break;
    case ACTION_COMPLAIN:
        desk_tell(desk, true, "%s", action->text.s);
        break;
    default:
        if (sheets[action->kind]) {
            toggle_sheet(desk, sheets[action->kind]);
        }
    }
}

void apply_action(Desk *desk, const Action *action) {
    if (!apply_to_time(desk, action) && !apply_to_scene(desk, action)) {
        apply_to_window(desk, action);
    }
}
