#include "views/common/frame.h"

void frame_act(Frame *frame, Action action) {
    if (frame->actions.count < COUNT_OF(frame->actions.items)) {
        frame->actions.items[frame->actions.count++] = action;
    }
}

void frame_set(Frame *frame, Key key, double value) {
    Action action = {ACTION_EDIT, .scene = frame->experiment->scene};
    key_set(&action.scene, key, value);
    if (key_differs(&action.scene, &frame->experiment->scene, key)) {
        frame_act(frame, action);
    }
}

void frame_act_on_text(Frame *frame, ActionKind kind, const char *text, double value) {
    Action action = {kind, value};
    text_append(action.text.s, sizeof action.text.s, "%s", text);
    frame_act(frame, action);
}

void frame_button(Frame *frame, Rect rect, ActionKind kind, ButtonSpec spec) {
    const Text tip = action_tip(kind);
    spec.label = spec.label || spec.icon ? spec.label : action_row(kind)->label;
    spec.tip = spec.tip ? spec.tip : tip.s;
    if (ui_button(frame->ui,
                  ui_id(spec.look == LOOK_SUNKEN ? "action on a card" : "action", (int)kind), rect,
                  spec)) {
        frame_act(frame, (Action){kind});
    }
}

void frame_button_left(Frame *frame, Rect *row, ActionKind kind, Look look) {
    frame_button(frame, rect_cut_left(row, ui_button_width(frame->ui, action_row(kind)->label)),
                 kind, (ButtonSpec){.look = look});
    rect_cut_left(row, look == LOOK_BARE ? 0 : 6);
}

Color frame_color(const Frame *frame, Role role) {
    return role == ROLE_A ? frame->theme->a : frame->theme->b;
}

Role frame_roles(const Frame *frame) {
    return run_has_twin(&frame->experiment->run) ? ROLE_CHECK : ROLE_B;
}

void frame_explain(Frame *frame, Rect rect, const char *text) {
    const TextStyle style = {UI_TEXT - 1, frame->theme->quiet, ALIGN_CENTRE};
    const double width = fmin(rect.w, 420);
    canvas_text_paragraph(frame->canvas,
                          rect_around(rect_centre(rect), width,
                                      canvas_text_height(frame->canvas, width, style, text)),
                          style, text);
}
