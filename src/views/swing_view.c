#include "views/swing_view.h"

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

void swing_view_draw(Frame *frame, Rect rect) {
    const Rect strip = frame->scene->plots.count > 0 ? cut_strip(frame, &rect) : (Rect){0};
    stage_draw(frame, rect);
    if (strip.w > 0) {
        plots_draw(frame, strip);
    }
}
