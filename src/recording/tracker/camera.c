#include "recording/tracker/camera.h"

#include "base/util.h"
#include "physics/real_functions.h"

#include <string.h>

enum {
    SPACING = 2, // pixels between those of a patch
    PATCH_PIXELS = CAMERA_PATCH * CAMERA_PATCH,
    MARGIN = SPACING * (CAMERA_PATCH / 2) + 3,
    LEAST_LANDMARKS = 6,
    SEARCHED = 10 // landmarks at most, when the camera has jumped
};

static const double LEAST_CORNER = 6; // (levels a pixel)², the mean in a patch's weaker direction
static const double AGREEMENT = 0.8;  // pixels
static const double UNMOVED = 0.4;    // pixels

// Where a landmark was, and is.
typedef struct {
    Planar first, now;
} Move;

static Planar product(Planar a, Planar b) {
    return planar_moved(planar_scaled(b, a.x), planar_turned(b), a.y);
}

Planar camera_to_frame(CameraPose pose, Planar first) {
    return planar_moved(pose.shift, product(pose.turn, first), 1);
}

Planar camera_to_first(CameraPose pose, Planar now) {
    return planar_scaled(
        product((Planar){pose.turn.x, -pose.turn.y}, planar_moved(now, pose.shift, -1)),
        1 / planar_dot(pose.turn, pose.turn));
}

static double grey_at(const Picture *picture, double x, double y) {
    const Rgb colour = picture_at(picture, (Planar){x, y});
    return (colour.r + 2 * colour.g + colour.b) / 4;
}

static Planar patch_place(Planar centre, int pixel) {
    const int column = pixel % CAMERA_PATCH - CAMERA_PATCH / 2;
    const int row = pixel / CAMERA_PATCH - CAMERA_PATCH / 2;
    return (Planar){centre.x + SPACING * column, centre.y + SPACING * row};
}

static bool read_patch(const Picture *picture, Planar centre, double *greys) {
    if (!picture_holds(picture, (Planar){centre.x - MARGIN, centre.y - MARGIN}) ||
        !picture_holds(picture, (Planar){centre.x + MARGIN, centre.y + MARGIN})) {
        return false;
    }
    double sum = 0;
    for (int i = 0; i < PATCH_PIXELS; i++) {
        const Planar at = patch_place(centre, i);
        greys[i] = grey_at(picture, at.x, at.y);
        sum += greys[i];
    }
    for (int i = 0; i < PATCH_PIXELS; i++) {
        greys[i] -= sum / PATCH_PIXELS;
    }
    return true;
}

// Returns how well it fixes a place in its weaker direction.
static double make_landmark(const Picture *picture, Planar place, Landmark *landmark) {
    *landmark = (Landmark){.place = place};
    if (!read_patch(picture, place, landmark->greys)) {
        return 0;
    }
    for (int i = 0; i < PATCH_PIXELS; i++) {
        const Planar at = patch_place(place, i);
        const Planar slope = {
            (grey_at(picture, at.x + 1, at.y) - grey_at(picture, at.x - 1, at.y)) / 2,
            (grey_at(picture, at.x, at.y + 1) - grey_at(picture, at.x, at.y - 1)) / 2};
        landmark->slopes[i] = slope;
        landmark->xx += slope.x * slope.x;
        landmark->xy += slope.x * slope.y;
        landmark->yy += slope.y * slope.y;
        landmark->variance += landmark->greys[i] * landmark->greys[i];
    }
    // Noise has slopes too, but little variance beside them.
    if (landmark->variance < 3 * (landmark->xx + landmark->yy)) {
        return 0;
    }
    return (landmark->xx + landmark->yy -
            real_hypot(landmark->xx - landmark->yy, 2 * landmark->xy)) /
           (2 * PATCH_PIXELS);
}

static bool is_near_rod(Planar at, Planar from, Planar to) {
    const Planar rod = planar_moved(to, from, -1);
    const double along = planar_dot(planar_moved(at, from, -1), rod) / planar_dot(rod, rod);
    return distance_between(at, planar_moved(from, rod, clamp(along, 0, 1))) < 3 * MARGIN;
}

static bool is_on_pendulum(Planar at, const Marks *marks) {
    return is_near_rod(at, marks->tip, marks->tip) || is_near_rod(at, marks->pivot, marks->elbow) ||
           is_near_rod(at, isnan(marks->elbow.x) ? marks->pivot : marks->elbow, marks->tip);
}

// The best of a few places in one cell of the grid.
static void add_landmark(Camera *camera, const Picture *first, const Marks *marks, int x, int y) {
    enum { TRIES = 5 };
    double best = LEAST_CORNER;
    for (int row = 0; row < TRIES; row++) {
        for (int column = 0; column < TRIES; column++) {
            const Planar at = {floor((x + (column + 0.5) / TRIES) * first->width / CAMERA_GRID),
                               floor((y + (row + 0.5) / TRIES) * first->height / CAMERA_GRID)};
            Landmark landmark;
            const double worth =
                is_on_pendulum(at, marks) ? 0 : make_landmark(first, at, &landmark);
            if (worth > best) {
                best = worth;
                camera->landmarks[camera->count] = landmark;
            }
        }
    }
    camera->count += best > LEAST_CORNER;
}

static Rgb colour_near(const Picture *picture, Planar at) {
    return picture_at(picture, (Planar){clamp(at.x, 0.5, picture->width - 0.51),
                                        clamp(at.y, 0.5, picture->height - 0.51)});
}

static Planar meter_place(const Picture *picture, int meter) {
    const int row = meter / CAMERA_METERS;
    return (Planar){floor((meter % CAMERA_METERS + 0.5) * picture->width / CAMERA_METERS),
                    floor((row + 0.5) * picture->height / CAMERA_METERS)};
}

void camera_begin(Camera *camera, const Picture *first, const Marks *marks) {
    camera->count = 0;
    camera->pose = camera_still();
    for (int cell = 0; cell < CAMERA_GRID * CAMERA_GRID; cell++) {
        add_landmark(camera, first, marks, cell % CAMERA_GRID, cell / CAMERA_GRID);
    }
    for (int i = 0; i < COUNT_OF(camera->meters); i++) {
        camera->meters[i] = colour_near(first, meter_place(first, i));
    }
}

// Lucas and Kanade's method, from the guess `at`.
static bool find_landmark(const Landmark *landmark, const Picture *frame, Planar *at) {
    const double determinant = landmark->xx * landmark->yy - landmark->xy * landmark->xy;
    double greys[PATCH_PIXELS];
    for (int round = 0; round < 8 && read_patch(frame, *at, greys); round++) {
        Planar sum = {0, 0};
        double misfit = 0;
        for (int i = 0; i < PATCH_PIXELS; i++) {
            const double rest = landmark->greys[i] - greys[i];
            sum = planar_moved(sum, landmark->slopes[i], rest);
            misfit += rest * rest;
        }
        const Planar step = {(landmark->yy * sum.x - landmark->xy * sum.y) / determinant,
                             (landmark->xx * sum.y - landmark->xy * sum.x) / determinant};
        *at = planar_moved(*at, step, 1);
        if (planar_dot(step, step) < 0.01) {
            return misfit < 0.3 * landmark->variance;
        }
    }
    return false;
}

// By least squares.
static CameraPose pose_of(const Move *moves, int count) {
    Move mean = {{0, 0}, {0, 0}};
    for (int i = 0; i < count; i++) {
        mean.first = planar_moved(mean.first, moves[i].first, 1.0 / count);
        mean.now = planar_moved(mean.now, moves[i].now, 1.0 / count);
    }
    Planar turn = {0, 0};
    double spread = 0;
    for (int i = 0; i < count; i++) {
        const Planar first = planar_moved(moves[i].first, mean.first, -1);
        const Planar now = planar_moved(moves[i].now, mean.now, -1);
        turn = planar_moved(turn, product((Planar){first.x, -first.y}, now), 1);
        spread += planar_dot(first, first);
    }
    turn = planar_scaled(turn, 1 / spread);
    return (CameraPose){planar_moved(mean.now, product(turn, mean.first), -1), turn};
}

static int keep_agreeing(const Move *moves, int count, CameraPose pose, Move *kept) {
    int found = 0;
    for (int i = 0; i < count; i++) {
        const Planar miss = planar_moved(camera_to_frame(pose, moves[i].first), moves[i].now, -1);
        if (planar_dot(miss, miss) < AGREEMENT * AGREEMENT) {
            kept[found++] = moves[i];
        }
    }
    return found;
}

// A person who moves takes landmarks along too, but not half of them from all over the picture.
static bool is_the_room(const Camera *camera, const Picture *frame, const Move *moves, int count) {
    bool quarters[2][2] = {0};
    for (int i = 0; i < count; i++) {
        quarters[2 * moves[i].first.x > frame->width][2 * moves[i].first.y > frame->height] = true;
    }
    return count >= LEAST_LANDMARKS && 5 * count >= 2 * camera->count &&
           quarters[0][0] + quarters[0][1] + quarters[1][0] + quarters[1][1] >= 3;
}

static bool follow_from(Camera *camera, const Picture *frame, Planar jolt) {
    Move moves[CAMERA_GRID * CAMERA_GRID];
    int count = 0;
    for (int i = 0; i < camera->count; i++) {
        const Landmark *landmark = &camera->landmarks[i];
        moves[count] = (Move){
            landmark->place, planar_moved(camera_to_frame(camera->pose, landmark->place), jolt, 1)};
        count += find_landmark(landmark, frame, &moves[count].now);
    }
    Move kept[CAMERA_GRID * CAMERA_GRID];
    CameraPose best = camera_still();
    int most = 0;
    for (int i = 0; i < count / 2; i++) {
        const CameraPose pose = pose_of((const Move[]){moves[i], moves[i + count / 2]}, 2);
        const int agreeing = keep_agreeing(moves, count, pose, kept);
        if (agreeing > most) {
            most = agreeing;
            best = pose;
        }
    }
    most = keep_agreeing(moves, count, best, kept);
    if (!is_the_room(camera, frame, kept, most)) {
        return false;
    }
    best = pose_of(kept, most);
    const Planar centre = {frame->width / 2.0, frame->height / 2.0};
    const double moved =
        distance_between(camera_to_frame(best, centre), centre) +
        distance_between(best.turn, camera_still().turn) * fmin(centre.x, centre.y);
    camera->pose = moved < UNMOVED ? camera_still() : best;
    return true;
}

// Over a few landmarks from all parts. One that is hidden or out of sight counts 1.
static double misfit_after(const Camera *camera, const Picture *frame, Planar jolt) {
    double sum = 0;
    for (int i = 0; i < camera->count; i += (camera->count + SEARCHED - 1) / SEARCHED) {
        const Landmark *landmark = &camera->landmarks[i];
        const Planar at = planar_moved(camera_to_frame(camera->pose, landmark->place), jolt, 1);
        double greys[PATCH_PIXELS];
        const bool is_seen = read_patch(frame, at, greys);
        double misfit = is_seen ? 0 : INFINITY;
        for (int j = 0; is_seen && j < PATCH_PIXELS; j++) {
            misfit += (landmark->greys[j] - greys[j]) * (landmark->greys[j] - greys[j]);
        }
        sum += fmin(1, misfit / landmark->variance);
    }
    return sum;
}

// The best on a square grid around `middle`, with `steps` of `step` pixels to each side.
static Planar best_jolt(const Camera *camera, const Picture *frame, Planar middle, int steps,
                        int step) {
    Planar best = middle;
    double least = INFINITY;
    for (int y = -steps; y <= steps; y++) {
        for (int x = -steps; x <= steps; x++) {
            const Planar jolt = planar_moved(middle, (Planar){x, y}, step);
            const double misfit = misfit_after(camera, frame, jolt);
            if (misfit < least) {
                least = misfit;
                best = jolt;
            }
        }
    }
    return best;
}

// A sharp corner is found only from within a pixel or so. After a larger move it is searched for.
void camera_follow(Camera *camera, const Picture *frame) {
    const Planar none = {0, 0};
    if (camera->count < LEAST_LANDMARKS || follow_from(camera, frame, none) ||
        follow_from(camera, frame, best_jolt(camera, frame, none, 3, 1))) {
        return;
    }
    const Planar rough = best_jolt(camera, frame, none, 8, 3);
    follow_from(camera, frame, best_jolt(camera, frame, rough, 2, 1));
}

// By which each channel must be multiplied to be as bright as it was at first.
static Rgb gain_of(const Camera *camera, const Picture *frame) {
    enum { COUNT = CAMERA_METERS * CAMERA_METERS, DARK = 8 };
    double ratios[3][COUNT];
    for (int i = 0; i < COUNT; i++) {
        const Rgb now = colour_near(frame, camera_to_frame(camera->pose, meter_place(frame, i)));
        ratios[0][i] = (camera->meters[i].r + DARK) / (now.r + DARK);
        ratios[1][i] = (camera->meters[i].g + DARK) / (now.g + DARK);
        ratios[2][i] = (camera->meters[i].b + DARK) / (now.b + DARK);
    }
    return (Rgb){clamp(sorted_quantile(ratios[0], COUNT, 0.5), 0.5, 2),
                 clamp(sorted_quantile(ratios[1], COUNT, 0.5), 0.5, 2),
                 clamp(sorted_quantile(ratios[2], COUNT, 0.5), 0.5, 2)};
}

void camera_steady(const Camera *camera, const Picture *frame, int left, int top, Picture *part) {
    const CameraPose pose = camera->pose;
    const Rgb gain = gain_of(camera, frame);
    const bool is_same = pose.shift.x == 0 && pose.shift.y == 0 && pose.turn.y == 0 &&
                         rgb_size(rgb_moved(gain, (Rgb){1, 1, 1}, -1)) < 0.04;
    for (int y = 0; y < part->height; y++) {
        uint8_t *pixel = &part->pixels[picture_offset(part, 0, y)];
        if (is_same) {
            memcpy(pixel, &frame->pixels[picture_offset(frame, left, top + y)],
                   picture_offset(part, part->width, 0));
            continue;
        }
        const Planar start = camera_to_frame(pose, (Planar){left + 0.5, top + y + 0.5});
        for (int x = 0; x < part->width; x++, pixel += 4) {
            const Rgb colour = colour_near(frame, planar_moved(start, pose.turn, x));
            pixel[0] = (uint8_t)clamp(colour.r * gain.r + 0.5, 0, 255);
            pixel[1] = (uint8_t)clamp(colour.g * gain.g + 0.5, 0, 255);
            pixel[2] = (uint8_t)clamp(colour.b * gain.b + 0.5, 0, 255);
        }
    }
}
