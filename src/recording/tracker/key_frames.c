#include "recording/tracker/key_frames.h"

#include <limits.h>
#include <stdlib.h>

enum {
    SHRINK = 4,          // pixels for each of a thumbnail's
    CHANGE_LEVELS = 70,  // summed over red, green and blue
    MOVING_PIXELS = 8,   // of a thumbnail; a hand that holds still changes fewer
    ENOUGH_FRAMES = 240, // so that slow motion of unknown rate shows a whole swing too
    MOST_PASSED = 24,    // frames, so that a short film at a very high rate gives some too
    PIXELS_A_SLICE = 32768,
    NOISE_GRID = 12
};

static const double INTERVAL = 0.08;    // s between the frames that are looked at
static const double ENOUGH_TIME = 3;    // s of motion
static const double LONGEST_WAIT = 120; // s

void key_frames_drop_frames(KeyFrames *key_frames) {
    for (int i = 0; i < key_frames->count; i++) {
        picture_free(&key_frames->frames[i]);
        picture_free(&key_frames->thumbnails[i]);
    }
    picture_free(&key_frames->last_thumbnail);
    key_frames->count = 0;
}

void key_frames_destroy(KeyFrames *key_frames) {
    key_frames_drop_frames(key_frames);
    picture_free(&key_frames->room);
}

bool key_frames_wants(KeyFrames *key_frames, double t) {
    key_frames->passed_frames++;
    return key_frames->count == 0 || t - key_frames->last_time >= INTERVAL ||
           key_frames->passed_frames >= MOST_PASSED;
}

static Picture thumbnail_of(const Picture *frame) {
    const Picture thumbnail = picture_blank(frame->width / SHRINK, frame->height / SHRINK);
    for (int y = 0; y < thumbnail.height; y++) {
        for (int x = 0; x < thumbnail.width; x++) {
            int sums[3] = {0, 0, 0};
            for (int row = 0; row < SHRINK; row++) {
                const uint8_t *pixel =
                    &frame->pixels[picture_offset(frame, SHRINK * x, SHRINK * y + row)];
                for (int column = 0; column < SHRINK; column++, pixel += 4) {
                    sums[0] += pixel[0];
                    sums[1] += pixel[1];
                    sums[2] += pixel[2];
                }
            }
            for (size_t c = 0; c < 3; c++) {
                thumbnail.pixels[picture_offset(&thumbnail, x, y) + c] =
                    (uint8_t)(sums[c] / (SHRINK * SHRINK));
            }
        }
    }
    return thumbnail;
}

static int changed_pixels(const Picture *first, const Picture *second) {
    const uint8_t *a = first->pixels;
    const uint8_t *b = second->pixels;
    int changed = 0;
    for (int left = first->width * first->height; left > 0; left--, a += 4, b += 4) {
        changed += abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]) > CHANGE_LEVELS;
    }
    return changed;
}

// The later of the two that are most alike, so never the first of all.
static void drop_one(KeyFrames *key_frames) {
    int dropped = 1;
    int fewest = INT_MAX;
    for (int i = 1; i < key_frames->count; i++) {
        for (int j = 0; j < i; j++) {
            if (key_frames->changes[i][j] < fewest) {
                fewest = key_frames->changes[i][j];
                dropped = i;
            }
        }
    }
    picture_free(&key_frames->frames[dropped]);
    picture_free(&key_frames->thumbnails[dropped]);
    const int last = --key_frames->count;
    key_frames->frames[dropped] = key_frames->frames[last];
    key_frames->thumbnails[dropped] = key_frames->thumbnails[last];
    for (int i = 0; i < last; i++) {
        key_frames->changes[dropped][i] = key_frames->changes[i][dropped] =
            key_frames->changes[last][i];
    }
}

void key_frames_add(KeyFrames *key_frames, const Picture *frame, double t) {
    const Picture thumbnail = thumbnail_of(frame);
    if (key_frames->count > 0 &&
        changed_pixels(&thumbnail, &key_frames->last_thumbnail) >= MOVING_PIXELS) {
        key_frames->moving_time += t - key_frames->last_time;
        key_frames->moving_frames += key_frames->passed_frames;
    }
    picture_free(&key_frames->last_thumbnail);
    key_frames->last_thumbnail = thumbnail;
    key_frames->last_time = t;
    key_frames->passed_frames = 0;

    const int added = key_frames->count++;
    key_frames->frames[added] = picture_copy(frame);
    key_frames->thumbnails[added] = picture_copy(&thumbnail);
    for (int i = 0; i < added; i++) {
        key_frames->changes[added][i] = key_frames->changes[i][added] =
            changed_pixels(&thumbnail, &key_frames->thumbnails[i]);
    }
    if (key_frames->count > MOST_KEY_FRAMES) {
        drop_one(key_frames);
    }
}

double key_frames_progress(const KeyFrames *key_frames) {
    const double motion = fmin(key_frames->moving_time / ENOUGH_TIME,
                               (double)key_frames->moving_frames / ENOUGH_FRAMES);
    return fmin(1, fmax(motion, key_frames->last_time / LONGEST_WAIT));
}

// Most of a frame shows the room, so its median difference from the room is noise.
static double noise_of(const KeyFrames *key_frames) {
    double sizes[MOST_KEY_FRAMES * NOISE_GRID * NOISE_GRID];
    int count = 0;
    for (int i = 0; i < key_frames->count; i++) {
        for (int place = 0; place < NOISE_GRID * NOISE_GRID; place++) {
            const int x =
                (2 * (place % NOISE_GRID) + 1) * key_frames->room.width / (2 * NOISE_GRID);
            const int y =
                (2 * (place / NOISE_GRID) + 1) * key_frames->room.height / (2 * NOISE_GRID);
            sizes[count++] = rgb_size(rgb_moved(picture_pixel(&key_frames->frames[i], x, y),
                                                picture_pixel(&key_frames->room, x, y), -1));
        }
    }
    // Compression spoils the pixels near a moving edge by more than it does the rest.
    return 12 + 1.5 * sorted_quantile(sizes, count, 0.5);
}

bool key_frames_find_room(KeyFrames *key_frames) {
    Picture *room = &key_frames->room;
    if (!room->pixels) {
        *room = picture_blank(key_frames->frames[0].width, key_frames->frames[0].height);
    }
    const int rows =
        (int)fmin(room->height - key_frames->room_rows, 1.0 + PIXELS_A_SLICE / (double)room->width);
    picture_median(room, key_frames->frames, key_frames->count, key_frames->room_rows, rows);
    key_frames->room_rows += rows;
    if (key_frames->room_rows < room->height) {
        return false;
    }
    key_frames->noise = noise_of(key_frames);
    return true;
}
