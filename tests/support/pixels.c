#include "support/pixels.h"

#include "base/memory.h"
#include "support/check.h"

#include <SDL_stdinc.h>
#include <png.h>
#include <stdlib.h>

Pixels pixels_load(const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path)) {
        fail_msg("%s: %s", path, image.message);
    }
    image.format = PNG_FORMAT_RGBA;
    const size_t count = (size_t)image.width * image.height;
    const Pixels pixels = {(int)image.width, (int)image.height, memory_zeroed(count, 4)};
    assert_true(png_image_finish_read(&image, NULL, pixels.colours, 0, NULL));
    for (size_t i = 0; i < count; i++) {
        const uint8_t *rgba = (const uint8_t *)&pixels.colours[i];
        if (rgba[3] != 255) {
            fail_msg("%s is not opaque", path);
        }
        pixels.colours[i] = (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
    }
    return pixels;
}

static int channel(uint32_t colour, size_t index) {
    return (int)(colour >> (16 - 8 * index) & 0xFFU);
}

void pixels_save(const Pixels *pixels, const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)pixels->width,
                       .height = (png_uint_32)pixels->height,
                       .format = PNG_FORMAT_RGB};
    const size_t size = 3 * (size_t)image.width * image.height;
    uint8_t *bytes = memory_zeroed(size, 1);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)channel(pixels->colours[i / 3], i % 3);
    }
    assert_true(png_image_write_to_file(&image, path, 0, bytes, 0, NULL));
    free(bytes);
}

void pixels_destroy(Pixels *pixels) {
    free(pixels->colours);
    *pixels = (Pixels){0};
}

uint32_t pixels_at(const Pixels *pixels, int x, int y) {
    if (x < 0 || y < 0 || x >= pixels->width || y >= pixels->height) {
        fail_msg("%d, %d is outside the %dx%d picture", x, y, pixels->width, pixels->height);
    }
    return pixels->colours[y * pixels->width + x];
}

PixelBox pixels_whole(const Pixels *pixels) {
    return (PixelBox){0, 0, pixels->width, pixels->height};
}

PixelBox pixels_around(double x, double y, int radius) {
    return (PixelBox){(int)x - radius, (int)y - radius, 2 * radius + 1, 2 * radius + 1};
}

static bool is_near(uint32_t found, uint32_t colour, int tolerance) {
    for (size_t i = 0; i < 3; i++) {
        if (abs(channel(found, i) - channel(colour, i)) > tolerance) {
            return false;
        }
    }
    return true;
}

int pixels_count(const Pixels *pixels, PixelBox box, uint32_t colour, int tolerance) {
    int count = 0;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (is_near(pixels_at(pixels, x, y), colour, tolerance)) {
                count++;
            }
        }
    }
    return count;
}

int pixels_differences(const Pixels *a, const Pixels *b, PixelBox box) {
    if (a->width != b->width || a->height != b->height) {
        return box.width * box.height;
    }
    int count = 0;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (pixels_at(a, x, y) != pixels_at(b, x, y)) {
                count++;
            }
        }
    }
    return count;
}

PixelBox pixels_bounds(const Pixels *pixels, PixelBox box, uint32_t colour) {
    int left = pixels->width;
    int top = pixels->height;
    int right = -1;
    int bottom = -1;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (pixels_at(pixels, x, y) == colour) {
                left = SDL_min(left, x);
                top = SDL_min(top, y);
                right = SDL_max(right, x);
                bottom = y;
            }
        }
    }
    assert_true(right >= 0);
    return (PixelBox){left, top, right - left + 1, bottom - top + 1};
}

Spot pixels_middle(PixelBox box) {
    return (Spot){box.x + box.width / 2.0, box.y + box.height / 2.0};
}

Spot pixels_centre(const Pixels *pixels, uint32_t colour) {
    enum { REACH = 4, AREA = (2 * REACH + 1) * (2 * REACH + 1) };
    Spot sum = {0};
    int count = 0;
    for (int y = REACH; y < pixels->height - REACH; y++) {
        for (int x = REACH; x < pixels->width - REACH; x++) {
            if (is_near(pixels_at(pixels, x, y), colour, 40) &&
                pixels_count(pixels, pixels_around(x, y, REACH), colour, 40) == AREA) {
                sum = (Spot){sum.x + x, sum.y + y};
                count++;
            }
        }
    }
    assert_true(count > 0);
    return (Spot){sum.x / count, sum.y / count};
}
