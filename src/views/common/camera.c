#include "views/common/camera.h"

#include <cglm/affine2d.h>
#include <cglm/mat3.h>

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
    return (Camera){area, {view[2][0], view[2][1]}, view[0][0], zoom};
}

Point camera_point(const Camera *camera, double x, double y) {
    return point_moved(camera->pivot, x * camera->scale, -y * camera->scale);
}

Point camera_metres(const Camera *camera, Point point) {
    return (Point){(point.x - camera->pivot.x) / camera->scale,
                   (camera->pivot.y - point.y) / camera->scale};
}

Extent camera_frame(Ui *ui, Framing *framing, Extent needed, bool follow, uint64_t opened) {
    Extent *goal = &framing->goal;
    Extent *shown = &framing->shown;
    const bool fits = needed.left >= goal->left && needed.right <= goal->right &&
                      needed.bottom >= goal->bottom && needed.top <= goal->top;
    const bool small = needed.right - needed.left < 0.45 * (goal->right - goal->left);
    if (framing->opened != opened || goal->left == goal->right) {
        *framing = (Framing){needed, needed, opened};
    } else if (follow || ((!fits || small) && !ui->input.held)) {
        *goal = needed;
    }
    if (follow || !ui->input.held) {
        *shown =
            (Extent){ui_ease(ui, shown->left, goal->left), ui_ease(ui, shown->right, goal->right),
                     ui_ease(ui, shown->bottom, goal->bottom), ui_ease(ui, shown->top, goal->top)};
    }
    return *shown;
}
