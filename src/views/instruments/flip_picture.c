#include "views/instruments/flip_picture.h"

#include "analysis/flip_map.h"
#include "base/number.h"
#include "scene/setup.h"
#include "views/common/palette.h"
#include "views/common/raster.h"

#include <string.h>

static const Color never = {6, 6, 12, 255};
static const Color boundary = {160, 170, 186, 255}; // always on `never`, whatever the theme

// The times at the ends of the colour bar, s.
typedef struct {
    double soonest, latest;
} Scale;

static Scale scale_of(const Plan *plan) {
    const Model m = setup_model(&plan->scene);
    const double fall = 1.5 * sqrt((m.a + m.b) / (fabs(m.d) + m.e));
    return (Scale){fmin(plan->duration / 5, number_rounded(fmin(fall, plan->duration), 1)),
                   plan->duration};
}

static void paint(Image *image, const Results *results) {
    const Palette palette = palette_heat();
    const Scale scale = scale_of(&results->plan);
    const double offset = log(scale.soonest);
    const double gain = 1 / log(scale.latest / scale.soonest);
    const int grid = (int)results->plan.scene.grid;
    const int side = image->size.width;
    double last = 0;
    Color color = {0};
    for (int y = 0; y < side; y++) {
        const int row = grid - 1 - (2 * y + 1) * grid / (2 * side);
        for (int x = 0; x < side; x++) {
            const double t =
                flip_map_time(results, side == grid ? x : (2 * x + 1) * grid / (2 * side), row);
            if (t != last) {
                last = t;
                color = t == 0     ? (Color){0}
                        : isinf(t) ? never
                                   : palette_at(&palette, (logf((float)t) - offset) * gain);
            }
            memcpy(raster_pixel(image, x, y), &color, sizeof color);
        }
    }
}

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

static void draw_cells(Frame *frame, const Axes *axes, const Results *results) {
    Layers *layers = ui_memory(frame->ui, ui_id("flip layers", 0), sizeof *layers, NULL);
    Raster *now = raster_of(frame, "flip cells");
    Raster *earlier = raster_of(frame, "earlier flip cells");
    const Scene *scene = &results->plan.scene;
    if (layers->first_revision != results->first_revision &&
        (layers->now.complete || layers->now.detail > layers->earlier.detail ||
         !same_but_region(&layers->earlier.scene, &layers->now.scene))) {
        const Raster spare = *earlier;
        *earlier = *now;
        *now = (Raster){spare.image};
        layers->earlier = layers->now;
    }
    layers->first_revision = results->first_revision;
    const int side = (int)fmin(scene->grid, raster_size(frame, axes->area).width);
    if (raster_begin(now, frame, results, (Size){side, side})) {
        paint(&now->image, results);
        const double width = scene->region.theta1_to - scene->region.theta1_from;
        layers->now =
            (Layer){*scene, scene->grid * sqrt(results->progress) / width, results->complete};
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

typedef struct {
    Model model;
    State start;
    const Axes *axes;
} Field;

static double spare_at(const Field *field, Point point) {
    const Point angles = axes_value(field->axes, point);
    return flip_map_spare_energy(&field->model, (State){radians(angles.x), radians(angles.y),
                                                        field->start.omega1, field->start.omega2});
}

// Marching squares: the part of the boundary that crosses one square.
static void draw_crossing(Canvas *canvas, const Point corners[4], const double spare[4]) {
    Point ends[2];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const int next = (i + 1) % 4;
        if ((spare[i] > 0) != (spare[next] > 0)) {
            ends[count++ % 2] =
                point_between(corners[i], corners[next], spare[i] / (spare[i] - spare[next]));
            if (count % 2 == 0) {
                canvas_line(canvas, ends[0], ends[1], (Pen){1.1, boundary});
            }
        }
    }
}

static void draw_boundary(Frame *frame, const Field *field) {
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
                              (double[]){lower[x], lower[x - 1], upper[x - 1], upper[x]});
            }
        }
    }
}

static void name_boundary(Frame *frame, const Field *field) {
    static const char *const names[] = {"too little energy to flip", "cannot flip"};
    const TextStyle style = {UI_SMALL + 1, boundary, ALIGN_CENTRE};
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
    const Rect outer = canvas_clip(frame->canvas, axes->area);
    if (!results || !results->complete ||
        key_differs(&results->plan.scene, frame->scene, KEY_REGION)) {
        canvas_box(frame->canvas, axes->area, 0, never);
    }
    if (results) {
        draw_cells(frame, axes, results);
    }
    const Field field = {setup_model(frame->scene), setup_start(frame->scene), axes};
    draw_boundary(frame, &field);
    name_boundary(frame, &field);
    canvas_unclip(frame->canvas, outer);
}

// Left out if it does not fit in `room`, which then loses what it takes.
static void draw_tick(Frame *frame, Rect bar, Rect *room, Scale scale, double t) {
    const TextStyle style = {UI_SMALL, frame->theme->quiet, ALIGN_CENTRE};
    const Text label = text_format("%s s", number_short(t, 3).s);
    const double x = bar.x + bar.w * log(t / scale.soonest) / log(scale.latest / scale.soonest);
    const double width = canvas_text_width(frame->canvas, style, label.s) + 1;
    const Rect box = rect_kept_in((Rect){x - width / 2, room->y, width, room->h},
                                  (Rect){bar.x, room->y, bar.w, room->h});
    if (box.x >= room->x && box.x + box.w <= room->x + room->w + 0.01) {
        canvas_text_fit(frame->canvas, box, style, label.s);
        canvas_rule(frame->canvas, (Point){clamp(x, bar.x, bar.x + bar.w - 1), room->y},
                    (Point){clamp(x, bar.x, bar.x + bar.w - 1), room->y + 3}, frame->theme->quiet);
        if (t == scale.latest) {
            rect_cut_right(room, width + 6);
        } else {
            rect_cut_left(room, box.x + width + 6 - room->x);
        }
    }
}

void flip_picture_legend(Frame *frame, Rect *body, const Results *results) {
    static const double factors[] = {1, 2, 5};
    Rect bar = rect_cut_top(body, 15);
    Rect room = rect_cut_top(body, 24);
    const Rect swatch = rect_cut_right(&bar, 42);
    canvas_box(frame->canvas, swatch, 0, never);
    canvas_outline(frame->canvas, swatch, 0, (Pen){1, frame->theme->line});
    canvas_text_fit(frame->canvas, rect_cut_right(&room, swatch.w),
                    (TextStyle){UI_SMALL, frame->theme->quiet, ALIGN_CENTRE}, "no flip");
    rect_cut_right(&bar, 8);
    room.w = bar.w;
    const Palette palette = palette_heat();
    palette_draw(frame->canvas, &palette, bar);
    if (!results) {
        return;
    }
    const Scale scale = scale_of(&results->plan);
    draw_tick(frame, bar, &room, scale, scale.latest);
    draw_tick(frame, bar, &room, scale, scale.soonest);
    for (int i = 0; i < 30; i++) {
        const int decade = i / COUNT_OF(factors);
        const double t =
            factors[i % COUNT_OF(factors)] * pow(10, floor(log10(scale.soonest)) + decade);
        if (t > scale.soonest && t < scale.latest) {
            draw_tick(frame, bar, &room, scale, t);
        }
    }
}
