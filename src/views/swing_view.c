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

// The same where all the plots must show. Beside the stage they get what the pendulum cannot use.
static Rect cut_strip_for_all(const Frame *frame, Rect *rect) {
    enum { LEAST_ROW = 112, ONE_COLUMN = 250, TWO_COLUMNS = 380, STAGE_MARGIN = 20 };
    const int count = frame->scene->plots.count;
    const double stages = frame->scene->twin == TWIN_SIDE ? 2 : 1;
    const double least_width =
        count == 1 || rect->h / count >= LEAST_ROW ? ONE_COLUMN : TWO_COLUMNS;
    const double unused = rect->w - stages * rect->h - STAGE_MARGIN;
    const double width = fmax(least_width, fmin(unused, 0.58 * rect->w));
    const double height = clamp(0.36 * rect->h, 140, 260);
    const double size_beside = fmin((rect->w - width) / stages, rect->h);
    const double size_above = fmin(rect->w / stages, rect->h - height);
    return size_beside > size_above ? rect_cut_right(rect, width) : rect_cut_bottom(rect, height);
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
    Rect strip = {0};
    if (frame->scene->plots.count > 0) {
        strip = plots_all_show(frame) ? cut_strip_for_all(frame, &rect) : cut_strip(frame, &rect);
    }
    stage_draw(frame, rect);
    if (strip.w > 0) {
        plots_draw(frame, strip);
    }
}
