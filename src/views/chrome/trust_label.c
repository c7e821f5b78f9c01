#include "views/chrome/trust_label.h"

static const char *label_of(const Experiment *experiment, bool is_true, bool brief) {
    if (is_true) {
        return brief ? "Still true" : "Still the true motion";
    }
    if (run_is_plausible(&experiment->run, &experiment->shown.moment)) {
        return brief ? "Only typical" : "Now only a typical motion";
    }
    return brief ? "Not true" : "No longer the true motion";
}

void trust_label_draw(Frame *frame, Rect *row, bool brief) {
    Ui *ui = frame->ui;
    const Theme *theme = frame->theme;
    const UiId id = ui_id("trust", 0);
    Rect box = rect_cut_right(row, brief ? 112 : 202);
    const Interaction interaction = ui_interact(ui, id, box);
    ui_tip(ui, id, box, action_tip(ACTION_EXPLAIN_TRUST).s);
    const bool entered = ui_focusable(ui, id, box) && ui_key(ui, SDLK_RETURN);
    if (entered || interaction.clicked) {
        frame_act(frame, (Action){.kind = ACTION_EXPLAIN_TRUST});
    }
    if (interaction.hovered) {
        canvas_box(frame->canvas, box, UI_ROUND, theme->card);
    }

    // A dot, and later a ring, so that they differ by more than colour.
    const Moment *moment = &frame->experiment->shown.moment;
    const bool is_true = moment->t < moment->horizon;
    const Point centre = rect_centre(rect_cut_left(&box, 22));
    if (is_true) {
        canvas_ring(frame->canvas, centre, 4.2, (Pen){0, theme->good});
    } else {
        canvas_ring(frame->canvas, centre, 3.5, (Pen){1.6, theme->b});
    }
    const Color color = frame->status->mode == MODE_CONTROLS ? theme->text : theme->quiet;
    canvas_text_fit(frame->canvas, box, (TextStyle){UI_TEXT, color},
                    label_of(frame->experiment, is_true, brief));
}
