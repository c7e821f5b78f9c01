// Pixels in memory, top row first.
#pragma once

#include "gfx/geometry.h"

// The values are bytes a pixel. A mask is the opacity of one colour.
typedef enum { IMAGE_MASK = 1, IMAGE_RGBA = 4 } ImageFormat;

typedef struct {
    uint8_t *pixels; // owned
    Size size;
    ImageFormat format;
    bool smooth; // blend between pixels when it is stretched
    // Tells a renderer whether its texture is up to date. Set it to zero after changing the pixels.
    uint64_t stamp;
} Image;

// Gives the image this size and makes it transparent. A zeroed Image is a valid start.
void image_reset(Image *image, Size size, ImageFormat format);
void image_destroy(Image *image);

// Lays a smooth line over a mask, in pixels. Joined lines do not darken where they meet.
void image_line(Image *mask, Point from, Point to, double width, double opacity);
