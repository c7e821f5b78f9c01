#include "views/chrome/title_bar.h"

#include "base/number.h"
#include "scene/hide.h"
#include "views/chrome/pace_note.h"
#include "views/chrome/pen_layer.h"
#include "views/chrome/trust_label.h"
#include "views/recording/race_timeline.h"

// The room that each needs, in layout units.
enum { FULL_TRUST_FROM = 560, TRUST_FROM = 380, LEAST_TITLE = 90 };

// These two take their room off the right of `row`.
static void draw_clock(Frame *frame, Rect *row, TextStyle style) {
    const int decimals = frame->status->mode == MODE_PRESENTER ? 1 : 2;
    const Text time = text_format("%s s", number_fixed(race_timeline_now(frame), decimals).s);
    style.align = ALIGN_RIGHT;
    const double width = canvas_text_fit(frame->canvas, *row, style, time.s);
    rect_cut_right(row, fmax(3.5 * style.size, width) + UI_GAP);
}

static void draw_status(Frame *frame, Rect *row) {
    const bool has_room = row->w >= TRUST_FROM || frame->status->mode == MODE_PICTURE;
    if (has_room && race_timeline_shows_experiment(frame)) {
        trust_label_draw(frame, row, row->w < FULL_TRUST_FROM);
    }
    const Text pace = pace_note(frame->status);
    if (pace.s[0] != '\0') {
        const TextStyle note = {UI_TEXT, frame->theme->b, ALIGN_RIGHT};
        rect_cut_right(row, UI_GAP);
        rect_cut_right(row, canvas_text_fit(frame->canvas, *row, note, pace.s) + UI_GAP);
    }
}

// Not for the runs that a lesson's step brings along.
static void draw_drop_button(Frame *frame, Rect *row) {
    const Status *status = frame->status;
    const int compared = status->lesson ? status->lesson->steps[status->step].compared_count : 0;
    if (frame->kept->count > compared) {
        const char *label = "Drop kept runs";
        const Rect room = rect_cut_right(row, ui_button_width(frame->ui, label));
        frame_button(frame, rect_inset(room, 0, 2), ACTION_DROP_KEPT,
                     (ButtonSpec){.label = label, .look = LOOK_BARE});
    }
}

void title_bar_draw(Frame *frame, Rect rect) {
    const Status *status = frame->status;
    const bool presenting = status->mode == MODE_PRESENTER;
    // In front of a class, the question is the largest line.
    const TextStyle style = {presenting ? UI_TEXT : UI_LARGE, frame->theme->text,
                             .weight = WEIGHT_BOLD};
    Rect row = rect_inset(rect, presenting ? 2 : UI_GAP, 0);
    if (!status->clean) {
        draw_clock(frame, &row, style);
    }
    if (status->pen) {
        pen_layer_draw_buttons(frame, &row);
    } else if (!status->clean) {
        draw_status(frame, &row);
        if (presenting) {
            draw_drop_button(frame, &row);
        }
    }
    if (row.w >= LEAST_TITLE) {
        canvas_text_fit(frame->canvas, row, style, hide_title(frame->scene));
    }
}
