#include "gfx/image.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void image_reset(Image *image, Size size, ImageFormat format) {
    const size_t bytes = (size_t)size.width * (size_t)size.height * format;
    if (image->pixels && image->size.width == size.width && image->size.height == size.height &&
        image->format == format) {
        memset(image->pixels, 0, bytes);
    } else {
        free(image->pixels);
        image->pixels = memory_zeroed(bytes, 1);
    }
    image->size = size;
    image->format = format;
    image->stamp = 0;
}

void image_destroy(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

void image_line(Image *mask, Point from, Point to, double width, double opacity) {
    // Walk the longer axis, called x here, and cover a few pixels across it in each column.
    const bool steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    Point a = steep ? (Point){from.y, from.x} : from;
    Point b = steep ? (Point){to.y, to.x} : to;
    if (a.x > b.x) {
        const Point swapped = b;
        b = a;
        a = swapped;
    }
    if (!(b.x > a.x)) {
        return;
    }
    const int columns = steep ? mask->size.height : mask->size.width;
    const int rows = steep ? mask->size.width : mask->size.height;
    const ptrdiff_t column_stride = steep ? mask->size.width : 1;
    const ptrdiff_t row_stride = steep ? 1 : mask->size.width;
    const double slope = (b.y - a.y) / (b.x - a.x);
    const double reach = 0.5 * width * sqrt(1 + slope * slope) + 0.5;

    const int end = (int)clamp(b.x + 0.5, 0, columns);
    for (int x = (int)clamp(a.x + 0.5, 0, columns); x < end; x++) {
        const double middle = a.y + slope * (x + 0.5 - a.x);
        const int bottom = (int)clamp(middle + reach + 0.5, 0, rows);
        for (int y = (int)clamp(middle - reach + 0.5, 0, rows); y < bottom; y++) {
            uint8_t *pixel = &mask->pixels[x * column_stride + y * row_stride];
            const double cover = opacity * clamp(reach - fabs(y + 0.5 - middle), 0, 1);
            *pixel = (uint8_t)(*pixel + (255 - *pixel) * cover + 0.5);
        }
    }
    mask->stamp = 0;
}
