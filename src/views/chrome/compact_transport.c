#include "views/chrome/compact_transport.h"

#include "ui/target.h"
#include "views/chrome/compact_caption.h"
#include "views/chrome/timeline.h"
#include "views/chrome/transport.h"
#include "views/chrome/trust_label.h"
#include "views/common/panes.h"
#include "views/recording/race_timeline.h"

enum { GAP = 6, SPEED_WIDTH = 52, VALUES_WIDTH = 72 }; // layout units

double compact_transport_height(const Frame *frame) {
    return panes_screen_is_narrow(frame) ? 2 * TARGET_LEAST : TARGET_LEAST;
}

// Takes a control's room off the left end of `row`.
static Rect take(Rect *row, double width) {
    const Rect rect = rect_cut_left(row, width);
    rect_cut_left(row, GAP);
    return rect;
}

static void draw_buttons(Frame *frame, Rect *row, double width, bool has_time_steps) {
    frame_button(
        frame, take(row, TARGET_LEAST), ACTION_PLAY,
        (ButtonSpec){.icon = frame->status->playing ? ICON_PAUSE : ICON_PLAY, .look = LOOK_ACCENT});
    frame_button(frame, take(row, width), ACTION_RESTART, (ButtonSpec){.icon = ICON_RESTART});
    if (has_time_steps) {
        frame_button(frame, take(row, width), ACTION_STEP_BACK,
                     (ButtonSpec){.icon = ICON_STEP_BACK});
        frame_button(frame, take(row, width), ACTION_STEP, (ButtonSpec){.icon = ICON_STEP});
    }
    transport_draw_speed(frame, take(row, fmax(width, SPEED_WIDTH)), ICON_NONE);
}

static void draw_timeline(Frame *frame, Rect row) {
    transport_draw_time(frame, &row);
    if (!race_timeline_shows_experiment(frame)) {
        timeline_draw(frame, rect_inset(row, UI_PAD, 0));
        return;
    }
    Rect trust = rect_cut_right(&row, trust_label_width(true));
    timeline_draw(frame, rect_inset(row, UI_PAD, 0));
    trust_label_draw(frame, &trust, true);
}

static bool draw_drawer_button(Frame *frame, Rect rect) {
    ButtonSpec spec = {.tip = "Show or hide the values",
                       .look = frame->drawer_open ? LOOK_SELECTED : LOOK_FILLED};
    if (rect.w >= VALUES_WIDTH) {
        spec.label = "Values";
    } else {
        spec.icon = ICON_SLIDERS;
    }
    return ui_button(frame->ui, ui_id("drawer", 0), rect, spec);
}

static Rect cut_drawer_button(Rect *row, double width) {
    const Rect button = rect_cut_right(row, width);
    rect_cut_right(row, GAP);
    return button;
}

// A lesson's steps take the place of the steps in time, which go into the top bar's menu.
static Rect draw_two_rows(Frame *frame, Rect row) {
    const bool lesson = frame->status->lesson != NULL;

    draw_timeline(frame, rect_cut_top(&row, TARGET_LEAST));
    const Rect button = cut_drawer_button(&row, lesson ? TARGET_LEAST : VALUES_WIDTH);
    if (lesson) {
        draw_buttons(frame, &row, TARGET_LEAST, false);
        compact_caption_draw_steps(frame, row);
    } else {
        const double room = row.w - TARGET_LEAST - 4 * GAP; // for the four after Play
        draw_buttons(frame, &row, fmin(room / 4, (room - SPEED_WIDTH) / 3), true);
    }
    return button;
}

static Rect draw_one_row(Frame *frame, Rect row) {
    const Rect button = cut_drawer_button(&row, row.w > 700 ? VALUES_WIDTH : TARGET_LEAST);
    draw_buttons(frame, &row, TARGET_LEAST, true);
    draw_timeline(frame, row);
    return button;
}

bool compact_transport_draw(Frame *frame, Rect rect) {
    const Rect button =
        panes_screen_is_narrow(frame) ? draw_two_rows(frame, rect) : draw_one_row(frame, rect);
    return draw_drawer_button(frame, button);
}
