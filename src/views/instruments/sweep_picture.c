#include "views/instruments/sweep_picture.h"

#include "base/memory.h"
#include "views/common/raster.h"

#include <stdlib.h>
#include <string.h>

// Until a value is finished, the nearest coarser one stands in for it.
static const DataSeries *series_to_show(const Results *results, size_t index) {
    size_t coarser = index;
    while (coarser > 0 && !results->series[coarser].has_summary) {
        coarser &= coarser - 1; // clears its lowest bit
    }
    const bool stands_in = !results->complete && results->series[coarser].has_summary;
    return &results->series[stands_in ? coarser : index];
}

static double largest_rate(const Results *results) {
    double largest = 0;
    for (size_t i = 0; i < results->plan.series; i++) {
        for (size_t at = 0; at < results->series[i].count; at++) {
            const double rate = fabs(results->series[i].points[at].values[0]);
            if (rate > largest) {
                largest = rate;
            }
        }
    }
    return largest;
}

// Shares each point between the two rows that it falls between. Returns how many there are.
static size_t add_to_rows(float *rows, int height, const DataSeries *series, double limit) {
    for (size_t i = 0; i < series->count; i++) {
        const double y =
            clamp((1 - series->points[i].values[0] / limit) * height / 2 - 0.5, 0, height - 1);
        const int row = (int)y;
        rows[row] += (float)(row + 1 - y);
        rows[row + 1] += (float)(y - row);
    }
    return series->count;
}

// A column for each value, or for several. Each is shaded against an even spread of its own points.
static void paint(Image *image, const Theme *theme, const Results *results, double limit) {
    const Size size = image->size;
    const size_t count = (size_t)results->plan.scene.count;
    // A photocopier would lose the faint marks.
    const double half_dark = theme->patterned ? 0.6 : 2.2;
    float *rows = memory_zeroed((size_t)size.height + 1, sizeof *rows);
    for (int x = 0; x < size.width; x++) {
        memset(rows, 0, ((size_t)size.height + 1) * sizeof *rows);
        size_t points = 0;
        for (size_t i = count * (size_t)x / (size_t)size.width;
             i < count * (size_t)(x + 1) / (size_t)size.width; i++) {
            points += add_to_rows(rows, size.height, series_to_show(results, i), limit);
        }
        for (int y = 0; y < size.height && points > 0; y++) {
            if (rows[y] > 0) {
                const double density = rows[y] * (double)size.height / (double)points;
                const Color color =
                    color_mix(theme->a, theme->text, 1.3 * density / (density + 12) - 0.15);
                raster_blend(raster_pixel(image, x, y), color,
                             (int)(255 * density / (density + half_dark)));
            }
        }
    }
    free(rows);
}

Axes sweep_picture_draw(Frame *frame, Rect rect, const Results *results, Axis x,
                        const char *y_title) {
    const Scene *scene = &results->plan.scene;
    Raster *raster = raster_of(frame, "bifurcation");
    double *limit = ui_memory(frame->ui, ui_id("bifurcation", 1), sizeof *limit, NULL);
    // Rows are kept about a layout unit high, so that a larger picture is not a fainter one.
    const Size pixels = raster_size(frame, rect);
    const Size size = {(int)fmin(scene->count, pixels.width),
                       (int)clamp(rect.h - 28, 2, pixels.height)};
    if (raster_begin(raster, frame, results, size)) {
        *limit = axes_round_up(largest_rate(results));
        paint(&raster->image, frame->theme, results, *limit);
    }
    const Axes axes = axes_draw(frame->ui, rect, x, (Axis){-*limit, *limit, .title = y_title});
    if (frame->status->sketch) {
        return axes;
    }
    // Each column is centred on its value. A lone one is narrowed to a tenth of the width.
    const double overhang =
        scene->count > 1 ? axes.area.w / (scene->count - 1) / 2 : -0.45 * axes.area.w;
    const Rect outer = canvas_clip(frame->canvas, axes.area);
    raster->image.smooth = overhang > 0 && overhang < 4;
    canvas_image(frame->canvas, &raster->image, rect_inset(axes.area, -overhang, 0),
                 (Color){255, 255, 255, 255});
    canvas_unclip(frame->canvas, outer);
    return axes;
}
