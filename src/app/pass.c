#include "app/pass.h"

#include "app/apply.h"
#include "views/screen.h"

// What the widgets left of the input. Under a sheet, only keys that belong to the window act.
static Action shortcut(Desk *desk) {
    const Action action = action_of_input(&desk->ui.input);
    if (desk->status.sheet) {
        const bool allowed = action.kind >= ACTION_FULLSCREEN ||
                             (action.kind >= ACTION_GALLERY && action.kind <= ACTION_EXPORT);
        return allowed ? action : (Action){ACTION_NONE};
    }
    const int notches = desk->picked < KEY_COUNT ? ui_arrows(&desk->ui) : 0;
    return notches ? (Action){ACTION_ADJUST, notches, desk->picked} : action;
}

// A drag, a held key and a spin of the wheel are each one step of undo.
static void count_gesture(Desk *desk) {
    const Input *input = &desk->ui.input;
    const double pause_s = 0.5;
    const bool spin = input->wheel != 0 && desk->now - desk->wheel_turned > pause_s;
    desk->gesture += input->pressed || (input->key && !input->repeated && !input->held) || spin;
    desk->wheel_turned = input->wheel != 0 ? desk->now : desk->wheel_turned;
}

PassResult pass_run(Desk *desk, Canvas *canvas, Size size, bool hold) {
    Ui *ui = &desk->ui;
    Status *status = &desk->status;
    status->playing = desk->player.playing;
    status->pace = desk->player.pace;
    status->can_undo = undo_can_move(&desk->undo, -1);
    status->can_redo = undo_can_move(&desk->undo, 1);
    count_gesture(desk);

    const Experiment *experiment = desk->player.experiment;
    lab_follow(desk->lab, &experiment->scene, &experiment->run, experiment->shown.moment.t);
    Frame frame = {ui, canvas, .experiment = experiment, .lab = desk->lab, .status = status};
    screen_draw(&frame, size, desk->now, NULL);
    frame_act(&frame, shortcut(desk));
    PassResult result = {frame.camera};
    for (int i = 0; i < frame.actions.count; i++) {
        const Action *action = &frame.actions.items[i];
        if (action->kind == ACTION_HOLD) {
            hold = true;
        } else if (action->kind != ACTION_NONE) {
            apply_action(desk, action);
            result.acted = true;
        }
    }
    player_hold(&desk->player, hold);

    input_settle(&ui->input);
    return result;
}
