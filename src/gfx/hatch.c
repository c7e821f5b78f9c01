#include "gfx/hatch.h"

static const double spacing = 5;     // layout units
static const double touching = 1e-6; // layout units, for rounding

typedef struct {
    const Point *one, *other;
    int count;
} Band;

// A part of a line, as distances in its direction. It is empty unless `from` < `to`.
typedef struct {
    double from, to;
} Stretch;

// The line holds the points whose `across` is `offset`.
typedef struct {
    Point direction; // of length 1, and never to the left
    double offset;
} HatchLine;

static double along(Point direction, Point point) {
    return point.x * direction.x + point.y * direction.y;
}

static double across(Point direction, Point point) {
    return point.y * direction.x - point.x * direction.y;
}

// Where the line crosses the band between its points `index` and the next.
static Stretch stretch_in(Band band, int index, HatchLine line) {
    const Point corners[] = {band.one[index], band.one[index + 1], band.other[index + 1],
                             band.other[index]};
    Stretch stretch = {INFINITY, -INFINITY};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const Point next = corners[(i + 1) % COUNT_OF(corners)];
        const double before = across(line.direction, corners[i]) - line.offset;
        const double after = across(line.direction, next) - line.offset;
        if ((before < 0) != (after < 0)) {
            const double at =
                along(line.direction, point_between(corners[i], next, before / (before - after)));
            stretch = (Stretch){fmin(stretch.from, at), fmax(stretch.to, at)};
        }
    }
    return stretch;
}

static void draw_stretch(Canvas *canvas, HatchLine line, Stretch stretch, Pen pen) {
    const Point way = line.direction;
    const Point origin = {-way.y * line.offset, way.x * line.offset};
    if (stretch.to - stretch.from > touching) {
        canvas_line(canvas, point_moved(origin, way.x * stretch.from, way.y * stretch.from),
                    point_moved(origin, way.x * stretch.to, way.y * stretch.to), pen);
    }
}

static void draw_line(Canvas *canvas, Band band, HatchLine line, Pen pen) {
    Stretch joined = {INFINITY, -INFINITY};
    for (int i = 0; i + 1 < band.count; i++) {
        const Stretch next = stretch_in(band, i, line);
        if (next.from >= next.to) {
            continue;
        }
        if (next.from > joined.to + touching) {
            draw_stretch(canvas, line, joined, pen);
            joined.from = next.from;
        }
        joined.to = next.to;
    }
    draw_stretch(canvas, line, joined, pen);
}

// The lines stay put as the band changes. Those outside the clip are left out.
static void draw_lines(Canvas *canvas, Band band, Point direction, Pen pen) {
    double least = INFINITY;
    double most = -INFINITY;
    const Rect clip = canvas->clip;
    for (int i = 0; i < 2 * band.count; i++) {
        const Point point = i % 2 ? band.one[i / 2] : band.other[i / 2];
        const Point seen = {
            clamp(point.x, clip.x / canvas->scale, (clip.x + clip.w) / canvas->scale),
            clamp(point.y, clip.y / canvas->scale, (clip.y + clip.h) / canvas->scale)};
        least = fmin(least, across(direction, seen));
        most = fmax(most, across(direction, seen));
    }
    for (int i = 0; least < most && (ceil(least / spacing) + i) * spacing < most; i++) {
        draw_line(canvas, band, (HatchLine){direction, (ceil(least / spacing) + i) * spacing}, pen);
    }
}

void hatch_band(Canvas *canvas, const Point *one, const Point *other, int count, Hatch hatch,
                Color color) {
    const Band band = {one, other, count};
    const Pen pen = {0.7, color};
    const double slant = sqrt(0.5);
    if (hatch == HATCH_RISING || hatch == HATCH_CROSSED) {
        draw_lines(canvas, band, (Point){slant, -slant}, pen);
    }
    if (hatch == HATCH_FALLING || hatch == HATCH_CROSSED) {
        draw_lines(canvas, band, (Point){slant, slant}, pen);
    }
    if (hatch == HATCH_UPRIGHT) {
        draw_lines(canvas, band, (Point){0, 1}, pen);
    }
    if (hatch == HATCH_LEVEL) {
        draw_lines(canvas, band, (Point){1, 0}, pen);
    }
}

void hatch_box(Canvas *canvas, Rect rect, Hatch hatch, Color color) {
    const Point top[] = {{rect.x, rect.y}, {rect.x + rect.w, rect.y}};
    const Point bottom[] = {{rect.x, rect.y + rect.h}, {rect.x + rect.w, rect.y + rect.h}};
    hatch_band(canvas, top, bottom, COUNT_OF(top), hatch, color);
    canvas_outline(canvas, rect, 0, (Pen){1, color});
}
