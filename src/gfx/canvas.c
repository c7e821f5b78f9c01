#include "gfx/canvas.h"

#include "base/memory.h"

#include <stdlib.h>

bool canvas_init(Canvas *canvas, CanvasUse use, Error *error) {
    *canvas = (Canvas){.fonts = fonts_create(error), .use = use, .density = 1, .scale = 1};
    if (!canvas->fonts) {
        return false;
    }
    canvas->layouts = text_cache_create(canvas->fonts);
    canvas->atlas = glyph_atlas_create();
    return true;
}

void canvas_destroy(Canvas *canvas) {
    glyph_atlas_destroy(canvas->atlas);
    text_cache_destroy(canvas->layouts);
    fonts_destroy(canvas->fonts);
    free(canvas->shapes);
    free(canvas->nodes);
    free(canvas->quads);
    *canvas = (Canvas){0};
}

Rect canvas_begin(Canvas *canvas, Size size, double scale, Color background) {
    text_cache_tidy(canvas->layouts);
    glyph_atlas_tidy(canvas->atlas);
    canvas->size = size;
    canvas->scale = scale;
    canvas->background = background;
    canvas->clip = (Rect){0, 0, size.width, size.height};
    canvas->shape_count = 0;
    canvas->node_count = 0;
    canvas->quad_count = 0;
    canvas_lift(canvas);
    return (Rect){0, 0, size.width / scale, size.height / scale};
}

static void stamp_if_changed(Canvas *canvas, Image *image) {
    if (image->stamp == 0) {
        image->stamp = ++canvas->last_stamp;
    }
}

void canvas_end(Canvas *canvas) {
    stamp_if_changed(canvas, glyph_atlas_image(canvas->atlas));
}

// From layout units to whole pixels.
static Rect snapped(const Canvas *canvas, Rect rect) {
    const double x = round(rect.x * canvas->scale);
    const double y = round(rect.y * canvas->scale);
    return (Rect){x, y, round((rect.x + rect.w) * canvas->scale) - x,
                  round((rect.y + rect.h) * canvas->scale) - y};
}

Rect canvas_clip(Canvas *canvas, Rect rect) {
    const Rect before = canvas->clip;
    canvas_unclip(canvas, rect_overlap(before, snapped(canvas, rect)));
    return before;
}

void canvas_unclip(Canvas *canvas, Rect before) {
    canvas->clip = before;
    canvas_lift(canvas);
}

static void add_shape(Canvas *canvas, Shape shape) {
    canvas->shapes = memory_reserve(canvas->shapes, &canvas->shape_capacity,
                                    canvas->shape_count + 1, sizeof shape);
    shape.clip = canvas->clip;
    shape.first = canvas->node_count;
    canvas->shapes[canvas->shape_count++] = shape;
    canvas_lift(canvas);
    canvas->stroking = shape.kind == SHAPE_STROKE;
}

static void add_box(Canvas *canvas, Rect pixels, double radius, Pen pen) {
    const Rect visible = rect_overlap(pixels, canvas->clip);
    if (visible.w > 0 && visible.h > 0 && isfinite(pixels.x + pixels.y + pixels.w + pixels.h)) {
        add_shape(canvas,
                  (Shape){.kind = SHAPE_BOX,
                          .rect = pixels,
                          .color = pen.color,
                          .radius = fmin(radius * canvas->scale, fmin(pixels.w, pixels.h) / 2),
                          .stroke = pen.width * canvas->scale});
    }
}

void canvas_box(Canvas *canvas, Rect rect, double radius, Color color) {
    add_box(canvas, snapped(canvas, rect), radius, (Pen){0, color});
}

void canvas_outline(Canvas *canvas, Rect rect, double radius, Pen pen) {
    add_box(canvas, snapped(canvas, rect), fmax(radius, pen.width + 1), pen);
}

void canvas_rule(Canvas *canvas, Point from, Point to, Color color) {
    const double thickness = fmax(1, floor(canvas->scale + 0.3));
    Rect rect = snapped(canvas, (Rect){fmin(from.x, to.x), fmin(from.y, to.y), fabs(to.x - from.x),
                                       fabs(to.y - from.y)});
    rect = (Rect){rect.x - floor(thickness / 2), rect.y - floor(thickness / 2), rect.w + thickness,
                  rect.h + thickness};
    add_box(canvas, rect, 0, (Pen){0, color});
}

void canvas_ring(Canvas *canvas, Point centre, double radius, Pen pen) {
    const double outer = radius + pen.width / 2;
    const double side = 2 * outer * canvas->scale;
    add_box(canvas,
            rect_around((Point){centre.x * canvas->scale, centre.y * canvas->scale}, side, side),
            outer, pen);
}

void canvas_disc(Canvas *canvas, Point centre, double radius, Color color) {
    canvas_ring(canvas, centre, radius, (Pen){0, color});
}

static void add_node(Canvas *canvas, Point at, Pen pen) {
    const double limit = 1e6; // pixels; keeps runaway points within what a rasterizer can take
    canvas->nodes =
        memory_reserve(canvas->nodes, &canvas->node_capacity, canvas->node_count + 1, sizeof(Node));
    canvas->nodes[canvas->node_count++] =
        (Node){.at = {clamp(at.x * canvas->scale, -limit, limit),
                      clamp(at.y * canvas->scale, -limit, limit)},
               .pen = {pen.width * canvas->scale, pen.color, pen.dash}};
    canvas->shapes[canvas->shape_count - 1].count++;
}

// Whether the node before `last` can go: it is within half a pixel of the one before it, or within
// 0.04 pixels of a short straight line between its neighbours.
static bool is_node_before_needless(const Node *last) {
    const Point a = last[-2].at;
    const Point b = last[-1].at;
    const Point c = last[0].at;
    const double span = point_distance(a, c);
    const double cross = fabs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
    const double before = point_distance(a, b);
    return before < 0.5 || (span < 16 && span > before && cross < 0.04 * span);
}

static void solid_to(Canvas *canvas, Point at, Pen pen) {
    if (!canvas->stroking) {
        add_shape(canvas, (Shape){.kind = SHAPE_STROKE});
    }
    add_node(canvas, at, pen);
    Shape *stroke = &canvas->shapes[canvas->shape_count - 1];
    Node *last = &canvas->nodes[canvas->node_count - 1];
    if (stroke->count >= 3 && is_node_before_needless(last)) {
        last[-1] = last[0];
        stroke->count--;
        canvas->node_count--;
    }
}

static void dashed_to(Canvas *canvas, Point end, Pen pen) {
    const double longest = 1e4; // layout units; a longer line comes from a runaway point
    DashedStroke stroke = canvas->dashed;
    double distance = point_distance(stroke.at, end);
    if (!stroke.begun || !(distance < longest)) {
        stroke = (DashedStroke){.begun = true, .at = end};
        canvas->stroking = false;
        distance = 0;
    }
    while (distance > 0) {
        const DashStep step = dash_follow(&stroke.place, pen.dash, pen.width, distance);
        if (step.drawn && !canvas->stroking) {
            solid_to(canvas, stroke.at, pen);
        }
        stroke.at = point_between(stroke.at, end, step.length / distance);
        distance -= step.length;
        if (step.drawn) {
            solid_to(canvas, stroke.at, pen);
        }
        canvas->stroking = step.drawn;
    }
    canvas->dashed = stroke;
}

void canvas_to(Canvas *canvas, Point at, Pen pen) {
    if (pen.dash == DASH_NONE) {
        solid_to(canvas, at, pen);
    } else {
        dashed_to(canvas, at, pen);
    }
}

void canvas_lift(Canvas *canvas) {
    canvas->stroking = false;
    canvas->dashed.begun = false;
}

void canvas_line(Canvas *canvas, Point from, Point to, Pen pen) {
    canvas_lift(canvas);
    canvas_to(canvas, from, pen);
    canvas_to(canvas, to, pen);
    canvas_lift(canvas);
}

void canvas_dashes(Canvas *canvas, Point from, Point to, double dash, Pen pen) {
    const int count = (int)clamp(round(point_distance(from, to) / (2 * dash) + 0.5), 1, 1000);
    const double parts = 2 * count - 1;
    for (int i = 0; i < count; i++) {
        canvas_line(canvas, point_between(from, to, 2 * i / parts),
                    point_between(from, to, (2 * i + 1) / parts), pen);
    }
}

void canvas_band(Canvas *canvas, const Point *one, const Point *other, int count, Color color) {
    add_shape(canvas, (Shape){.kind = SHAPE_BAND, .color = color});
    for (int i = 0; i < count; i++) {
        add_node(canvas, one[i], (Pen){0, color});
        add_node(canvas, other[i], (Pen){0, color});
    }
}

void canvas_polygon(Canvas *canvas, const Point *corners, int count, Color color) {
    add_shape(canvas, (Shape){.kind = SHAPE_BAND, .color = color});
    for (int i = 0; i <= (count - 1) / 2; i++) {
        add_node(canvas, corners[i], (Pen){0, color});
        add_node(canvas, corners[count - 1 - i], (Pen){0, color});
    }
    // A thin stroke around it smooths the rim.
    for (int i = 0; i <= count; i++) {
        canvas_to(canvas, corners[i % count], (Pen){1 / canvas->scale, color});
    }
    canvas_lift(canvas);
}

void canvas_image(Canvas *canvas, Image *image, Rect rect, Color tint) {
    if (image->size.width > 0 && image->size.height > 0) {
        stamp_if_changed(canvas, image);
        add_shape(canvas, (Shape){.kind = SHAPE_IMAGE,
                                  .rect = snapped(canvas, rect),
                                  .color = tint,
                                  .image = image});
    }
}

static void add_quads(Canvas *canvas, ShapeText *text, const GlyphRun *run, Point origin) {
    canvas->quads = memory_reserve(canvas->quads, &canvas->quad_capacity,
                                   canvas->quad_count + run->glyph_count, sizeof(GlyphQuad));
    size_t placed = 0;
    while (placed < run->glyph_count) {
        const GlyphGroup group = glyph_atlas_group(text->line, run, placed, text->pixels);
        const GlyphQuad quad = glyph_atlas_place(canvas->atlas, group, origin);
        placed += group.count;
        if (quad.place.w > 0 && quad.place.h > 0) {
            text->ink = text->quad_count > 0 ? rect_union(text->ink, quad.place) : quad.place;
            text->quad_count++;
            canvas->quads[canvas->quad_count++] = quad;
        }
    }
}

void canvas_text_line(Canvas *canvas, const TextLine *line, int pixels, Point origin, Color color) {
    ShapeText text = {.line = line, .pixels = pixels, .first_quad = canvas->quad_count};
    for (size_t i = 0; canvas->use != CANVAS_VECTOR && i < line->run_count; i++) {
        add_quads(canvas, &text, &line->runs[i], origin);
    }
    add_shape(
        canvas,
        (Shape){.kind = SHAPE_TEXT, .rect = {origin.x, origin.y}, .color = color, .text = text});
}

Rect canvas_bounds(const Canvas *canvas, const Shape *shape) {
    if (shape->kind == SHAPE_TEXT) {
        return shape->text.ink;
    }
    if (shape->count == 0) {
        return rect_inset(shape->rect, -1, -1);
    }
    Point low = {INFINITY, INFINITY};
    Point high = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < shape->count; i++) {
        const Node *node = &canvas->nodes[shape->first + i];
        const double reach = node->pen.width + 2; // holds a mitre or a cap
        low = (Point){fmin(low.x, node->at.x - reach), fmin(low.y, node->at.y - reach)};
        high = (Point){fmax(high.x, node->at.x + reach), fmax(high.y, node->at.y + reach)};
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}
