// Paints soft-edged bars and discs into RGBA pixels, blurred by their motion.
#pragma once

#include "physics/planar.h"

#include <stdint.h>

enum { PAINT_MAX_BARS = 256, PAINT_MAX_INSTANTS = 20 };

typedef struct {
    Planar from, to; // pixels; it reaches `radius` beyond each
    double radius;   // half its width
    double round;    // 0 for square corners, 1 for round ends
    uint32_t colour; // 0xRRGGBB
    double sheen;    // how much lighter one side is than the middle, and darker the other
    double softness; // pixels that its edge takes, beyond the usual one
    double clear;    // 0 for opaque, to 1
} Bar;

// From the back to the front.
typedef struct {
    int count;
    Bar bars[PAINT_MAX_BARS];
} Bars;

// Paints the mean of `count` instants over the pixels.
void paint_bars(uint8_t *pixels, int width, int height, const Bars *instants, int count);
