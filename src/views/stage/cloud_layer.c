#include "views/stage/cloud_layer.h"

#include "base/number.h"
#include "scene/hide.h"
#include "views/common/palette.h"
#include "views/common/picked_link.h"
#include "views/common/raster.h"
#include "views/common/wording.h"
#include "views/stage/refusal.h"
#include "views/systems/table.h"

#include <string.h>

enum { MOST_DISCS = 1500 }; // a larger cloud is painted into an image

typedef struct {
    const CloudPicture *picture;
    const Camera *camera;
    Palette palette;
    double age; // s from the picture to the shown time; points move on by their velocities
} Cloud;

static Color color_of(const Cloud *cloud, size_t index) {
    return palette_at(&cloud->palette, ((double)index + 0.5) / (double)cloud->picture->count);
}

static Point place_of(const Cloud *cloud, const CloudPoint *point) {
    return camera_point(cloud->camera, point->x + cloud->age * point->vx,
                        point->y + cloud->age * point->vy);
}

static bool has_blown_up(const CloudPoint *point) {
    return !isfinite(point->x + point->vx);
}

// A long chain has them for fewer members, so that they neither bury the points nor cost more.
static void draw_rods(Frame *frame, const Cloud *cloud) {
    const int bodies = frame->experiment->run.pendulums[ROLE_A].bodies.count;
    const size_t stride = bodies > PICKED_LINK_FEW ? 2 : 1;
    for (size_t i = 0; i < cloud->picture->pose_count; i += stride) {
        const CloudPose *own = &cloud->picture->poses[i];
        if (has_blown_up(&cloud->picture->points[own->member])) {
            continue;
        }
        const Pen pen = {1.1 * cloud->camera->zoom, color_faded(color_of(cloud, own->member), 0.3)};
        Point joint = cloud->camera->pivot;
        for (int body = 0; body < bodies; body++) {
            const Planar place =
                planar_moved(own->pose.place[body], own->pose.velocity[body], cloud->age);
            const Point end = camera_point(cloud->camera, place.x, place.y);
            canvas_line(frame->canvas, joint, end, pen);
            joint = end;
        }
    }
}

// Of all the members, or of MOST_DISCS that are evenly chosen. `least` is a radius in layout units.
static void draw_discs(Frame *frame, const Cloud *cloud, double least) {
    const size_t count = cloud->picture->count;
    const double radius = cloud->camera->zoom * clamp(30 / sqrt((double)count), least, 4);
    for (size_t i = 0; i < count; i += (count + MOST_DISCS - 1) / MOST_DISCS) {
        const CloudPoint *point = &cloud->picture->points[i];
        if (!has_blown_up(point)) {
            canvas_disc(frame->canvas, place_of(cloud, point), radius, color_of(cloud, i));
        }
    }
}

// A pixel takes the colour of the last point on it: mixing would be slower, and end in grey. `ink`
// is the opacity to add, out of 256.
static inline void ink_pixel(uint8_t *pixel, Color color, float ink) {
    const int opacity = (int)ink < 256 ? (int)ink : 256;
    const int alpha = pixel[3] + ((255 - pixel[3]) * opacity >> 8);
    memcpy(pixel, &color, sizeof color);
    pixel[3] = (uint8_t)alpha;
}

// Shares `ink` between the four pixels around a point.
static inline void ink_point(uint8_t *pixels, ptrdiff_t stride, float x, float y, float ink,
                             Color color) {
    const ptrdiff_t column = (ptrdiff_t)x;
    const ptrdiff_t row = (ptrdiff_t)y;
    uint8_t *corner = pixels + row * stride + column * IMAGE_RGBA;
    const float right = x - (float)column;
    const float lower_ink = (y - (float)row) * ink;
    ink_pixel(corner, color, (1 - right) * (ink - lower_ink));
    ink_pixel(corner + IMAGE_RGBA, color, right * (ink - lower_ink));
    ink_pixel(corner + stride, color, (1 - right) * lower_ink);
    ink_pixel(corner + stride + IMAGE_RGBA, color, right * lower_ink);
}

static void paint_points(Image *image, const Cloud *cloud, Rect rect) {
    // The last to land on a pixel colours it, so blocks of points are taken in a scattered order. A
    // prime stride reaches each block once.
    enum { BLOCK = 32, STRIDE = 611953 };
    const size_t count = cloud->picture->count;
    const size_t blocks = (count + BLOCK - 1) / BLOCK;
    const Size size = image->size;
    const CloudPoint *points = cloud->picture->points;
    uint8_t *pixels = image->pixels;
    const float pixels_per_metre = (float)(cloud->camera->scale * size.width / rect.w);
    const float pivot_x = (float)((cloud->camera->pivot.x - rect.x) * size.width / rect.w - 0.5);
    const float pivot_y = (float)((cloud->camera->pivot.y - rect.y) * size.height / rect.h - 0.5);
    const float age = (float)cloud->age;
    // The more points share the image, the fainter each is.
    const float ink = (float)clamp(42.0 * size.width * size.height / (double)count, 24, 700);
    for (size_t block = 0; block < blocks; block++) {
        const size_t first = (size_t)((uint64_t)block * STRIDE % blocks) * BLOCK;
        const Color color = color_of(cloud, first + BLOCK / 2);
        for (size_t i = first; i < first + BLOCK && i < count; i++) {
            const CloudPoint *point = &points[i];
            const float x = pivot_x + pixels_per_metre * (point->x + age * point->vx);
            const float y = pivot_y - pixels_per_metre * (point->y + age * point->vy);
            if (x >= 0 && y >= 0 && x < (float)(size.width - 1) && y < (float)(size.height - 1)) {
                ink_point(pixels, (ptrdiff_t)size.width * IMAGE_RGBA, x, y, ink, color);
            }
        }
    }
}

static void draw_image(Frame *frame, const Cloud *cloud) {
    const Experiment *experiment = frame->experiment;
    const Extent extent =
        system_view(&experiment->scene)
            ->extent(&experiment->scene, &experiment->run, &experiment->shown, ROLE_A);
    const double side = 2 * fmax(-extent.bottom, extent.right) * cloud->camera->scale + 6;
    const Rect rect =
        rect_overlap(rect_around(cloud->camera->pivot, side, side), cloud->camera->area);
    // More pixels across than this would cost time, and make the points too small to see.
    const double most_pixels = frame->canvas->use == CANVAS_LIVE ? 900 : 1400;
    const double fineness = fmin(1, most_pixels / (side * frame->canvas->scale));
    Image *image = &raster_of(frame, "cloud")->image;
    image_reset(image, raster_size(frame, (Rect){.w = rect.w * fineness, .h = rect.h * fineness}),
                IMAGE_RGBA);
    image->smooth = fineness < 1;
    paint_points(image, cloud, rect);
    canvas_image(frame->canvas, image, rect, (Color){255, 255, 255, 255});
}

// "1 pendulum", "20,000 pendulums". A million is the most that a scene allows.
static Text count_in_words(size_t count) {
    if (count == 1) {
        return text_format("1 pendulum");
    }
    if (count < 10000) {
        return text_format("%zu pendulums", count);
    }
    if (count < 1000000) {
        return text_format("%zu,%03zu pendulums", count / 1000, count % 1000);
    }
    return text_format("A million pendulums");
}

static void draw_key_line(Frame *frame, Rect *column, Color color, Text text) {
    canvas_text_fit(frame->canvas, rect_cut_top(column, 19), (TextStyle){UI_SMALL + 1, color},
                    text.s);
}

static size_t count_blown_up(const CloudPicture *picture) {
    size_t count = 0;
    for (size_t i = 0; i < picture->count; i++) {
        count += has_blown_up(&picture->points[i]);
    }
    return count;
}

static void draw_key(Frame *frame, Rect column, const Cloud *cloud) {
    const CloudPicture *picture = cloud->picture;
    const Pendulum *pendulum = &frame->experiment->run.pendulums[ROLE_A];
    const Color quiet = frame->theme->quiet;
    draw_key_line(frame, &column, frame->theme->text, count_in_words(picture->count));
    if (cloud->camera->area.w > 420) {
        const Text angle = wording_body_symbol("θ", pendulum->bodies.count - 1);
        const Text spread = unit_join(number_short(frame->scene->spread, 3), UNIT_DEGREE);
        draw_key_line(frame, &column, quiet,
                      text_format("start %s spread over %s", angle.s, spread.s));
        Rect bar = rect_inset(rect_cut_top(&column, 12), 0, 3);
        palette_draw(frame->canvas, &cloud->palette, rect_cut_left(&bar, 120));
    }
    if (picture->dt > pendulum->dt && !hide_covers_key(frame->scene, KEY_DT)) {
        draw_key_line(
            frame, &column, quiet,
            text_format("at a longer step, %s ms", number_short(1000 * picture->dt, 3).s));
    }
    const size_t lost = drive_acts(&pendulum->drive) ? count_blown_up(picture) : 0;
    if (lost > 0) {
        draw_key_line(frame, &column, frame->theme->bad,
                      text_format("%zu left out: too fast for the step", lost));
    }
    if (picture->behind) {
        draw_key_line(frame, &column, frame->theme->b,
                      text_format("catching up: at %s s", number_fixed(picture->t, 1).s));
    }
}

void cloud_layer_draw(Frame *frame, const Camera *camera, double key_top) {
    if (frame->scene->cloud == 0) {
        return;
    }
    Rect column = rect_inset(camera->area, UI_GAP, 8);
    rect_cut_top(&column, key_top);
    const Error *refusal = analyzer_cloud_refusal(frame->analyzer);
    if (refusal) {
        canvas_text_paragraph(frame->canvas, rect_cut_left(&column, 260),
                              (TextStyle){UI_SMALL + 1, frame->theme->quiet},
                              wording_sentence(refusal_text(frame->scene, refusal).s).s);
    }
    const CloudPicture *picture = analyzer_cloud(frame->analyzer);
    if (!picture || picture->count == 0) {
        return;
    }
    const double age = frame->experiment->shown.moment.t - picture->t;
    // Straight lines follow only a small part of a drive's cycle.
    const Drive *drive = &frame->experiment->run.pendulums[ROLE_A].drive;
    const double reach =
        drive_acts(drive) ? fmin(CLOUD_REACH_S, drive_period(drive) / 12) : CLOUD_REACH_S;
    const Cloud cloud = {.picture = picture,
                         .camera = camera,
                         .palette = palette_hues(frame->theme),
                         .age = picture->behind ? 0 : clamp(age, -reach, reach)};
    draw_rods(frame, &cloud);
    if (picture->count > MOST_DISCS) {
        draw_image(frame, &cloud);
    }
    // With one coordinate all points lie on the trail's own line, which would cover small ones.
    const bool is_on_line = frame->experiment->run.pendulums[ROLE_A].coordinates.count == 1;
    if (picture->count <= MOST_DISCS || is_on_line) {
        draw_discs(frame, &cloud, is_on_line ? 4 : 1.6);
    }
    if (!frame->status->clean) {
        draw_key(frame, column, &cloud);
    }
}
