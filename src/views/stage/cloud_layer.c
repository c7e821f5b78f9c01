#include "views/stage/cloud_layer.h"

#include "base/number.h"
#include "views/common/palette.h"
#include "views/common/raster.h"
#include "views/instruments/instrument_layout.h"

#include <string.h>

// So few are drawn as discs, and of so many the rods are drawn too.
enum { MOST_DISCS = 1500, MOST_RODS = 41 };

typedef struct {
    const CloudPicture *picture;
    const Camera *camera;
    Palette palette;
    double late; // s from the picture to the shown time
} Cloud;

static Color color_of(const Cloud *cloud, size_t index) {
    return palette_at(&cloud->palette, ((double)index + 0.5) / (double)cloud->picture->count);
}

static Point place_of(const Cloud *cloud, const CloudPoint *point) {
    return camera_point(cloud->camera, point->x + cloud->late * point->vx,
                        point->y + cloud->late * point->vy);
}

static void draw_shapes(Frame *frame, const Cloud *cloud) {
    const size_t count = cloud->picture->count;
    const size_t rods = count < MOST_RODS ? count : MOST_RODS;
    const double zoom = cloud->camera->zoom;
    for (size_t rod = 0; rod < rods; rod++) {
        const size_t i = rods > 1 ? rod * (count - 1) / (rods - 1) : 0;
        const CloudPoint *point = &cloud->picture->points[i];
        if (isfinite(point->x + point->vx)) {
            const Pen pen = {1.1 * zoom, color_faded(color_of(cloud, i), 0.3)};
            const Point elbow = camera_point(cloud->camera, point->elbow_x, point->elbow_y);
            canvas_line(frame->canvas, cloud->camera->pivot, elbow, pen);
            canvas_line(frame->canvas, elbow, place_of(cloud, point), pen);
        }
    }
    for (size_t i = 0; count <= MOST_DISCS && i < count; i++) {
        const CloudPoint *point = &cloud->picture->points[i];
        if (isfinite(point->x + point->vx)) {
            canvas_disc(frame->canvas, place_of(cloud, point),
                        zoom * clamp(30 / sqrt((double)count), 1.6, 4), color_of(cloud, i));
        }
    }
}

// A pixel takes the colour of the last speck on it: mixing would be slower, and end in grey.
static inline void stain(uint8_t *pixel, Color color, float ink) {
    const int opacity = (int)ink < 256 ? (int)ink : 256;
    const int alpha = pixel[3] + ((255 - pixel[3]) * opacity >> 8);
    memcpy(pixel, &color, sizeof color);
    pixel[3] = (uint8_t)alpha;
}

// Shares `ink` between the four pixels around a point.
static inline void splat(uint8_t *pixels, ptrdiff_t stride, float x, float y, float ink,
                         Color color) {
    const ptrdiff_t column = (ptrdiff_t)x;
    const ptrdiff_t row = (ptrdiff_t)y;
    uint8_t *corner = pixels + row * stride + column * IMAGE_RGBA;
    const float right = x - (float)column;
    const float low = (y - (float)row) * ink;
    stain(corner, color, (1 - right) * (ink - low));
    stain(corner + IMAGE_RGBA, color, right * (ink - low));
    stain(corner + stride, color, (1 - right) * low);
    stain(corner + stride + IMAGE_RGBA, color, right * low);
}

static void paint(Image *image, const Cloud *cloud, Rect rect) {
    // The last to land on a pixel colours it, so the blocks are taken in a scattered order.
    enum { BLOCK = 32, SCATTER = 611953 };
    const size_t count = cloud->picture->count;
    const size_t blocks = (count + BLOCK - 1) / BLOCK;
    const Size size = image->size;
    const CloudPoint *points = cloud->picture->points;
    uint8_t *pixels = image->pixels;
    const float gain = (float)(cloud->camera->scale * size.width / rect.w);
    const float left = (float)((cloud->camera->pivot.x - rect.x) * size.width / rect.w - 0.5);
    const float top = (float)((cloud->camera->pivot.y - rect.y) * size.height / rect.h - 0.5);
    const float late = (float)cloud->late;
    const float ink = (float)clamp(42.0 * size.width * size.height / (double)count, 24, 700);
    for (size_t block = 0; block < blocks; block++) {
        const size_t first = (size_t)((uint64_t)block * SCATTER % blocks) * BLOCK;
        const Color color = color_of(cloud, first + BLOCK / 2);
        for (size_t i = first; i < first + BLOCK && i < count; i++) {
            const CloudPoint *point = &points[i];
            const float x = left + gain * (point->x + late * point->vx);
            const float y = top - gain * (point->y + late * point->vy);
            if (x >= 0 && y >= 0 && x < (float)(size.width - 1) && y < (float)(size.height - 1)) {
                splat(pixels, (ptrdiff_t)size.width * IMAGE_RGBA, x, y, ink, color);
            }
        }
    }
}

static void draw_fog(Frame *frame, const Cloud *cloud) {
    const Bodies *bodies = &frame->experiment->run.pendulums[ROLE_A].bodies;
    const double side = 2 * (bodies->l1 + bodies->l2) * cloud->camera->scale + 6;
    const Rect rect =
        rect_overlap(rect_around(cloud->camera->pivot, side, side), cloud->camera->area);
    // Finer pixels than this would cost time, and make the specks too small to see.
    const double fineness =
        fmin(1, (frame->canvas->use == CANVAS_LIVE ? 900 : 1400) / (side * frame->canvas->scale));
    Image *image = &raster_of(frame, "cloud")->image;
    image_reset(image, raster_size(frame, (Rect){.w = rect.w * fineness, .h = rect.h * fineness}),
                IMAGE_RGBA);
    image->smooth = fineness < 1;
    paint(image, cloud, rect);
    canvas_image(frame->canvas, image, rect, (Color){255, 255, 255, 255});
}

static Text grouped(size_t count) {
    return count < 10000     ? text_format("%zu", count)
           : count < 1000000 ? text_format("%zu,%03zu", count / 1000, count % 1000)
                             : text_format("A million");
}

static void draw_key(Frame *frame, Rect corner, const Cloud *cloud) {
    const CloudPicture *picture = cloud->picture;
    const Color quiet = frame->theme->quiet;
    const bool roomy = cloud->camera->area.w > 420;
    instrument_layout_line(
        frame, &corner, frame->theme->text,
        text_format("%s pendulum%s", grouped(picture->count).s, picture->count > 1 ? "s" : "").s);
    if (roomy) {
        instrument_layout_line(
            frame, &corner, quiet,
            text_format("start θ₂ spread over %s",
                        unit_join(number_short(frame->scene->spread, 3), UNIT_DEGREE).s)
                .s);
        Rect bar = rect_inset(rect_cut_top(&corner, 12), 0, 3);
        palette_draw(frame->canvas, &cloud->palette, rect_cut_left(&bar, 120));
    }
    if (picture->dt > frame->experiment->run.pendulums[ROLE_A].dt) {
        instrument_layout_line(
            frame, &corner, quiet,
            text_format("at a longer step, %s ms", number_short(1000 * picture->dt, 3).s).s);
    }
    if (picture->behind) {
        instrument_layout_line(
            frame, &corner, frame->theme->b,
            text_format("catching up: at %s s", number_fixed(picture->t, 1).s).s);
    }
}

void cloud_layer_draw(Frame *frame, const Camera *camera) {
    if (frame->scene->cloud == 0) {
        return;
    }
    // Below the names of the twins.
    Rect corner = rect_inset(camera->area, UI_GAP, 8);
    rect_cut_top(&corner, frame->scene->twin == TWIN_OFF    ? 0
                          : frame->scene->twin == TWIN_SIDE ? 22
                                                            : 44);
    const CloudPicture *picture = analyzer_cloud(frame->analyzer);
    if (analyzer_cloud_refusal(frame->analyzer)) {
        canvas_text_paragraph(
            frame->canvas, rect_cut_left(&corner, 260),
            (TextStyle){UI_SMALL + 1, frame->theme->quiet},
            instrument_layout_sentence(analyzer_cloud_refusal(frame->analyzer)->message).s);
    }
    if (!picture || picture->count == 0) {
        return;
    }
    const double late = frame->experiment->shown.moment.t - picture->t;
    const Cloud cloud = {picture, camera, palette_hues(frame->theme),
                         picture->behind ? 0 : clamp(late, -0.03, 0.03)};
    draw_shapes(frame, &cloud);
    if (picture->count > MOST_DISCS) {
        draw_fog(frame, &cloud);
    }
    draw_key(frame, corner, &cloud);
}
