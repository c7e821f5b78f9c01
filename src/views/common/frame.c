#include "views/common/frame.h"

#include "scene/hide.h"

void frame_act(Frame *frame, Action action) {
    if (frame->actions.count < COUNT_OF(frame->actions.items)) {
        frame->actions.items[frame->actions.count++] = action;
    }
}

void frame_set(Frame *frame, Key key, double value) {
    Action action = {.kind = ACTION_EDIT, .scene = frame->experiment->scene};
    key_set(&action.scene, key, value);
    if (key_differs(&action.scene, &frame->experiment->scene, key)) {
        frame_act(frame, action);
    }
}

void frame_act_on_text(Frame *frame, ActionKind kind, const char *text, double value) {
    Action action = {.kind = kind, .value = value};
    text_append(action.text.s, sizeof action.text.s, "%s", text);
    frame_act(frame, action);
}

void frame_button(Frame *frame, Rect rect, ActionKind kind, ButtonSpec spec) {
    const Text tip = action_tip(kind);
    if (!spec.label && !spec.icon) {
        spec.label = action_row(kind)->label;
    }
    if (!spec.tip) {
        spec.tip = tip.s;
    }
    // A sheet may have a second button for the same action, which needs an id of its own.
    const UiId id = ui_id(spec.look == LOOK_SUNKEN ? "action on a card" : "action", (int)kind);
    if (ui_button(frame->ui, id, rect, spec)) {
        frame_act(frame, (Action){.kind = kind});
    }
}

void frame_button_left(Frame *frame, Rect *row, ActionKind kind, Look look) {
    const double width = ui_button_width(frame->ui, action_row(kind)->label);
    frame_button(frame, rect_cut_left(row, width), kind, (ButtonSpec){.look = look});
    rect_cut_left(row, look == LOOK_BARE ? 0 : 6);
}

bool frame_shows_readouts(const Frame *frame) {
    return !frame->status->clean && !hide_has(frame->scene, HIDE_READOUTS);
}

Color frame_color(const Frame *frame, Role role) {
    return role == ROLE_A ? frame->theme->a : frame->theme->b;
}

void frame_explain(Frame *frame, Rect rect, const char *text) {
    const TextStyle style = {UI_TEXT - 1, frame->theme->quiet, ALIGN_CENTRE};
    const double width = fmin(rect.w, 420);
    const double height = canvas_text_height(frame->canvas, width, style, text);
    canvas_text_paragraph(frame->canvas, rect_around(rect_centre(rect), width, height), style,
                          text);
}
