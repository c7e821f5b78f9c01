#include "views/stage/trail.h"

#include "views/common/curve_image.h"

static const double head_s = 4; // the newest part is a tapering stroke; the rest is an image

enum { PLACE_X, PLACE_Y, VELOCITY_X, VELOCITY_Y }; // in the room, in m and m/s

typedef struct {
    const Camera *camera;
    Color color;
    Dash dash;
    double length;       // s
    double head_length;  // s
    double tail_opacity; // the longer the trail, the more it overlaps itself
} Trail;

static void measure(const SeriesPoint *point, int choice, double *values) {
    (void)choice;
    Pose pose;
    pendulum_pose(point->pendulum, &point->motion, point->t, &pose);
    const int last = point->pendulum->bodies.count - 1;
    const Planar pivot = drive_pivot(&point->pendulum->drive, point->t);
    const Planar pivot_velocity = drive_pivot_velocity(&point->pendulum->drive, point->t);
    values[PLACE_X] = pivot.x + pose.place[last].x;
    values[PLACE_Y] = pivot.y + pose.place[last].y;
    values[VELOCITY_X] = pivot_velocity.x + pose.velocity[last].x;
    values[VELOCITY_Y] = pivot_velocity.y + pose.velocity[last].y;
}

static Point locate(const void *context, const MeasuredPoint *from, const MeasuredPoint *to,
                    double fraction) {
    const Trail *trail = context;
    const double *a = from->values;
    const double *b = to->values;
    const double span = to->t - from->t;
    const Cubic x =
        cubic_between(a[PLACE_X], a[VELOCITY_X], b[PLACE_X], b[VELOCITY_X], span, fraction);
    const Cubic y =
        cubic_between(a[PLACE_Y], a[VELOCITY_Y], b[PLACE_Y], b[VELOCITY_Y], span, fraction);
    return camera_point(trail->camera, x.value, y.value);
}

static Pen pen_at(const void *context, double age) {
    const Trail *trail = context;
    const double life = clamp(1 - age / trail->length, 0, 1);
    const double head = clamp(1 - age / trail->head_length, 0, 1);
    return (Pen){1 + 2.2 * head * trail->camera->zoom,
                 color_faded(trail->color, life * lerp(trail->tail_opacity, 1, head)), trail->dash};
}

// The part of the stage that the trail can reach, with its corner on a whole pixel.
static Rect image_area(const Camera *camera, Extent extent, double scale) {
    const Point corner = camera_point(camera, extent.left, extent.top);
    const Rect reach = {corner.x, corner.y, (extent.right - extent.left) * camera->scale,
                        (extent.top - extent.bottom) * camera->scale};
    Rect area = rect_overlap(camera->area, rect_inset(reach, -3, -3));
    area.x = round(area.x * scale) / scale;
    area.y = round(area.y * scale) / scale;
    return area;
}

void trail_draw(Frame *frame, const Figure *figure, Extent extent) {
    const Experiment *experiment = frame->experiment;
    const Camera *camera = &figure->camera;
    const SeriesPoint shown = experiment_shown_point(experiment, figure->role);
    const double length = frame->scene->trail;
    const double now = figure->sample->moment.t;
    const double oldest = fmax(now - length, experiment->trails_from);
    const Trail trail = {.camera = camera,
                         .color = frame_color(frame, figure->role),
                         .dash = frame->theme->patterned && figure->role == ROLE_B ? DASH_SHORT
                                                                                   : DASH_NONE,
                         .length = length,
                         .head_length = fmin(length, head_s),
                         .tail_opacity = clamp(3.5 / sqrt(length + 1), 0.14, 0.6)};
    const MeasureSpec spec = {.series = &experiment->history.series[figure->role],
                              .revision = experiment->revisions,
                              .measure = measure};
    const UiId points_id = ui_id("trail points", (int)figure->role);

    const Curve tail = {.points = measured_series_get(frame->ui, points_id, spec),
                        .last = &shown,
                        .from = oldest,
                        .to = now - head_s,
                        .now = shown.t,
                        .area = image_area(camera, extent, frame->canvas->scale),
                        .locate = locate,
                        .pen = pen_at,
                        .context = &trail};
    const double view = camera->scale + camera->pivot.x + 1e3 * length;
    curve_image_draw(frame->ui, ui_id("trail", (int)figure->role), &tail, view, true);

    Curve head = tail;
    head.area = camera->area;
    head.from = fmax(oldest, now - head_s);
    head.to = now;
    curve_draw(frame->canvas, &head);
}
