#include "views/stage/stage.h"

#include "views/stage/angle_marks.h"
#include "views/stage/cloud_layer.h"
#include "views/stage/drag.h"
#include "views/stage/overlay.h"
#include "views/stage/stage_notes.h"
#include "views/stage/trail.h"
#include "views/stage/view_extent.h"
#include "views/systems/table.h"

// What the stage remembers between updates.
typedef struct {
    Framing framing;
    Drag drag;
} Stage;

// Twins side by side each get half of the longer side, with a line between them.
static void divide_stage(Frame *frame, Rect rect, Rect areas[MAX_SHOWN]) {
    areas[ROLE_A] = rect;
    areas[ROLE_B] = rect;
    if (frame->scene->twin != TWIN_SIDE) {
        return;
    }
    if (rect.w >= rect.h) {
        areas[ROLE_A] = rect_cut_left(&areas[ROLE_B], rect.w / 2);
        const Rect b = rect_inset(areas[ROLE_B], 0, UI_PAD);
        canvas_rule(frame->canvas, (Point){b.x, b.y}, (Point){b.x, b.y + b.h}, frame->theme->line);
    } else {
        areas[ROLE_A] = rect_cut_top(&areas[ROLE_B], rect.h / 2);
        const Rect b = rect_inset(areas[ROLE_B], UI_PAD, 0);
        canvas_rule(frame->canvas, (Point){b.x, b.y}, (Point){b.x + b.w, b.y}, frame->theme->line);
    }
}

static Camera camera_for(const Frame *frame, Rect area, Extent extent) {
    Camera camera = overlay_camera(frame, area, extent);
    if (frame->ui->compact) {
        // A small stage has larger bobs for its size, as far as its margin allows.
        camera.zoom = clamp(0.85, camera.zoom, 1.4 * camera.zoom);
    }
    return camera;
}

// With a ring around the body that the pointer is on.
static void draw_figure(const Figure *figure, const Drag *drag) {
    const SystemView *view = system_view(figure->scene);
    view->draw(figure);
    if (drag->on_body && drag->role == figure->role) {
        const Grip grip = view->grip(figure, drag->body);
        canvas_ring(figure->canvas, grip.at, grip.radius + 6, (Pen){1.6, figure_color(figure)});
    }
}

static bool has_whole_angles(const Scene *scene) {
    for (int body = 0; body < SCENE_BODIES; body++) {
        if (scene->theta[body] != round(scene->theta[body])) {
            return false;
        }
    }
    return true;
}

// From back to front, so B comes before A. While a start is being set, there is no motion to show.
static void draw_layers(Frame *frame, const Drag *drag, const Figure *figures, Role count,
                        Extent extent) {
    const bool side_by_side = frame->scene->twin == TWIN_SIDE;
    for (Role role = 0; role < count; role++) {
        if (role == ROLE_A || side_by_side) {
            system_view(frame->scene)->backdrop(&figures[role]);
        }
    }
    if (!drag_is_turning(drag)) {
        cloud_layer_draw(frame, &figures[ROLE_A].camera);
        for (int role = (int)count - 1; role >= 0; role--) {
            trail_draw(frame, &figures[role], extent);
        }
    }
    for (int role = (int)count - 1; role >= 0; role--) {
        draw_figure(&figures[role], drag);
    }
    if (drag_is_turning(drag)) {
        const int decimals = has_whole_angles(&drag->scene) ? 0 : 1;
        angle_marks_draw(&figures[side_by_side ? drag->role : ROLE_A], decimals);
    } else {
        overlay_draw(frame, figures, count);
    }
}

// Shows what the drag would make of the scene, here and in the views that are drawn later.
static void show_drag(Frame *frame, const Drag *drag, Figure *figures, Role count) {
    frame->scene = &drag->scene;
    for (Role role = 0; role < count; role++) {
        figures[role].scene = &drag->scene;
        figures[role].run = &drag->run;
        figures[role].sample = &drag->sample;
    }
}

void stage_draw(Frame *frame, Rect rect) {
    Stage *stage = ui_memory(frame->ui, ui_id("stage", 0), sizeof *stage, NULL);
    const Experiment *experiment = frame->experiment;
    const Role count = run_shown_count(&experiment->run);
    const Rect outer = canvas_clip(frame->canvas, rect);
    const Extent needed = view_extent(&experiment->scene, &experiment->run, &experiment->shown);
    const bool follow = system_view(&experiment->scene)->view_follows;
    const Extent extent =
        camera_frame(frame->ui, &stage->framing, needed, follow, frame->status->opened);

    Rect areas[MAX_SHOWN];
    Figure figures[MAX_SHOWN];
    divide_stage(frame, rect, areas);
    for (int role = 0; role < MAX_SHOWN; role++) {
        figures[role] = (Figure){.canvas = frame->canvas,
                                 .theme = frame->theme,
                                 .camera = camera_for(frame, areas[role], extent),
                                 .scene = frame->scene,
                                 .run = &experiment->run,
                                 .sample = &experiment->shown,
                                 .role = (Role)role,
                                 .lettered = frame->scene->twin == TWIN_OVERLAY};
    }
    frame->camera = figures[ROLE_A].camera;

    drag_update(&stage->drag, frame, figures, count);
    if (stage->drag.moved) {
        show_drag(frame, &stage->drag, figures, count);
    }
    draw_layers(frame, &stage->drag, figures, count, extent);
    stage_notes_draw(frame, rect, figures);
    canvas_unclip(frame->canvas, outer);
}
