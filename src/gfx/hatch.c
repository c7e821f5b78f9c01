#include "gfx/hatch.h"

static const double spacing = 5; // layout units

// Lines that go `slant` to the right for each unit down. They stay put as the box changes.
static void draw_slanted(Canvas *canvas, Rect rect, double slant, Pen pen) {
    const double top = rect.y;
    const double bottom = rect.y + rect.h;
    const double apart = spacing * hypot(1, slant);
    const int first = (int)floor((rect.x - fmax(slant * top, slant * bottom)) / apart);
    const int last = (int)ceil((rect.x + rect.w - fmin(slant * top, slant * bottom)) / apart);
    for (int i = first; i <= last; i++) {
        canvas_line(canvas, (Point){i * apart + slant * top, top},
                    (Point){i * apart + slant * bottom, bottom}, pen);
    }
}

static void draw_level(Canvas *canvas, Rect rect, Pen pen) {
    for (int i = (int)ceil(rect.y / spacing); i * spacing < rect.y + rect.h; i++) {
        canvas_line(canvas, (Point){rect.x, i * spacing}, (Point){rect.x + rect.w, i * spacing},
                    pen);
    }
}

void hatch_box(Canvas *canvas, Rect rect, Hatch hatch, Color color) {
    const Pen pen = {0.9, color};
    const Rect outer = canvas_clip(canvas, rect);
    if (hatch == HATCH_RISING || hatch == HATCH_CROSSED) {
        draw_slanted(canvas, rect, -1, pen);
    }
    if (hatch == HATCH_FALLING || hatch == HATCH_CROSSED) {
        draw_slanted(canvas, rect, 1, pen);
    }
    if (hatch == HATCH_UPRIGHT) {
        draw_slanted(canvas, rect, 0, pen);
    }
    if (hatch == HATCH_LEVEL) {
        draw_level(canvas, rect, pen);
    }
    canvas_unclip(canvas, outer);
    canvas_outline(canvas, rect, 0, (Pen){1, color});
}
