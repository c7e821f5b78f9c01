#include "views/stage/stage.h"

#include "views/stage/angle_marks.h"
#include "views/stage/cloud_layer.h"
#include "views/stage/drag.h"
#include "views/stage/overlay.h"
#include "views/stage/stage_notes.h"
#include "views/stage/trail.h"

typedef struct {
    Framing framing;
    Drag drag;
} Stage;

// Twins part the longer side of the stage between them.
static void share_out(Frame *frame, Rect rect, Rect areas[ROLE_SHOWN]) {
    areas[ROLE_A] = areas[ROLE_B] = rect;
    if (frame->scene->twin != TWIN_SIDE) {
        return;
    }
    const bool wide = rect.w >= rect.h;
    areas[ROLE_A] =
        wide ? rect_cut_left(&areas[ROLE_B], rect.w / 2) : rect_cut_top(&areas[ROLE_B], rect.h / 2);
    const Rect b = rect_inset(areas[ROLE_B], wide ? 0 : UI_PAD, wide ? UI_PAD : 0);
    canvas_rule(frame->canvas, (Point){b.x, b.y},
                (Point){b.x + (wide ? 0 : b.w), b.y + (wide ? b.h : 0)}, frame->theme->line);
}

static void draw_figures(Frame *frame, const Drag *drag, const Figure *figures, Role count,
                         Extent extent) {
    const bool posing = drag->moved && drag->button == BUTTON_LEFT;
    for (Role role = 0; role < count; role++) {
        if (role == ROLE_A || frame->scene->twin == TWIN_SIDE) {
            figure_backdrop(&figures[role]);
        }
    }
    if (!posing) {
        cloud_layer_draw(frame, &figures[ROLE_A].camera);
    }
    // B first, so that A is on top.
    for (Role role = count; role-- > 0 && !posing;) {
        trail_draw(frame, &figures[role], extent);
    }
    for (Role role = count; role-- > 0;) {
        figure_draw(&figures[role]);
    }
    if (posing) {
        const bool whole = drag->scene.theta1 == round(drag->scene.theta1) &&
                           drag->scene.theta2 == round(drag->scene.theta2);
        angle_marks_draw(&figures[frame->scene->twin == TWIN_SIDE ? drag->role : ROLE_A],
                         whole ? 0 : 1);
    } else {
        overlay_draw(frame, figures, count);
    }
}

void stage_draw(Frame *frame, Rect rect) {
    Stage *stage = ui_memory(frame->ui, ui_id("stage", 0), sizeof *stage, NULL);
    const Experiment *experiment = frame->experiment;
    const Role count = frame_roles(frame);
    const Rect outer = canvas_clip(frame->canvas, rect);
    bool follow = false;
    const Extent needed =
        figure_close_up(&experiment->scene, &experiment->run,
                        figure_extent(&experiment->run, &experiment->shown, &follow));
    const Extent extent =
        camera_frame(frame->ui, &stage->framing, needed, follow, frame->status->opened);

    Rect areas[ROLE_SHOWN];
    Figure figures[ROLE_SHOWN];
    share_out(frame, rect, areas);
    for (Role role = 0; role < ROLE_SHOWN; role++) {
        figures[role] = (Figure){frame->canvas,
                                 frame->theme,
                                 overlay_camera(frame, areas[role], extent),
                                 frame->scene,
                                 &experiment->run,
                                 &experiment->shown,
                                 role,
                                 frame->scene->twin == TWIN_OVERLAY};
    }
    frame->camera = figures[ROLE_A].camera;

    Drag *drag = &stage->drag;
    drag_update(drag, frame, figures, count);
    frame->scene = drag->moved ? &drag->scene : frame->scene;
    for (Role role = 0; role < count; role++) {
        figures[role].lit = drag->role == role ? drag->joint : JOINT_NONE;
        if (drag->moved) {
            figures[role].scene = &drag->scene;
            figures[role].run = &drag->run;
            figures[role].sample = &drag->sample;
        }
    }
    draw_figures(frame, drag, figures, count, extent);
    stage_notes_draw(frame, rect, figures);
    canvas_unclip(frame->canvas, outer);
}
