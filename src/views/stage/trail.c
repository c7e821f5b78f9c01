#include "views/stage/trail.h"

#include "views/common/curve.h"

static const double head_s = 4; // the newest part is a tapering stroke; the rest is accumulated

typedef struct {
    const Figure *figure;
    Color color;
    double length; // s
    double faint;  // opacity behind the head; the longer the trail, the more it overlaps itself
} Trail;

static Point locate(const void *context, const Sample *from, const Sample *to, double fraction) {
    const Figure *figure = ((const Trail *)context)->figure;
    const Pose *a = &from->readings[figure->role].pose;
    const Pose *b = &to->readings[figure->role].pose;
    const double span = to->moment.t - from->moment.t;
    return camera_point(&figure->camera,
                        cubic_between(a->x2, a->vx2, b->x2, b->vx2, span, fraction).value,
                        cubic_between(a->y2, a->vy2, b->y2, b->vy2, span, fraction).value);
}

static Pen pen_at(const void *context, double age) {
    const Trail *trail = context;
    const double life = clamp(1 - age / trail->length, 0, 1);
    const double head = clamp(1 - age / fmin(trail->length, head_s), 0, 1);
    return (Pen){1 + 2.2 * head * trail->figure->camera.zoom,
                 color_faded(trail->color, life * lerp(trail->faint, 1, head))};
}

void trail_draw(Frame *frame, const Figure *figure, Extent extent) {
    const Camera *camera = &figure->camera;
    const double length = frame->scene->trail;
    const double now = figure->sample->moment.t;
    const double oldest = fmax(now - length, frame->experiment->trails_from);
    const Trail trail = {figure, frame_color(frame, figure->role), length,
                         clamp(3.5 / sqrt(length + 1), 0.14, 0.6)};

    const Point corner = camera_point(camera, extent.left, extent.top);
    const Rect reach = {corner.x, corner.y, (extent.right - extent.left) * camera->scale,
                        (extent.top - extent.bottom) * camera->scale};
    Rect area = rect_overlap(camera->area, rect_inset(reach, -3, -3));
    const double scale = frame->canvas->scale;
    area.x = round(area.x * scale) / scale;
    area.y = round(area.y * scale) / scale;

    Curve trace = {area,           .locate = locate,  .pen = pen_at, .context = &trail,
                   .from = oldest, .to = now - head_s};
    curve_accumulate(frame, ui_id("trail", (int)figure->role), &trace,
                     camera->scale + camera->pivot.x + 1e3 * length, true);
    trace.area = camera->area;
    trace.from = fmax(oldest, now - head_s);
    trace.to = now;
    curve_draw(frame, &trace);
}
