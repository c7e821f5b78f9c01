// An image of results that is painted on the processor, since that many shapes would be too slow.
#pragma once

#include "views/common/frame.h"

typedef struct {
    Image image;
    uint64_t revision; // of the results that it shows
    const Theme *theme;
    double painted; // s, wall clock
} Raster;

// The view's raster of this name.
Raster *raster_of(Frame *frame, const char *name);

// Whether the image must be painted for these results; if so it is made transparent. While results
// pour in, that is so some twenty times a second.
bool raster_begin(Raster *raster, Frame *frame, const Results *results, Size size);

// The pixels that a part of the canvas has.
Size raster_size(const Frame *frame, Rect rect);

// Lays `color` over a pixel, with an opacity of 0 to 255.
static inline void raster_blend(uint8_t *pixel, Color color, int opacity) {
    const int sum = pixel[3] + opacity - (pixel[3] * opacity + 127) / 255;
    const int share = pixel[3] ? opacity * 256 / sum : 256;
    pixel[0] = (uint8_t)(pixel[0] + (color.r - pixel[0]) * share / 256);
    pixel[1] = (uint8_t)(pixel[1] + (color.g - pixel[1]) * share / 256);
    pixel[2] = (uint8_t)(pixel[2] + (color.b - pixel[2]) * share / 256);
    pixel[3] = (uint8_t)sum;
}

static inline uint8_t *raster_pixel(const Image *image, int x, int y) {
    return image->pixels + ((ptrdiff_t)y * image->size.width + x) * IMAGE_RGBA;
}

// A smooth disc, in pixels.
void raster_dot(Image *image, Point centre, double radius, Color color);
