// Points, rectangles and colours. On the canvas, y points down.
#pragma once

#include "base/util.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y, w, h;
} Rect;

typedef struct {
    int width, height; // pixels
} Size;

// Of a picture or a window, in pixels.
enum { SMALLEST_SIDE = 16, LARGEST_SIDE = 8192 };

typedef struct {
    uint8_t r, g, b, a; // sRGB, not premultiplied
} Color;

static inline Point point_moved(Point point, double dx, double dy) {
    return (Point){point.x + dx, point.y + dy};
}

static inline Point point_between(Point from, Point to, double fraction) {
    return (Point){lerp(from.x, to.x, fraction), lerp(from.y, to.y, fraction)};
}

static inline double point_distance(Point a, Point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline Point rect_centre(Rect rect) {
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

// The middle of the left or right edge, where a line of text is anchored.
static inline Point rect_left(Rect rect) {
    return (Point){rect.x, rect.y + rect.h / 2};
}

static inline Point rect_right(Rect rect) {
    return (Point){rect.x + rect.w, rect.y + rect.h / 2};
}

static inline Rect rect_around(Point centre, double w, double h) {
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Rect rect_inset(Rect rect, double dx, double dy) {
    return rect_around(rect_centre(rect), fmax(0, rect.w - 2 * dx), fmax(0, rect.h - 2 * dy));
}

static inline bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

static inline Rect rect_union(Rect a, Rect b) {
    const double x = fmin(a.x, b.x);
    const double y = fmin(a.y, b.y);
    return (Rect){x, y, fmax(a.x + a.w, b.x + b.w) - x, fmax(a.y + a.h, b.y + b.h) - y};
}

static inline Rect rect_overlap(Rect a, Rect b) {
    const double x = fmax(a.x, b.x);
    const double y = fmax(a.y, b.y);
    return (Rect){x, y, fmax(0, fmin(a.x + a.w, b.x + b.w) - x),
                  fmax(0, fmin(a.y + a.h, b.y + b.h) - y)};
}

// `rect`, moved as little as needed to lie inside `bounds`.
static inline Rect rect_kept_in(Rect rect, Rect bounds) {
    rect.x = fmax(bounds.x, fmin(rect.x, bounds.x + bounds.w - rect.w));
    rect.y = fmax(bounds.y, fmin(rect.y, bounds.y + bounds.h - rect.h));
    return rect;
}

// Layout: each takes a strip off one side of `rect` and returns the strip.
static inline Rect rect_cut_left(Rect *rect, double width) {
    const Rect strip = {rect->x, rect->y, clamp(width, 0, rect->w), rect->h};
    rect->x += strip.w;
    rect->w -= strip.w;
    return strip;
}

static inline Rect rect_cut_right(Rect *rect, double width) {
    const double taken = clamp(width, 0, rect->w);
    rect->w -= taken;
    return (Rect){rect->x + rect->w, rect->y, taken, rect->h};
}

static inline Rect rect_cut_top(Rect *rect, double height) {
    const Rect strip = {rect->x, rect->y, rect->w, clamp(height, 0, rect->h)};
    rect->y += strip.h;
    rect->h -= strip.h;
    return strip;
}

static inline Rect rect_cut_bottom(Rect *rect, double height) {
    const double taken = clamp(height, 0, rect->h);
    rect->h -= taken;
    return (Rect){rect->x, rect->y + rect->h, rect->w, taken};
}

static inline Color color_faded(Color color, double opacity) {
    color.a = (uint8_t)(color.a * clamp(opacity, 0, 1) + 0.5);
    return color;
}

static inline Color color_mix(Color from, Color to, double fraction) {
    const double f = clamp(fraction, 0, 1);
    return (Color){(uint8_t)(lerp(from.r, to.r, f) + 0.5), (uint8_t)(lerp(from.g, to.g, f) + 0.5),
                   (uint8_t)(lerp(from.b, to.b, f) + 0.5), (uint8_t)(lerp(from.a, to.a, f) + 0.5)};
}
