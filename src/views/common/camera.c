#include "views/common/camera.h"

#include <cglm/affine2d.h>
#include <cglm/mat3.h>

Extent camera_joined(Extent a, Extent b) {
    return (Extent){.left = fmin(a.left, b.left),
                    .right = fmax(a.right, b.right),
                    .bottom = fmin(a.bottom, b.bottom),
                    .top = fmax(a.top, b.top)};
}

Camera camera_fit(Rect area, Extent extent) {
    const double zoom = clamp(fmin(area.w, area.h) / 410, 0.3, 1.3);
    const Rect room = rect_inset(area, 19 * zoom, 19 * zoom);
    const double scale = fmax(
        1e-6, fmin(room.w / (extent.right - extent.left), room.h / (extent.top - extent.bottom)));

    // From the world to the canvas: the extent's middle goes to the area's, and y turns over.
    mat3 view = GLM_MAT3_IDENTITY_INIT;
    glm_translate2d(view, (vec2){(float)rect_centre(area).x, (float)rect_centre(area).y});
    glm_scale2d(view, (vec2){(float)scale, (float)-scale});
    glm_translate2d(view, (vec2){(float)(extent.left + extent.right) / -2,
                                 (float)(extent.bottom + extent.top) / -2});
    return (Camera){
        .area = area, .pivot = {view[2][0], view[2][1]}, .scale = view[0][0], .zoom = zoom};
}

Point camera_point(const Camera *camera, double x, double y) {
    return point_moved(camera->pivot, x * camera->scale, -y * camera->scale);
}

Point camera_metres(const Camera *camera, Point point) {
    return (Point){(point.x - camera->pivot.x) / camera->scale,
                   (camera->pivot.y - point.y) / camera->scale};
}

static bool contains(Extent outer, Extent inner) {
    return inner.left >= outer.left && inner.right <= outer.right && inner.bottom >= outer.bottom &&
           inner.top <= outer.top;
}

static bool still_suits(Extent goal, Extent needed) {
    const bool too_small = needed.right - needed.left < 0.45 * (goal.right - goal.left) ||
                           needed.top - needed.bottom < 0.45 * (goal.top - goal.bottom);
    return contains(goal, needed) && !too_small;
}

static Extent eased(Ui *ui, Extent from, Extent to) {
    return (Extent){.left = ui_ease(ui, from.left, to.left),
                    .right = ui_ease(ui, from.right, to.right),
                    .bottom = ui_ease(ui, from.bottom, to.bottom),
                    .top = ui_ease(ui, from.top, to.top)};
}

Extent camera_frame(Ui *ui, Framing *framing, Extent needed, bool follow, uint64_t opened) {
    const bool unset = framing->goal.left == framing->goal.right;
    if (unset || framing->opened != opened) {
        *framing = (Framing){.goal = needed, .shown = needed, .opened = opened};
    }
    if (ui->input.held && !follow) {
        return framing->shown;
    }
    if (follow || !still_suits(framing->goal, needed)) {
        framing->goal = needed;
    }
    framing->shown = eased(ui, framing->shown, framing->goal);
    return framing->shown;
}
