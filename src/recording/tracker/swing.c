#include "recording/tracker/swing.h"

#include "base/memory.h"
#include "base/util.h"
#include "physics/real_functions.h"
#include "recording/tracker/match.h"

#include <stdlib.h>

enum { CLICK_MISS = 6, LEAST_AREA = 4, LEAST_PATCHES = 5 }; // the first two in pixels

static const double OUTLIER = 2.5; // pixels

static Rgb difference_at(const KeyFrames *key_frames, Planar at) {
    if (!picture_holds(&key_frames->room, at)) {
        return (Rgb){0, 0, 0};
    }
    return rgb_moved(picture_at(&key_frames->frames[0], at), picture_at(&key_frames->room, at), -1);
}

bool swing_begin(Swing *swing, const KeyFrames *key_frames, Planar tip) {
    Rgb sum = {0, 0, 0};
    double total = 0;
    for (int y = -CLICK_MISS; y <= CLICK_MISS; y++) {
        for (int x = -CLICK_MISS; x <= CLICK_MISS; x++) {
            const Planar at = {tip.x + x, tip.y + y};
            const double contrast = rgb_size(difference_at(key_frames, at)) - key_frames->noise;
            if (contrast > 0) {
                const double weight = contrast * contrast * real_exp(-0.25 * (x * x + y * y));
                sum = rgb_moved(sum, picture_at(&key_frames->frames[0], at), weight);
                total += weight;
            }
        }
    }
    *swing = (Swing){.colour = rgb_scaled(sum, 1 / fmax(total, 1))};
    return total >= 1;
}

// Clears the marked pixels that are joined to `first`, and sums them up. The border is unmarked.
static Patch take_patch(bool *marked, int width, int first, int *queue) {
    const int neighbours[] = {-1, 1, -width, width};
    Planar sum = {0, 0};
    double xx = 0;
    double xy = 0;
    double yy = 0;
    int count = 1;
    queue[0] = first;
    marked[first] = false;
    for (int next = 0; next < count; next++) {
        const div_t place = div(queue[next], width);
        const Planar at = {place.rem + 0.5, place.quot + 0.5};
        sum = planar_moved(sum, at, 1);
        xx += at.x * at.x;
        xy += at.x * at.y;
        yy += at.y * at.y;
        for (int i = 0; i < COUNT_OF(neighbours); i++) {
            const int pixel = queue[next] + neighbours[i];
            if (marked[pixel]) {
                marked[pixel] = false;
                queue[count++] = pixel;
            }
        }
    }
    const Planar centre = planar_scaled(sum, 1.0 / count);
    xx = xx / count - centre.x * centre.x;
    xy = xy / count - centre.x * centre.y;
    yy = yy / count - centre.y * centre.y;
    const double slant = real_angle(2 * xy, xx - yy) / 2;
    const double uneven = real_hypot(2 * xy, xx - yy);
    return (Patch){centre,
                   {real_sincos(slant).cosine, real_sincos(slant).sine},
                   count,
                   sqrt((xx + yy + uneven + 0.2) / (xx + yy - uneven + 0.2))};
}

static void mark_pixels(const Swing *swing, const KeyFrames *key_frames, bool *marked) {
    const Picture *frame = &key_frames->frames[swing->count];
    for (int y = 1; y < frame->height - 1; y++) {
        for (int x = 1; x < frame->width - 1; x++) {
            const Match match =
                match_pixel(picture_pixel(frame, x, y), swing->colour,
                            picture_pixel(&key_frames->room, x, y), key_frames->noise);
            marked[y * frame->width + x] = match.seen > 0.35;
        }
    }
}

// In the marked frame the patch is the one at the tip, and later the one most like it in size.
static double misfit(const Swing *swing, const Patch *patch, Planar tip) {
    if (swing->count > 0) {
        return fabs(real_log(patch->area / fmax(1.3 * swing->patches[0].area, LEAST_AREA)));
    }
    return distance_between(patch->centre, tip) /
           (sqrt(patch->area * patch->elongation) + CLICK_MISS);
}

bool swing_work(Swing *swing, const KeyFrames *key_frames, Planar tip) {
    const int pixels = key_frames->room.width * key_frames->room.height;
    bool *marked = memory_zeroed((size_t)pixels, sizeof(bool));
    int *queue = memory_unset((size_t)pixels, sizeof(int));
    mark_pixels(swing, key_frames, marked);
    Patch best = {0};
    for (int i = 0; i < pixels; i++) {
        if (marked[i]) {
            const Patch patch = take_patch(marked, key_frames->room.width, i, queue);
            if (patch.area >= LEAST_AREA &&
                (best.area == 0 || misfit(swing, &patch, tip) < misfit(swing, &best, tip))) {
                best = patch;
            }
        }
    }
    free(queue);
    free(marked);
    swing->patches[swing->count++] = best;
    return swing->count == key_frames->count;
}

// Where a·x = a_value and b·x = b_value; not finite if there is no such place.
static Planar crossing(Planar a, double a_value, Planar b, double b_value) {
    const double determinant = a.x * b.y - a.y * b.x;
    return (Planar){(a_value * b.y - b_value * a.y) / determinant,
                    (a.x * b_value - b.x * a_value) / determinant};
}

// The pivot that three patches imply; arms need only two.
static Planar implied_pivot(const Patch *a, const Patch *b, const Patch *c, bool arms) {
    if (arms) {
        const Planar first = planar_turned(a->direction);
        const Planar second = planar_turned(c->direction);
        return crossing(first, planar_dot(first, a->centre), second, planar_dot(second, c->centre));
    }
    const Planar first = planar_moved(b->centre, a->centre, -1);
    const Planar second = planar_moved(c->centre, a->centre, -1);
    return planar_moved(
        a->centre,
        crossing(first, planar_dot(first, first) / 2, second, planar_dot(second, second) / 2), 1);
}

// From 0 if every patch agrees with a pivot, to 1 if none does.
static double disagreement(const Patch *patches, int count, Planar pivot, double radius,
                           bool arms) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        const Planar offset = planar_moved(pivot, patches[i].centre, -1);
        const double miss = arms ? planar_dot(offset, planar_turned(patches[i].direction)) / 2
                                 : sqrt(planar_dot(offset, offset)) - radius;
        sum += clamp(miss * miss / (OUTLIER * OUTLIER), 0, 1);
    }
    return sum / count;
}

static Planar best_pivot(const Patch *patches, int count, bool arms) {
    Planar best = {NAN, NAN};
    double least = 0.45;
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            for (int c = b + 1; c < count; c++) {
                const Planar pivot = implied_pivot(&patches[a], &patches[b], &patches[c], arms);
                const double radius = distance_between(pivot, patches[a].centre);
                const double cost = disagreement(patches, count, pivot, radius, arms);
                if (isfinite(radius) && cost < least) {
                    least = cost;
                    best = pivot;
                }
            }
        }
    }
    return best;
}

bool swing_pivot(const Swing *swing, Planar tip, Planar *pivot, double *span) {
    Patch patches[MOST_KEY_FRAMES];
    double elongations[MOST_KEY_FRAMES];
    double sizes[MOST_KEY_FRAMES];
    int count = 0;
    for (int i = 0; i < swing->count; i++) {
        const Patch *patch = &swing->patches[i];
        if (patch->area > 0) {
            elongations[count] = patch->elongation;
            sizes[count] = sqrt(patch->area / patch->elongation);
            patches[count++] = *patch;
        }
    }
    if (count < LEAST_PATCHES) {
        return false;
    }
    // Blur stretches a bob too, but not where it turns back.
    const bool arms = sorted_quantile(elongations, count, 0.25) > 3;
    *pivot = best_pivot(patches, count, arms);
    const double length = distance_between(*pivot, tip);
    const double width = sorted_quantile(sizes, count, 0.5);
    *span = fmin(length, fmax(ARM_SPAN_CELLS, (arms ? 16 : 5) * width));
    // A path that rises by less than a pixel could be part of almost any circle.
    double widest = 0;
    for (int i = 0; i < count; i++) {
        widest = fmax(widest, distance_between(patches[i].centre, patches[0].centre));
    }
    return length > 1.5 * width && (arms || widest * widest > 8 * length);
}
