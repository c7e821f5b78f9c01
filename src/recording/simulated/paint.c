#include "recording/simulated/paint.h"

#include "base/memory.h"
#include "base/util.h"

#include <stdlib.h>

enum { TILE = 8, BLOCK = 8 * TILE };

// A bar, as its pixels need it.
typedef struct {
    Planar centre, along;
    double half_length, half_width; // without the corners
    double corner, edge, opacity, sheen;
    double colour[3];
    int instant;
} Shape;

typedef struct {
    uint8_t *pixels;
    int width, height, instants;
} Paper;

static Shape shape_of(const Bar *bar, int instant) {
    const Planar span = planar_moved(bar->to, bar->from, -1);
    const double length = sqrt(planar_dot(span, span));
    const double corner = bar->round * bar->radius;
    return (Shape){
        .centre = planar_moved(bar->from, span, 0.5),
        .along = length > 0 ? planar_scaled(span, 1 / length) : (Planar){1, 0},
        .half_length = length / 2 + bar->radius - corner,
        .half_width = bar->radius - corner,
        .corner = corner,
        .edge = 1.2 + bar->softness,
        .opacity = 1 - bar->clear,
        .sheen = bar->sheen / bar->radius,
        .colour = {(bar->colour >> 16U) & 255U, (bar->colour >> 8U) & 255U, bar->colour & 255U},
        .instant = instant};
}

// Pixels outside its edge; also how far the place lies to one side of its middle line.
static inline double distance_to(const Shape *shape, Planar place, double *aside) {
    const Planar offset = planar_moved(place, shape->centre, -1);
    *aside = planar_dot(offset, planar_turned(shape->along));
    const double x = fabs(planar_dot(offset, shape->along)) - shape->half_length;
    const double y = fabs(*aside) - shape->half_width;
    if (x > 0 && y > 0) {
        return sqrt(x * x + y * y) - shape->corner;
    }
    return (x > y ? x : y) - shape->corner;
}

// Keeps those that touch a square.
static int select_shapes(const Shape *const *shapes, int count, int x, int y, int side,
                         const Shape **kept) {
    const Planar centre = {x + side / 2.0, y + side / 2.0};
    int found = 0;
    for (int i = 0; i < count; i++) {
        double aside = 0;
        if (distance_to(shapes[i], centre, &aside) < 0.71 * side + shapes[i]->edge / 2) {
            kept[found++] = shapes[i];
        }
    }
    return found;
}

static void paint_pixel(uint8_t *pixel, Planar place, const Shape *const *shapes, int count,
                        int instants) {
    double change[3] = {0, 0, 0};
    for (int i = 0; i < count;) {
        double colour[3] = {pixel[0], pixel[1], pixel[2]};
        for (const int instant = shapes[i]->instant; i < count && shapes[i]->instant == instant;
             i++) {
            const Shape *shape = shapes[i];
            double aside = 0;
            const double inside = shape->edge / 2 - distance_to(shape, place, &aside);
            if (inside > 0) {
                const double cover = inside < shape->edge ? inside / shape->edge : 1;
                const double light = 1 - shape->sheen * aside;
                for (int c = 0; c < 3; c++) {
                    colour[c] = lerp(colour[c], shape->colour[c] * light, cover * shape->opacity);
                }
            }
        }
        for (int c = 0; c < 3; c++) {
            change[c] += colour[c] - pixel[c];
        }
    }
    for (int c = 0; c < 3; c++) {
        pixel[c] = (uint8_t)clamp(pixel[c] + change[c] / instants + 0.5, 0, 255);
    }
}

static void paint_tile(const Paper *paper, int left, int top, const Shape *const *shapes,
                       int count) {
    for (int y = top; count > 0 && y < top + TILE && y < paper->height; y++) {
        for (int x = left; x < left + TILE && x < paper->width; x++) {
            paint_pixel(&paper->pixels[4 * ((size_t)y * (size_t)paper->width + (size_t)x)],
                        (Planar){x + 0.5, y + 0.5}, shapes, count, paper->instants);
        }
    }
}

void paint_bars(uint8_t *pixels, int width, int height, const Bars *instants, int count) {
    Paper paper = {.width = width, .height = height, .instants = count};
    paper.pixels = pixels;
    size_t room = 1;
    for (int i = 0; i < count; i++) {
        room += (size_t)instants[i].count;
    }
    Shape *shapes = memory_unset(room, sizeof(Shape));
    const Shape **all = (const Shape **)memory_unset(3 * room, sizeof(const Shape *));
    const Shape **in_block = all + room;
    const Shape **in_tile = in_block + room;
    int total = 0;
    for (int i = 0; i < count; i++) {
        for (int b = 0; b < instants[i].count; b++, total++) {
            shapes[total] = shape_of(&instants[i].bars[b], i);
            all[total] = &shapes[total];
        }
    }
    for (int top = 0; top < height; top += BLOCK) {
        for (int left = 0; left < width; left += BLOCK) {
            const int near = select_shapes(all, total, left, top, BLOCK, in_block);
            for (int y = top; near > 0 && y < top + BLOCK; y += TILE) {
                for (int x = left; x < left + BLOCK; x += TILE) {
                    paint_tile(&paper, x, y, in_tile,
                               select_shapes(in_block, near, x, y, TILE, in_tile));
                }
            }
        }
    }
    free((void *)all);
    free(shapes);
}
