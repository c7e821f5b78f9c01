#include "recording/tracker/picture.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef uint8_t Bytes __attribute__((vector_size(16)));

Picture picture_blank(int width, int height) {
    // The spare bytes let the last pixels be read as a whole vector.
    return (Picture){width, height,
                     memory_zeroed(4 * (size_t)width * (size_t)height + sizeof(Bytes), 1)};
}

Picture picture_copy(const Picture *picture) {
    const Picture copy = picture_blank(picture->width, picture->height);
    memcpy(copy.pixels, picture->pixels, picture_offset(picture, 0, picture->height));
    return copy;
}

void picture_free(Picture *picture) {
    free(picture->pixels);
    *picture = (Picture){0};
}

// Bit by bit from the top: a bit stays if over half of the values are at least that large.
static Bytes median_of(const Bytes *values, int count) {
    Bytes median = {0};
    for (unsigned bit = 128; bit > 0; bit /= 2) {
        const Bytes trial = median | (uint8_t)bit;
        Bytes reached = {0};
        for (int i = 0; i < count; i++) {
            reached -= (Bytes)(values[i] >= trial);
        }
        median |= (Bytes)(reached > (uint8_t)(count / 2)) & (uint8_t)bit;
    }
    return median;
}

void picture_median(Picture *median, const Picture *pictures, int count, int first_row, int rows) {
    const size_t end = picture_offset(median, 0, first_row + rows);
    Bytes values[UINT8_MAX];
    for (size_t at = picture_offset(median, 0, first_row); at < end; at += sizeof(Bytes)) {
        for (int i = 0; i < count; i++) {
            memcpy(&values[i], &pictures[i].pixels[at], sizeof(Bytes));
        }
        const Bytes middle = median_of(values, count);
        memcpy(&median->pixels[at], &middle, sizeof(Bytes));
    }
}

static int compare_values(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

double sorted_quantile(double *values, int count, double fraction) {
    qsort(values, (size_t)count, sizeof(double), compare_values);
    return values[lround(fraction * (count - 1))];
}
