#include "views/instruments/flip_picture.h"

#include "analysis/flip_map.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "views/common/raster.h"
#include "views/instruments/flip_colors.h"
#include "views/instruments/halftone.h"

#include <string.h>

// The cell under the middle of a pixel, along one side of an image.
static int cell_under(int pixel, int pixels, int cells) {
    return pixels == cells ? pixel : (2 * pixel + 1) * cells / (2 * pixels);
}

static void paint(Image *image, const Results *results, const FlipColors *colors) {
    const int grid = (int)results->plan.scene.grid;
    const int side = image->size.width;
    // Neighbours often have the same time, and then share one logarithm.
    double last = 0;
    Color color = {0};
    for (int y = 0; y < side; y++) {
        const int row = grid - 1 - cell_under(y, side, grid);
        for (int x = 0; x < side; x++) {
            const double t = flip_map_time(results, cell_under(x, side, grid), row);
            if (t != last) {
                last = t;
                color = flip_colors_at(colors, t);
            }
            memcpy(raster_pixel(image, x, y), &color, sizeof color);
        }
    }
}

// What a painted image of the map shows.
typedef struct {
    Scene scene;
    double detail; // cells to a degree that it has so far
    bool complete;
} Layer;

// An earlier picture of the same pendulum stays while it is the sharper, so that zooming and
// panning do not fall back to coarse cells.
typedef struct {
    Layer now, earlier;
    uint64_t first_revision;
    double soonest; // s, of the colours that `now` is painted in
} Layers;

static bool same_but_region(const Scene *a, const Scene *b) {
    Scene moved = *a;
    moved.region = b->region;
    moved.grid = b->grid;
    return plan_same(&flip_map_instrument, &moved, b);
}

static void draw_layer(Frame *frame, const Axes *axes, Raster *raster, const Layer *layer) {
    const Region r = layer->scene.region;
    const Point corner = axes_point(axes, r.theta1_from, r.theta2_to);
    const Point opposite = axes_point(axes, r.theta1_to, r.theta2_from);
    const Rect rect = {corner.x, corner.y, opposite.x - corner.x, opposite.y - corner.y};
    if (fmax(rect.w, rect.h) < 50 * axes->area.w && rect_overlap(rect, axes->area).w > 0) {
        raster->image.smooth = rect.w * frame->canvas->scale < 3 * raster->image.size.width;
        canvas_image(frame->canvas, &raster->image, rect, (Color){255, 255, 255, 255});
    }
}

// Whether the present layer should replace the earlier one when a new map begins.
static bool is_worth_keeping(const Layers *layers) {
    return layers->now.complete || layers->now.detail > layers->earlier.detail ||
           !same_but_region(&layers->earlier.scene, &layers->now.scene);
}

static void draw_cells(Frame *frame, const Axes *axes, const Results *results,
                       const FlipColors *colors) {
    Layers *layers = ui_memory(frame->ui, ui_id("flip layers", 0), sizeof *layers, NULL);
    Raster *now = raster_of(frame, "flip cells");
    Raster *earlier = raster_of(frame, "earlier flip cells");
    const Scene *scene = &results->plan.scene;
    if (layers->first_revision != results->first_revision && is_worth_keeping(layers)) {
        const Raster spare = *earlier;
        *earlier = *now;
        *now = (Raster){.image = spare.image};
        layers->earlier = layers->now;
    }
    layers->first_revision = results->first_revision;
    if (layers->soonest != colors->soonest) {
        layers->soonest = colors->soonest;
        now->theme = NULL; // so that it is painted anew
    }
    const bool dotted = frame->theme->patterned;
    const int side = dotted ? halftone_size(frame, axes->area).width
                            : (int)fmin(scene->grid, raster_size(frame, axes->area).width);
    if (raster_begin(now, frame, results, (Size){side, side})) {
        paint(&now->image, results, colors);
        if (dotted) {
            halftone_apply(&now->image, axes->area.w);
        }
        const double width = scene->region.theta1_to - scene->region.theta1_from;
        layers->now = (Layer){.scene = *scene,
                              .detail = scene->grid * sqrt(results->progress) / width,
                              .complete = results->complete};
    }
    const bool useful = !results->complete && same_but_region(&layers->earlier.scene, scene);
    const bool sharper = layers->earlier.detail > layers->now.detail;
    if (useful && !sharper) {
        draw_layer(frame, axes, earlier, &layers->earlier);
    }
    draw_layer(frame, axes, now, &layers->now);
    if (useful && sharper) {
        draw_layer(frame, axes, earlier, &layers->earlier);
    }
}

// The spare energy of the start at each point of the map.
typedef struct {
    Pendulum pendulum;
    State start; // the scene's, with the angles of the point last asked for
    const Axes *axes;
    Color color; // of the boundary
} EnergyField;

static double spare_at(EnergyField *field, Point point) {
    const Point angles = axes_value(field->axes, point);
    field->start.q[0] = radians(angles.x);
    field->start.q[1] = radians(angles.y);
    return flip_map_spare_energy(&field->pendulum, &field->start);
}

// Marching squares: the part of the boundary that crosses one square.
static void draw_crossing(Canvas *canvas, const Point corners[4], const double spare[4],
                          Color color) {
    Point ends[4];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const int next = (i + 1) % 4;
        if ((spare[i] > 0) != (spare[next] > 0)) {
            ends[count++] =
                point_between(corners[i], corners[next], spare[i] / (spare[i] - spare[next]));
        }
    }
    for (int i = 0; i + 1 < count; i += 2) {
        canvas_line(canvas, ends[i], ends[i + 1], (Pen){1.1, color});
    }
}

// The line around the starts that lack the energy to flip.
static void draw_boundary(Frame *frame, EnergyField *field) {
    enum { SQUARES = 80 };
    const Rect area = field->axes->area;
    const double w = area.w / SQUARES;
    const double h = area.h / SQUARES;
    double rows[2][SQUARES + 1];
    for (int y = 0; y <= SQUARES; y++) {
        double *lower = rows[y % 2];
        const double *upper = rows[1 - y % 2];
        for (int x = 0; x <= SQUARES; x++) {
            const Point at = {area.x + x * w, area.y + y * h};
            lower[x] = spare_at(field, at);
            if (x > 0 && y > 0) {
                draw_crossing(frame->canvas,
                              (Point[]){at, point_moved(at, -w, 0), point_moved(at, -w, -h),
                                        point_moved(at, 0, -h)},
                              (double[]){lower[x], lower[x - 1], upper[x - 1], upper[x]},
                              field->color);
            }
        }
    }
}

// Writes the longest of the names that fits inside the boundary.
static void name_boundary(Frame *frame, EnergyField *field) {
    static const char *const names[] = {"too little energy to flip", "cannot flip"};
    const TextStyle style = {UI_SMALL + 1, field->color, ALIGN_CENTRE};
    const Rect area = rect_inset(field->axes->area, UI_GAP, UI_GAP);
    for (int i = 0; i < COUNT_OF(names); i++) {
        const double width = canvas_text_width(frame->canvas, style, names[i]) + 12;
        const Rect box = rect_kept_in(rect_around(axes_point(field->axes, 0, 0), width, 20), area);
        if (spare_at(field, rect_left(box)) <= 0 && spare_at(field, rect_right(box)) <= 0 &&
            spare_at(field, rect_centre(box)) <= 0) {
            canvas_text_fit(frame->canvas, box, style, names[i]);
            return;
        }
    }
}

void flip_picture_draw(Frame *frame, const Axes *axes, const Results *results) {
    const FlipColors colors = flip_colors_of(frame, results ? &results->plan : NULL);
    const Rect outer = canvas_clip(frame->canvas, axes->area);
    if (!results || !results->complete ||
        key_differs(&results->plan.scene, frame->scene, KEY_REGION)) {
        canvas_box(frame->canvas, axes->area, 0, colors.no_flip);
    }
    if (results) {
        draw_cells(frame, axes, results, &colors);
    }
    EnergyField field = {.pendulum = scene_build_model(frame->scene),
                         .start = scene_build_start(frame->scene),
                         .axes = axes,
                         .color = colors.boundary};
    draw_boundary(frame, &field);
    if (!hide_has(frame->scene, HIDE_READOUTS)) {
        name_boundary(frame, &field);
    }
    canvas_unclip(frame->canvas, outer);
}
