#include "views/plots/point_labels.h"

enum { HEIGHT = 14, MARGIN = 3 }; // layout units

static bool is_free(const PointLabels *labels, Rect box) {
    for (int i = 0; i < labels->count; i++) {
        const Rect shared = rect_overlap(labels->taken[i], box);
        if (shared.w > 0.01 && shared.h > 0.01) {
            return false;
        }
    }
    return labels->count < POINT_LABELS;
}

void point_labels_draw(Frame *frame, PointLabels *labels, Point point, TextStyle style,
                       const char *text) {
    // In widths and heights of the label.
    static const Point shifts[] = {{0, 0},    {0.2, 0}, {-0.2, 0}, {0.4, 0},
                                   {-0.4, 0}, {0, -1},  {0.3, -1}, {-0.3, -1}};
    for (int i = 0; i < labels->count; i++) {
        if (point_distance(labels->points[i], point) < 0.1) {
            return;
        }
    }
    style.align = ALIGN_CENTRE;
    const double width = canvas_text_width(frame->canvas, style, text) + 2 * MARGIN;
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        const Point centre =
            point_moved(point, shifts[i].x * width, (shifts[i].y - 0.5) * HEIGHT - MARGIN);
        const Rect box = rect_kept_in(rect_around(centre, width, HEIGHT), labels->bounds);
        if (is_free(labels, box)) {
            labels->points[labels->count] = point;
            labels->taken[labels->count++] = box;
            canvas_box(frame->canvas, box, 3, color_faded(frame->theme->card, 0.85));
            canvas_text_draw(frame->canvas, rect_centre(box), style, text);
            return;
        }
    }
}
