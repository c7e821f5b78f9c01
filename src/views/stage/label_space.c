#include "views/stage/label_space.h"

enum { SIDES = 12, DISTANCES = 3 };              // of the places that are tried
enum { NEAREST = 4, FURTHER = 11, PADDING = 2 }; // layout units

static bool overlaps(Rect a, Rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

// They miss each other if they lie apart along x, along y, or across the line.
static bool line_crosses(Rect rect, const Node *from, const Node *to) {
    const Point a = from->at;
    const Point b = to->at;
    const double half_w = (rect.w + from->pen.width) / 2;
    const double half_h = (rect.h + from->pen.width) / 2;
    const Point middle = rect_centre(rect);
    const double dx = b.x - a.x;
    const double dy = b.y - a.y;
    return fabs(a.x + dx / 2 - middle.x) < half_w + fabs(dx) / 2 &&
           fabs(a.y + dy / 2 - middle.y) < half_h + fabs(dy) / 2 &&
           fabs(dx * (middle.y - a.y) - dy * (middle.x - a.x)) <=
               fabs(dx) * half_h + fabs(dy) * half_w;
}

// `rect` is in pixels. A band is left out, since a stroke runs around it.
static LabelFit fit_on_shape(const Canvas *canvas, const Shape *shape, Rect rect) {
    if (shape->kind == SHAPE_TEXT) {
        const double em = shape->text.pixels;
        const Rect line = {shape->rect.x, shape->rect.y - 0.85 * em, shape->text.line->width * em,
                           1.1 * em};
        return overlaps(rect, line) ? LABEL_ON_TEXT : LABEL_CLEAR;
    }
    if (shape->kind == SHAPE_BOX) {
        const double corner = 0.2 * shape->radius;
        return overlaps(rect, rect_inset(shape->rect, corner, corner)) ? LABEL_ON_LINE
                                                                       : LABEL_CLEAR;
    }
    for (size_t i = 1; shape->kind == SHAPE_STROKE && i < shape->count; i++) {
        const Node *node = &canvas->nodes[shape->first + i];
        if (line_crosses(rect, node - 1, node)) {
            return LABEL_ON_LINE;
        }
    }
    return LABEL_CLEAR;
}

// Stops as soon as it is no better than `limit`.
static LabelFit fit_of(const LabelSpace *space, Rect place, LabelFit limit) {
    const Canvas *canvas = space->canvas;
    const double scale = canvas->scale;
    const Rect pixels = {place.x * scale, place.y * scale, place.w * scale, place.h * scale};
    LabelFit fit = LABEL_CLEAR;
    for (size_t i = space->first_text; i < canvas->shape_count && fit < limit; i++) {
        const Shape *shape = &canvas->shapes[i];
        if (i >= space->first_shape || shape->kind == SHAPE_TEXT) {
            const LabelFit own = fit_on_shape(canvas, shape, pixels);
            fit = own > fit ? own : fit;
        }
    }
    return fit;
}

// The places are numbered from the best: on the wished side, then ever further round either way,
// and then the same again further out.
static Rect place_numbered(const LabelSpace *space, LabelWish wish, int number) {
    const int side = number % SIDES;
    const int steps = (side + 1) / 2 * (side % 2 == 0 ? -1 : 1);
    const int further = number / SIDES;
    const double angle = atan2(wish.toward.y, wish.toward.x) + steps * 2 * PI / SIDES;
    const double distance = NEAREST + FURTHER * further;
    const double x = cos(angle);
    const double y = sin(angle);
    const Point middle =
        point_moved(wish.anchor, distance * x + clamp(1.5 * x, -1, 1) * wish.width / 2,
                    distance * y + clamp(1.5 * y, -1, 1) * wish.height / 2);
    return rect_kept_in(rect_around(middle, wish.width, wish.height), space->bounds);
}

LabelFit label_space_place(const LabelSpace *space, LabelWish wish, Rect *place) {
    LabelFit best = LABEL_ON_TEXT;
    *place = place_numbered(space, wish, 0);
    for (int number = 0; number < SIDES * DISTANCES && best != LABEL_CLEAR; number++) {
        const Rect tried = place_numbered(space, wish, number);
        const LabelFit fit = fit_of(space, tried, best);
        if (fit < best) {
            best = fit;
            *place = tried;
        }
    }
    return best;
}

bool label_space_draw(const LabelSpace *space, LabelWish wish, TextStyle style, const char *text,
                      LabelFit worst) {
    style.align = ALIGN_CENTRE;
    wish.width = canvas_text_width(space->canvas, style, text) + 2 * PADDING;
    wish.height = style.size + 2 * PADDING;
    Rect place;
    if (wish.width > space->bounds.w || label_space_place(space, wish, &place) > worst) {
        return false;
    }
    canvas_box(space->canvas, place, 4, color_faded(space->theme->background, 0.78));
    canvas_text_draw(space->canvas, rect_centre(place), style, text);
    return true;
}
