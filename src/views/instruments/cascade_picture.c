#include "views/instruments/cascade_picture.h"

#include "analysis/sweep_range.h"
#include "analysis/sweep_summary.h"
#include "base/memory.h"
#include "views/common/raster.h"

#include <stdlib.h>
#include <string.h>

// In layout units.
#define CURVE_RADIUS 0.8
#define LONE_RADIUS 2.0
#define WIDEST_COLUMN 10.0

// Of the height. A branch that would have to jump farther to the next value is another attractor's.
#define LARGEST_BEND 0.01
#define LARGEST_FORK 0.07 // where the period changes

typedef struct {
    uint64_t revision; // of the results
    double low, high;  // rad/s
} SpinExtent;

// The marks of one finished value.
typedef struct {
    double x; // pixels
    const DataPoint *points;
    size_t count;
    bool repeats; // the points are one period
} Column;

typedef struct {
    Axes axes; // in pixels of the image
    Size size;
    double scale; // pixels to a layout unit
    bool complete;
    float *ink;  // for each pixel, 0 to 1
    float *rows; // room for one column
} Painting;

static Column column_of(const Results *results, size_t index) {
    const DataSeries *series = &results->series[index];
    const size_t period = (size_t)sweep_summary_of(results, index).period;
    const bool repeats = period > 0 && period <= series->count;
    const size_t count = repeats ? period : series->count;
    return (Column){
        .points = series->points + (series->count - count), .count = count, .repeats = repeats};
}

Axis cascade_picture_extent(Frame *frame, const Results *results) {
    SpinExtent *extent = ui_memory(frame->ui, ui_id("cascade", 1), sizeof *extent, NULL);
    if (extent->revision != results->revision) {
        *extent = (SpinExtent){.revision = results->revision, .low = INFINITY, .high = -INFINITY};
        for (size_t i = 0; i < (size_t)results->plan.scene.count; i++) {
            const Column column =
                results->series[i].has_summary ? column_of(results, i) : (Column){0};
            for (size_t at = 0; at < column.count; at++) {
                const double spin = column.points[at].values[0];
                extent->low = spin < extent->low ? spin : extent->low;
                extent->high = spin > extent->high ? spin : extent->high;
            }
        }
    }
    if (!(extent->low <= extent->high)) {
        return (Axis){-1, 1};
    }
    // The margins leave room for the labels of the doublings.
    const double span = fmax(extent->high - extent->low, 1e-4 * fmax(1, fabs(extent->high)));
    const double middle = (extent->low + extent->high) / 2;
    return (Axis){middle - 0.6 * span, middle + 0.6 * span};
}

static Point point_of(const Painting *painting, const Column *column, size_t index) {
    return (Point){column->x, axes_point(&painting->axes, 0, column->points[index].values[0]).y};
}

static double distance_to_segment(Point point, Point from, Point to) {
    const Point along = {to.x - from.x, to.y - from.y};
    const double share = ((point.x - from.x) * along.x + (point.y - from.y) * along.y) /
                         (along.x * along.x + along.y * along.y);
    const Point foot = point_between(from, to, clamp(share, 0, 1));
    return sqrt((point.x - foot.x) * (point.x - foot.x) + (point.y - foot.y) * (point.y - foot.y));
}

// `radius` is in layout units.
static void paint_segment(Painting *painting, Point from, Point to, double radius) {
    const double reach = radius * painting->scale + 0.5;
    const int right = (int)clamp(fmax(from.x, to.x) + reach + 1, 0, painting->size.width);
    const int bottom = (int)clamp(fmax(from.y, to.y) + reach + 1, 0, painting->size.height);
    for (int y = (int)clamp(fmin(from.y, to.y) - reach, 0, bottom); y < bottom; y++) {
        for (int x = (int)clamp(fmin(from.x, to.x) - reach, 0, right); x < right; x++) {
            float *ink = &painting->ink[(ptrdiff_t)y * painting->size.width + x];
            const double cover = reach - distance_to_segment((Point){x + 0.5, y + 0.5}, from, to);
            *ink = (float)fmax(*ink, fmin(cover, 1));
        }
    }
}

// The point of a column that is nearest in height; infinitely far unless it repeats.
static Point nearest_in(const Painting *painting, const Column *column, Point from) {
    Point nearest = {column->x, INFINITY};
    for (size_t i = 0; i < column->count && column->repeats; i++) {
        const Point to = point_of(painting, column, i);
        nearest = fabs(to.y - from.y) < fabs(nearest.y - from.y) ? to : nearest;
    }
    return nearest;
}

// Joins a point to the next column, if its branch goes on there. It comes from the column `last`.
static void join(Painting *painting, const Column *last, Point from, const Column *next,
                 bool forks) {
    const Point to = nearest_in(painting, next, from);
    const double rise = to.y - from.y;
    const double bend =
        fmin(fabs(rise), fabs(rise - (from.y - nearest_in(painting, last, from).y)));
    const double apart = fabs(to.x - from.x);
    const bool is_close = apart < WIDEST_COLUMN * painting->scale || !painting->complete;
    if (is_close && bend < (forks ? LARGEST_FORK : LARGEST_BEND) * painting->size.height + apart) {
        paint_segment(painting, from, to, CURVE_RADIUS);
    }
}

static void paint_branches(Painting *painting, const Column *before, const Column *column,
                           const Column *after) {
    const double apart = fmax(column->x - before->x, after->x - column->x);
    const bool is_lone =
        painting->complete && (apart == 0 || apart >= WIDEST_COLUMN * painting->scale);
    for (size_t i = 0; i < column->count; i++) {
        const Point at = point_of(painting, column, i);
        paint_segment(painting, at, at, is_lone ? LONE_RADIUS : CURVE_RADIUS);
        join(painting, before, at, after,
             after->count != column->count || before->count != column->count);
        join(painting, after, at, before, before->count != column->count);
    }
}

// Spreads each mark over about a layout unit of height. Returns how many are in the picture.
static size_t add_to_rows(Painting *painting, const Column *column) {
    const int height = painting->size.height;
    const double reach = fmax(1, painting->scale);
    size_t shown = 0;
    memset(painting->rows, 0, (size_t)height * sizeof *painting->rows);
    for (size_t i = 0; i < column->count; i++) {
        const double y = point_of(painting, column, i).y - 0.5;
        const int end = (int)clamp(y + reach + 1, 0, height);
        for (int row = (int)clamp(y - reach + 1, 0, end); row < end; row++) {
            painting->rows[row] += (float)(1 - fabs(row - y) / reach);
        }
        shown += y >= 0 && y < height ? 1 : 0;
    }
    return shown;
}

// Shades the pixels from `left` to `right` against an even spread of the column's own marks.
static void paint_spray(Painting *painting, const Column *column, double left, double right) {
    const Size size = painting->size;
    const double shown = (double)add_to_rows(painting, column);
    const double weight = fmin(1.4, 0.6 * size.height / painting->scale / fmax(1, shown));
    const int end = (int)clamp(ceil(right), 0, size.width);
    for (int y = 0; y < size.height; y++) {
        const double density = weight * painting->rows[y];
        for (int x = (int)clamp(left, 0, end); x < end && density > 0; x++) {
            const double cover = fmin(right, x + 1) - fmax(left, x);
            painting->ink[(ptrdiff_t)y * size.width + x] +=
                (float)(cover * density / (density + 0.7));
        }
    }
}

static void paint_column(Painting *painting, const Column *before, const Column *column,
                         const Column *after) {
    if (column->repeats) {
        paint_branches(painting, before, column, after);
        return;
    }
    // Until all are finished, a value stands in for those around it.
    const double most = painting->complete ? WIDEST_COLUMN * painting->scale / 2 : INFINITY;
    const double alone = before == after ? WIDEST_COLUMN * painting->scale / 2 : 0;
    paint_spray(painting, column, column->x - clamp((column->x - before->x) / 2, alone, most),
                column->x + clamp((after->x - column->x) / 2, alone, most));
}

static void paint_columns(Painting *painting, const Results *results) {
    const Scene *scene = &results->plan.scene;
    Column *columns = memory_zeroed((size_t)scene->count, sizeof *columns);
    size_t count = 0;
    for (size_t i = 0; i < (size_t)scene->count; i++) {
        if (results->series[i].has_summary) {
            columns[count] = column_of(results, i);
            columns[count++].x = axes_point(&painting->axes, sweep_value(scene, i), 0).x;
        }
    }
    for (size_t i = 0; i < count; i++) {
        paint_column(painting, &columns[i > 0 ? i - 1 : i], &columns[i],
                     &columns[i + 1 < count ? i + 1 : i]);
    }
    free(columns);
}

static void paint(Image *image, const Frame *frame, const Axes *axes, const Results *results) {
    const Size size = image->size;
    Painting painting = {
        .axes = {.area = {0, 0, size.width, size.height}, .x = axes->x, .y = axes->y},
        .size = size,
        .scale = frame->canvas->scale,
        .complete = results->complete,
        .ink = memory_zeroed((size_t)size.width * (size_t)size.height, sizeof(float)),
        .rows = memory_zeroed((size_t)size.height, sizeof(float))};
    paint_columns(&painting, results);
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            // The colour goes into clear pixels too, so that smoothing makes no dark fringe.
            const float ink = painting.ink[(ptrdiff_t)y * size.width + x];
            raster_blend(raster_pixel(image, x, y), frame->theme->a,
                         ink < 1 ? (int)(255 * ink) : 255);
        }
    }
    free(painting.ink);
    free(painting.rows);
}

Axes cascade_picture_draw(Frame *frame, Rect rect, const Results *results, Axis x, Axis y) {
    const Axes axes = axes_draw(frame->ui, rect, x, y);
    if (frame->status->sketch) {
        return axes;
    }
    Raster *raster = raster_of(frame, "cascade");
    Axes *painted = ui_memory(frame->ui, ui_id("cascade", 2), sizeof *painted, NULL);
    if (painted->x.low != x.low || painted->x.high != x.high || painted->y.low != y.low ||
        painted->y.high != y.high) {
        raster->revision = 0;
    }
    if (raster_begin(raster, frame, results, raster_size(frame, axes.area))) {
        *painted = axes;
        paint(&raster->image, frame, &axes, results);
    }
    canvas_image(frame->canvas, &raster->image, axes.area, (Color){255, 255, 255, 255});
    return axes;
}
