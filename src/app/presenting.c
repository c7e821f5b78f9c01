#include "app/presenting.h"

static bool is_presenting(const App *app) {
    return app->status.mode == MODE_PRESENTER;
}

void presenting_set(App *app, bool on) {
    Status *status = &app->status;
    status->mode = on ? MODE_PRESENTER : MODE_CONTROLS;
    status->blank = false;
    if (on) {
        status->presentations++;
        app->ui.focus = 0; // or a control would keep the arrows from a remote
    } else {
        status->pen = false;
    }
    ui_cancel_drag(&app->ui);
}

void presenting_follow_step(App *app) {
    Status *status = &app->status;
    const DrawnOn now = {
        .document = app->document.serial, .step = status->step, .summary = status->summary_shown};
    const DrawnOn before = app->drawn_on;
    if (now.document != before.document || now.step != before.step ||
        now.summary != before.summary) {
        app->drawn_on = now;
        status->erasures++;
        status->pen = false;
    }
}

static Action take_f5(App *app) {
    Remote *remote = &app->remote;
    if (app->status.blank) {
        remote->sent_f5 = true;
        return (Action){.kind = ACTION_BLANK};
    }
    if (remote->owed_fullscreen && !is_presenting(app)) {
        app->fullscreen = true;
    }
    *remote = (Remote){.sent_f5 = true, .keyboard = remote->sent_f5};
    return (Action){.kind = ACTION_PRESENT};
}

// A keyboard's Esc ends one thing at a time. A remote has only one before it sends F5 again, so it
// gets out at once from a blank screen, or from one that is worked by touch.
static bool leaves_at_once(const App *app) {
    return is_presenting(app) && (app->status.blank || app->ui.input.by_finger);
}

// The presentation that a remote's Esc is for may have ended already. Full screen then stays.
static bool has_nothing_to_end(const App *app) {
    return !is_presenting(app) && app->fullscreen && !app->ui.active && !app->status.pen;
}

static bool is_typed(SDL_Keycode key) {
    return key >= SDLK_a && key <= SDLK_z && key != SDLK_b;
}

// Only the window's own keys keep their meaning. Shift alone may be the start of Shift+F5.
static Action wake(const Input *input) {
    const Action action = action_of_input(input, true);
    if (action.kind == ACTION_QUIT || action.kind == ACTION_FULLSCREEN) {
        return action;
    }
    const bool modifier = input->key >= SDLK_LCTRL && input->key <= SDLK_RGUI;
    // A symbol that comes as text after its key would blank the screen again, so the text wakes it.
    const bool symbol =
        input->key == SDLK_KP_PERIOD || (input->key > SDLK_SPACE && input->key < SDLK_a);
    const bool text_follows = symbol && !input->key_is_character;
    const bool pressed = action.kind != ACTION_NONE || (input->key && !modifier && !text_follows);
    return (Action){.kind = pressed && !input->repeated ? ACTION_BLANK : ACTION_NONE};
}

Action presenting_take_key(App *app) {
    Input *input = &app->ui.input;
    Remote *remote = &app->remote;
    const bool has_keys = !app->status.sheet && !app->ui.edit.id && !app->ui.menu.id;
    const bool fresh = has_keys && !input->repeated && !input->ctrl;
    const bool escape = fresh && input->key == SDLK_ESCAPE;
    const bool remote_escape = escape && remote->sent_f5 && !remote->keyboard;
    Action action = {.kind = ACTION_NONE};
    bool used = true;
    if (fresh && input->key == SDLK_F5) {
        action = take_f5(app);
    } else if (remote_escape && leaves_at_once(app)) {
        action.kind = ACTION_PRESENT;
    } else if (app->status.blank) {
        action = wake(input);
    } else {
        used = remote_escape && has_nothing_to_end(app);
    }
    if (escape) {
        *remote = (Remote){.owed_fullscreen = remote->owed_fullscreen};
    }
    if (is_typed(input->key)) {
        remote->keyboard = true;
    }
    if (used) {
        input_use_up_key(input);
    }
    return action;
}

Action presenting_arrow(Ui *ui) {
    if (ui->input.repeated) {
        return (Action){.kind = ACTION_NONE};
    }
    if (ui_key(ui, SDLK_RIGHT) || ui_key(ui, SDLK_DOWN)) {
        return (Action){.kind = ACTION_NEXT_STEP};
    }
    const bool back = ui_key(ui, SDLK_LEFT) || ui_key(ui, SDLK_UP);
    return (Action){.kind = back ? ACTION_PREVIOUS_STEP : ACTION_NONE};
}

void presenting_note_fullscreen_escape(App *app) {
    if (app->remote.sent_f5 && is_presenting(app)) {
        presenting_set(app, false);
        app->remote = (Remote){.owed_fullscreen = true};
    }
}
