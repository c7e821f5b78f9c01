#include "recording/tracker/survey.h"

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

void survey_drop_frames(Survey *survey) {
    for (int i = 0; i < survey->count; i++) {
        picture_free(&survey->frames[i]);
        picture_free(&survey->thumbnails[i]);
    }
    picture_free(&survey->last_thumbnail);
    survey->count = 0;
}

void survey_destroy(Survey *survey) {
    survey_drop_frames(survey);
    picture_free(&survey->room);
}

bool survey_wants(Survey *survey, double t) {
    survey->passed_frames++;
    return survey->count == 0 || t - survey->last_time >= INTERVAL ||
           survey->passed_frames >= MOST_PASSED;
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
static void drop_one(Survey *survey) {
    int dropped = 1;
    int fewest = INT_MAX;
    for (int i = 1; i < survey->count; i++) {
        for (int j = 0; j < i; j++) {
            if (survey->changes[i][j] < fewest) {
                fewest = survey->changes[i][j];
                dropped = i;
            }
        }
    }
    picture_free(&survey->frames[dropped]);
    picture_free(&survey->thumbnails[dropped]);
    const int last = --survey->count;
    survey->frames[dropped] = survey->frames[last];
    survey->thumbnails[dropped] = survey->thumbnails[last];
    for (int i = 0; i < last; i++) {
        survey->changes[dropped][i] = survey->changes[i][dropped] = survey->changes[last][i];
    }
}

void survey_add(Survey *survey, const Picture *frame, double t) {
    const Picture thumbnail = thumbnail_of(frame);
    if (survey->count > 0 && changed_pixels(&thumbnail, &survey->last_thumbnail) >= MOVING_PIXELS) {
        survey->moving_time += t - survey->last_time;
        survey->moving_frames += survey->passed_frames;
    }
    picture_free(&survey->last_thumbnail);
    survey->last_thumbnail = thumbnail;
    survey->last_time = t;
    survey->passed_frames = 0;

    const int added = survey->count++;
    survey->frames[added] = picture_copy(frame);
    survey->thumbnails[added] = picture_copy(&thumbnail);
    for (int i = 0; i < added; i++) {
        survey->changes[added][i] = survey->changes[i][added] =
            changed_pixels(&thumbnail, &survey->thumbnails[i]);
    }
    if (survey->count > SURVEY_FRAMES) {
        drop_one(survey);
    }
}

double survey_progress(const Survey *survey) {
    const double motion =
        fmin(survey->moving_time / ENOUGH_TIME, (double)survey->moving_frames / ENOUGH_FRAMES);
    return fmin(1, fmax(motion, survey->last_time / LONGEST_WAIT));
}

// Most of a frame shows the room, so its median difference from the room is noise.
static double noise_of(const Survey *survey) {
    double sizes[SURVEY_FRAMES * NOISE_GRID * NOISE_GRID];
    int count = 0;
    for (int i = 0; i < survey->count; i++) {
        for (int place = 0; place < NOISE_GRID * NOISE_GRID; place++) {
            const int x = (2 * (place % NOISE_GRID) + 1) * survey->room.width / (2 * NOISE_GRID);
            const int y = (2 * (place / NOISE_GRID) + 1) * survey->room.height / (2 * NOISE_GRID);
            sizes[count++] = rgb_size(rgb_moved(picture_pixel(&survey->frames[i], x, y),
                                                picture_pixel(&survey->room, x, y), -1));
        }
    }
    // Compression spoils the pixels near a moving edge by more than it does the rest.
    return 12 + 1.5 * sorted_quantile(sizes, count, 0.5);
}

bool survey_find_room(Survey *survey) {
    Picture *room = &survey->room;
    if (!room->pixels) {
        *room = picture_blank(survey->frames[0].width, survey->frames[0].height);
    }
    const int rows =
        (int)fmin(room->height - survey->room_rows, 1.0 + PIXELS_A_SLICE / (double)room->width);
    picture_median(room, survey->frames, survey->count, survey->room_rows, rows);
    survey->room_rows += rows;
    if (survey->room_rows < room->height) {
        return false;
    }
    survey->noise = noise_of(survey);
    return true;
}
