#include "views/swing_view.h"

#include "views/common/panes.h"
#include "views/plots/plots.h"
#include "views/stage/stage.h"

// Takes the plots' strip off the side of `rect` that leaves the pendulum larger. It is empty if
// there is no room.
static Rect cut_strip(const Frame *frame, Rect *rect) {
    const double strip_height = clamp(rect->h * 0.33, 165, 260);
    const double strip_width = clamp(rect->w * 0.42, 250, 520);
    const double stages = frame->scene->twin == TWIN_SIDE ? 2 : 1;
    const double size_above = fmin(rect->w / stages, rect->h - strip_height);
    const double size_beside = fmin((rect->w - strip_width) / stages, rect->h);
    // Several plots next to the panel are cramped, so that place must gain more.
    const bool cramped = frame->status->mode == MODE_CONTROLS && frame->scene->plots.count > 1;
    if (size_beside > size_above * (cramped ? 1.6 : 1)) {
        return rect_cut_right(rect, strip_width);
    }
    if (size_above > 150) {
        return rect_cut_bottom(rect, strip_height);
    }
    return (Rect){0};
}

// The same for a single plot under `tabs_height` of tabs. With the drawer open, the stage gives
// up less.
static Rect cut_pane(const Frame *frame, Rect *rect, double tabs_height) {
    if (!panes_screen_is_narrow(frame) && rect->w > rect->h) {
        const double stages = frame->scene->twin == TWIN_SIDE ? 2 : 1;
        const double width = clamp(fmin(0.6 * rect->w, rect->w - 190 * stages), 236, 380);
        const double least_stage = frame->drawer_open ? 200 * stages : PANE_LEAST_STAGE;
        return rect->w - width >= least_stage ? rect_cut_right(rect, width) : (Rect){0};
    }
    const double height = tabs_height + clamp(0.3 * rect->h, 152, 260);
    const double least_stage = frame->drawer_open ? 1.5 * height : 0.75 * PANE_LEAST_STAGE;
    return rect->h - height >= least_stage ? rect_cut_bottom(rect, height) : (Rect){0};
}

static void draw_with_one_plot(Frame *frame, Rect rect) {
    const double tabs_height = frame->drawer_open ? 0 : PANE_TABS;
    Rect pane = cut_pane(frame, &rect, tabs_height);
    stage_draw(frame, rect);
    if (pane.w == 0) {
        return;
    }
    if (tabs_height > 0) {
        plots_draw_tabs(frame, &pane);
    }
    plots_draw_first(frame, pane);
}

void swing_view_draw(Frame *frame, Rect rect) {
    if (frame->scene->plots.count > 0 && !panes_all_fit(frame, rect)) {
        draw_with_one_plot(frame, rect);
        return;
    }
    const Rect strip = frame->scene->plots.count > 0 ? cut_strip(frame, &rect) : (Rect){0};
    stage_draw(frame, rect);
    if (strip.w > 0) {
        plots_draw(frame, strip);
    }
}
