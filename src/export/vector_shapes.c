#include "export/vector_shapes.h"

#include <stdlib.h>
#include <string.h>

// A stroke is cut where its pen has changed by this much: of 255, and as a share of its width.
static const int color_step = 6;
static const double width_step = 0.06;

static const double grid = 16;       // points in a pixel, so that they print in few digits
static const double largest_dot = 4; // pixels of radius

void vector_color(cairo_t *cairo, Color color) {
    cairo_set_source_rgba(cairo, color.r / 255.0, color.g / 255.0, color.b / 255.0,
                          color.a / 255.0);
}

// With no path yet, this starts one.
static void line_to(cairo_t *cairo, Point at) {
    cairo_line_to(cairo, round(at.x * grid) / grid, round(at.y * grid) / grid);
}

static void draw_box(cairo_t *cairo, const Shape *box) {
    const Rect r = rect_inset(box->rect, box->stroke / 2, box->stroke / 2);
    const double radius = box->radius - box->stroke / 2;
    if (radius > 0) {
        cairo_arc(cairo, r.x + r.w - radius, r.y + r.h - radius, radius, 0, PI / 2);
        cairo_arc(cairo, r.x + radius, r.y + r.h - radius, radius, PI / 2, PI);
        cairo_arc(cairo, r.x + radius, r.y + radius, radius, PI, 1.5 * PI);
        cairo_arc(cairo, r.x + r.w - radius, r.y + radius, radius, 1.5 * PI, 2 * PI);
        cairo_close_path(cairo);
    } else {
        cairo_rectangle(cairo, r.x, r.y, r.w, r.h);
    }
    cairo_set_line_width(cairo, box->stroke);
    if (box->stroke > 0) {
        cairo_stroke(cairo);
    } else {
        cairo_fill(cairo);
    }
}

static bool is_dot(const Shape *shape) {
    return shape->kind == SHAPE_BOX && shape->stroke == 0 && shape->radius <= largest_dot &&
           fmax(shape->rect.w, shape->rect.h) <= 2 * shape->radius + 1e-6;
}

static bool dots_alike(const Shape *a, const Shape *b) {
    return is_dot(b) && fabs(a->radius - b->radius) < 1e-6 &&
           memcmp(&a->color, &b->color, sizeof(Color)) == 0 && a->clip.x == b->clip.x &&
           a->clip.y == b->clip.y && a->clip.w == b->clip.w && a->clip.h == b->clip.h;
}

// As the round ends of one path, the dots of a scatter plot take a tenth of the bytes of circles.
size_t vector_boxes(cairo_t *cairo, const Shape *first, const Shape *end) {
    if (!is_dot(first)) {
        draw_box(cairo, first);
        return 1;
    }
    const Shape *dot = first;
    while (dot < end && dots_alike(first, dot)) {
        cairo_new_sub_path(cairo);
        line_to(cairo, rect_centre(dot->rect));
        cairo_rel_line_to(cairo, 1 / grid, 0); // some programs drop a line of no length
        dot++;
    }
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cairo, 2 * first->radius);
    cairo_stroke(cairo);
    return (size_t)(dot - first);
}

void vector_band(cairo_t *cairo, const Node *nodes, size_t count) {
    for (size_t i = 0; i < count; i += 2) {
        line_to(cairo, nodes[i].at);
    }
    for (size_t i = count; i >= 2; i -= 2) {
        line_to(cairo, nodes[i - 1].at);
    }
    cairo_fill(cairo);
}

static bool pens_alike(Pen a, Pen b) {
    const Color p = a.color;
    const Color q = b.color;
    return fabs(a.width - b.width) <= width_step * a.width &&
           abs(p.r - q.r) + abs(p.g - q.g) + abs(p.b - q.b) + abs(p.a - q.a) < color_step;
}

// Neither format can vary a pen, so a fading stroke is cut into parts at the middles of segments.
// Faint parts get square ends, since an overlap would show as a dot. Square ends would leave a
// hairline between strong parts, so those are mixed with the background, made opaque, and overlap.
void vector_stroke(cairo_t *cairo, const Node *nodes, size_t count, Color background) {
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    size_t end = 0;
    for (size_t first = 0; first < count; first = end) {
        if (first > 0) {
            line_to(cairo, point_between(nodes[first - 1].at, nodes[first].at, 0.5));
        }
        while (end < count && pens_alike(nodes[first].pen, nodes[end].pen)) {
            line_to(cairo, nodes[end].at);
            end++;
        }
        if (end == first) { // its width is negative or NaN, so skip the node
            end++;
        }
        if (end < count) {
            line_to(cairo, point_between(nodes[end - 1].at, nodes[end].at, 0.5));
        }
        const bool whole = first == 0 && end == count;
        const Pen pen = nodes[(first + end) / 2].pen;
        Color color = pen.color;
        if (!whole && color.a >= 128) {
            color = color_mix(background, color, color.a / 255.0);
            color.a = 255;
        }
        const bool rounded = whole ? pen.width >= 1.5 : color.a == 255;
        vector_color(cairo, color);
        cairo_set_line_cap(cairo, rounded ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
        cairo_set_line_width(cairo, pen.width);
        cairo_stroke(cairo);
    }
}

// As cairo wants it: ARGB, with the colour multiplied by the opacity.
static uint32_t tinted(const Image *image, ptrdiff_t index, Color tint) {
    const uint8_t *p = image->pixels + index * (ptrdiff_t)image->format;
    const Color c = image->format == IMAGE_MASK ? (Color){255, 255, 255, p[0]}
                                                : (Color){p[0], p[1], p[2], p[3]};
    const uint32_t a = (uint32_t)c.a * tint.a / 255;
    const uint32_t full = 255 * 255;
    return a << 24U | (a * c.r * tint.r / full) << 16U | (a * c.g * tint.g / full) << 8U |
           a * c.b * tint.b / full;
}

void vector_image(cairo_t *cairo, const Shape *shape) {
    const Image *image = shape->image;
    const Size size = image->size;
    const Rect r = shape->rect;
    if (r.w <= 0 || r.h <= 0) {
        return;
    }
    cairo_surface_t *pixels =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height);
    uint32_t *argb = (uint32_t *)cairo_image_surface_get_data(pixels);
    if (argb) { // cairo keeps a failed allocation as its status, for vector_write to report
        for (ptrdiff_t i = 0; i < (ptrdiff_t)size.width * size.height; i++) {
            argb[i] = tinted(image, i, shape->color);
        }
    }
    cairo_surface_mark_dirty(pixels);
    cairo_save(cairo);
    cairo_translate(cairo, r.x, r.y);
    cairo_scale(cairo, r.w / size.width, r.h / size.height);
    cairo_set_source_surface(cairo, pixels, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo),
                             image->smooth ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(pixels);
}
