// A picture to assert on: a PNG that the program wrote, or a screenshot.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The dark theme's colours, as 0xRRGGBB.
enum { PIXEL_BACKGROUND = 0x0E1116, PIXEL_A = 0x56B4E9, PIXEL_B = 0xE69F00 };

typedef struct {
    int width, height;
    uint32_t *colours; // 0xRRGGBB, from the top row down; owned
} Pixels;

typedef struct {
    int x, y, width, height;
} PixelBox;

// Pixels from the top left corner.
typedef struct {
    double x, y;
} Spot;

// Fails the test unless the file is a sound PNG with every pixel opaque.
Pixels pixels_load(const char *path);
void pixels_save(const Pixels *pixels, const char *path);
void pixels_destroy(Pixels *pixels);

uint32_t pixels_at(const Pixels *pixels, int x, int y);
PixelBox pixels_whole(const Pixels *pixels);
// The square that reaches `radius` to each side of a point.
PixelBox pixels_around(double x, double y, int radius);

// How many pixels of the box are within `tolerance` of the colour in every channel.
int pixels_count(const Pixels *pixels, PixelBox box, uint32_t colour, int tolerance);
// How many pixels of the box differ; all of them if the sizes do.
int pixels_differences(const Pixels *a, const Pixels *b, PixelBox box);

// The smallest box that holds the pixels of `box` with exactly this colour. There must be one.
PixelBox pixels_bounds(const Pixels *pixels, PixelBox box, uint32_t colour);
Spot pixels_middle(PixelBox box);

// The middle of the bobs: of the places where the colour fills a square wider than any line.
Spot pixels_centre(const Pixels *pixels, uint32_t colour);
