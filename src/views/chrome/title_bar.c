#include "views/chrome/title_bar.h"

#include "base/number.h"
#include "views/chrome/pace_note.h"
#include "views/chrome/trust_label.h"

void title_bar_draw(Frame *frame, Rect rect) {
    const bool presenting = frame->status->mode == MODE_PRESENTER;
    TextStyle style = {UI_LARGE, frame->theme->text, ALIGN_RIGHT, WEIGHT_BOLD};
    Rect row = rect_inset(rect, UI_GAP, 0);
    const Text time =
        text_format("%s s", number_fixed(frame->experiment->shown.moment.t, presenting ? 1 : 2).s);
    rect_cut_right(&row, fmax(62, canvas_text_fit(frame->canvas, row, style, time.s)) + 6);
    // A finger has no Esc. The button is at the left, so that its coming moves no other.
    if (presenting && frame->ui->input.by_finger) {
        const Rect exit = rect_cut_left(&row, ui_button_width(frame->ui, "Exit"));
        frame_button(frame, rect_around(rect_centre(exit), exit.w, UI_CONTROL), ACTION_PRESENT,
                     (ButtonSpec){.label = "Exit", .tip = "Show the controls"});
        rect_cut_left(&row, UI_GAP);
    }
    if (presenting) {
        const Point centre = rect_centre(rect_cut_right(&row, UI_CONTROL));
        const Icon icon = frame->status->playing ? ICON_PAUSE : ICON_PLAY;
        frame_button(frame, rect_around(centre, UI_CONTROL, UI_CONTROL), ACTION_PLAY,
                     (ButtonSpec){.icon = icon, .look = LOOK_BARE});
    }
    rect_cut_right(&row, 6);
    trust_label_draw(frame, &row, row.w < 560);
    const Text pace = pace_note(frame->status);
    if (pace.s[0] != '\0') {
        const TextStyle note = {UI_TEXT, frame->theme->b, ALIGN_RIGHT};
        rect_cut_right(&row, UI_GAP);
        rect_cut_right(&row, canvas_text_fit(frame->canvas, row, note, pace.s) + UI_GAP);
    }
    style.align = ALIGN_LEFT;
    canvas_text_fit(frame->canvas, row, style, frame->scene->title);
}
