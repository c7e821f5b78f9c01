// The pixels that the tracker works on. The centre of the first is at (0.5, 0.5), and y is down.
#pragma once

#include "physics/planar.h"
#include "physics/real_functions.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    double r, g, b; // levels of 255
} Rgb;

// from + factor × by
static inline Rgb rgb_moved(Rgb from, Rgb by, double factor) {
    return (Rgb){from.r + factor * by.r, from.g + factor * by.g, from.b + factor * by.b};
}

static inline Rgb rgb_scaled(Rgb colour, double factor) {
    return (Rgb){colour.r * factor, colour.g * factor, colour.b * factor};
}

static inline double rgb_dot(Rgb a, Rgb b) {
    return a.r * b.r + a.g * b.g + a.b * b.b;
}

static inline double rgb_size(Rgb colour) {
    return sqrt(rgb_dot(colour, colour));
}

static inline double distance_between(Planar a, Planar b) {
    return real_hypot(a.x - b.x, a.y - b.y);
}

typedef struct {
    int width, height;
    uint8_t *pixels; // RGBA; owned
} Picture;

Picture picture_blank(int width, int height);
Picture picture_copy(const Picture *picture);
void picture_free(Picture *picture);

static inline size_t picture_offset(const Picture *picture, int x, int y) {
    return 4 * ((size_t)y * (size_t)picture->width + (size_t)x);
}

static inline Rgb picture_pixel(const Picture *picture, int x, int y) {
    const uint8_t *pixel = &picture->pixels[picture_offset(picture, x, y)];
    return (Rgb){pixel[0], pixel[1], pixel[2]};
}

static inline bool picture_holds(const Picture *picture, Planar at) {
    return at.x >= 0.5 && at.y >= 0.5 && at.x < picture->width - 0.5 &&
           at.y < picture->height - 0.5;
}

// Interpolated, at a place that it holds.
static inline Rgb picture_at(const Picture *picture, Planar at) {
    const int x = (int)((at.x - 0.5) * 256);
    const int y = (int)((at.y - 0.5) * 256);
    const int right = x & 255;
    const int down = y & 255;
    const uint8_t *upper = &picture->pixels[picture_offset(picture, x >> 8, y >> 8)];
    const uint8_t *lower = upper + picture_offset(picture, 0, 1);
    const int a = (256 - right) * (256 - down);
    const int b = right * (256 - down);
    const int c = (256 - right) * down;
    const int d = right * down;
    return (Rgb){(a * upper[0] + b * upper[4] + c * lower[0] + d * lower[4]) * 0x1p-16,
                 (a * upper[1] + b * upper[5] + c * lower[1] + d * lower[5]) * 0x1p-16,
                 (a * upper[2] + b * upper[6] + c * lower[2] + d * lower[6]) * 0x1p-16};
}

// Sets some rows of `median` from up to 255 pictures of its size.
void picture_median(Picture *median, const Picture *pictures, int count, int first_row, int rows);

// Sorts the values, and gives the one that is a `fraction` of the way up them. There must be one.
double sorted_quantile(double *values, int count, double fraction);
