#include "views/instruments/halftone.h"

#include "views/common/raster.h"

static const double period = 2;        // layout units between dots
static const double vector_pixels = 3; // to a layout unit, since paper is finer than a screen

Size halftone_size(const Frame *frame, Rect rect) {
    if (frame->canvas->use == CANVAS_VECTOR && frame->canvas->scale < vector_pixels) {
        return (Size){(int)fmax(1, vector_pixels * rect.w), (int)fmax(1, vector_pixels * rect.h)};
    }
    return raster_size(frame, rect);
}

// From 0 in the middle of a period to 1 at its ends.
static double from_middle(int pixel, int pixels) {
    return fabs(2 * (pixel % pixels + 0.25) / pixels - 1);
}

// The darkness, 0 to 1, from which a pixel is black. Dots grow as diamonds.
static double threshold_at(int x, int y, int pixels) {
    const double sum = from_middle(x, pixels) + from_middle(y, pixels);
    const double share = sum < 1 ? sum * sum / 2 : 1 - (2 - sum) * (2 - sum) / 2;
    return clamp(share, 0.01, 0.99);
}

void halftone_apply(Image *image, double width) {
    // Whole pixels, or the dots would beat against them.
    const int pixels = (int)fmax(4, round(period * image->size.width / width));
    for (int y = 0; y < image->size.height; y++) {
        for (int x = 0; x < image->size.width; x++) {
            uint8_t *pixel = raster_pixel(image, x, y);
            const uint8_t level = 1 - pixel[0] / 255.0 >= threshold_at(x, y, pixels) ? 0 : 255;
            pixel[0] = level;
            pixel[1] = level;
            pixel[2] = level;
        }
    }
}

void halftone_draw_scale(Frame *frame, const Palette *palette, Rect rect, bool upright) {
    Image *image = &raster_of(frame, "halftone scale")->image;
    const Size size = halftone_size(frame, rect);
    image_reset(image, size, IMAGE_RGBA);
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            const double fraction = upright ? (y + 0.5) / size.height : (x + 0.5) / size.width;
            raster_blend(raster_pixel(image, x, y), palette_at(palette, fraction), 255);
        }
    }
    halftone_apply(image, rect.w);
    canvas_image(frame->canvas, image, rect, (Color){255, 255, 255, 255});
    canvas_outline(frame->canvas, rect, 0, (Pen){1, frame->theme->text});
}
