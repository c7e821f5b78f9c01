#include "app/update.h"

#include "app/apply_action.h"
#include "app/key_edit.h"
#include "app/lesson_flow.h"
#include "app/presenting.h"
#include "app/recording_flow.h"
#include "views/screen.h"

static const double wheel_pause_s = 0.5; // a longer rest begins another spin

// The action of a key that no widget has used. Under a sheet, only the window's own keys act.
static Action shortcut(App *app) {
    const bool presenting = app->status.mode == MODE_PRESENTER;
    const Action action = action_of_input(&app->ui.input, presenting);
    if (app->status.sheet) {
        return action_row(action.kind)->under_sheet ? action : (Action){ACTION_NONE};
    }
    if (presenting && action.kind == ACTION_NONE && !key_edit_is_showing(app)) {
        return presenting_arrow(&app->ui);
    }
    const int steps = app->picked_key < KEY_COUNT ? ui_arrows(&app->ui) : 0;
    if (steps != 0) {
        return (Action){.kind = ACTION_ADJUST, .value = steps, .key = app->picked_key};
    }
    return action;
}

// A drag, a held key and a spin of the wheel are each one step of undo.
static void count_gesture(App *app) {
    const Input *input = &app->ui.input;
    const bool new_key = input->key && !input->repeated && !input->held;
    const bool new_spin = input->wheel != 0 && app->now - app->wheel_turned_at > wheel_pause_s;
    if (input->pressed || new_key || new_spin) {
        app->gesture++;
    }
    if (input->wheel != 0) {
        app->wheel_turned_at = app->now;
    }
}

UpdateResult update_run(App *app, Canvas *canvas, Size size, bool hold) {
    Ui *ui = &app->ui;
    Status *status = &app->status;
    recording_flow_follow(app);
    status->playing = recording_flow_is_playing(app);
    status->pace = app->player.pace;
    status->can_undo = undo_can_move(&app->undo, -1);
    status->can_redo = undo_can_move(&app->undo, 1);
    count_gesture(app);
    lesson_flow_follow(app);
    presenting_follow_step(app);

    const Experiment *experiment = app->player.experiment;
    analyzer_follow(app->analyzer, &experiment->scene, &experiment->run,
                    experiment->shown.moment.t);
    const bool kept_runs_lag = kept_runs_follow(&app->kept, experiment->shown.moment.t);
    stopwatch_follow(&status->stopwatch, experiment->starts, experiment->shown.moment.t);
    Frame frame = {.ui = ui,
                   .canvas = canvas,
                   .experiment = experiment,
                   .kept = &app->kept,
                   .analyzer = app->analyzer,
                   .status = status,
                   .race = recordings_race(&app->recordings)};
    frame_act(&frame, presenting_take_key(app));
    screen_draw(&frame, size, app->now, NULL);
    if (kept_runs_lag) {
        ui_animate(ui);
    }
    frame_act(&frame, shortcut(app));
    UpdateResult result = {.camera = frame.camera};
    for (int i = 0; i < frame.actions.count; i++) {
        const Action *action = &frame.actions.items[i];
        if (action->kind == ACTION_HOLD) {
            hold = true;
        } else if (action->kind != ACTION_NONE) {
            apply_action(app, action);
            result.acted = true;
        }
    }
    recording_flow_hold(app, hold || status->blank);

    input_settle(&ui->input);
    return result;
}

UpdateResult update_run_event(App *app, Canvas *canvas, Size size, bool hold) {
    const UpdateResult result = update_run(app, canvas, size, hold);
    const bool wants_another_pass = app->ui.wake <= app->now;
    if (!result.acted && !wants_another_pass) {
        return result;
    }
    app_update(app, app->now);
    return update_run(app, canvas, size, hold);
}
