#include "views/stage/stage.h"

#include "views/common/picked_link.h"
#include "views/stage/angle_marks.h"
#include "views/stage/cloud_layer.h"
#include "views/stage/drag.h"
#include "views/stage/drive_marks.h"
#include "views/stage/flight_marks.h"
#include "views/stage/ghosts.h"
#include "views/stage/kept_legend.h"
#include "views/stage/measured_figure.h"
#include "views/stage/notes_layout.h"
#include "views/stage/overlay.h"
#include "views/stage/placing.h"
#include "views/stage/stage_notes.h"
#include "views/stage/symbol_labels.h"
#include "views/stage/trail.h"
#include "views/stage/view_extent.h"
#include "views/systems/table.h"

// What the stage remembers between updates.
typedef struct {
    Framing framing;
    Placing placing;
    Drag drag;
    KeptChoice choice;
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

// An overlaid twin is an outline, which shows around A where they coincide.
static void draw_twin_outline(const Figure *figure) {
    const SystemView *view = system_view(figure->scene);
    const double zoom = fmax(0.75, figure->camera.zoom);
    const double margin = 4.2 * zoom;
    view->outline(figure, (Pen){2.4 * zoom, figure_color(figure)}, margin);
    const Grip last = view->grip(figure, figure_bodies(figure)->count - 1);
    if (last.radius >= 7) {
        const TextStyle style = {clamp(1.1 * last.radius, UI_SMALL, 18), figure_color(figure),
                                 ALIGN_CENTRE, WEIGHT_BOLD};
        canvas_text_draw(figure->canvas, last.at, style, "B");
    }
}

// With a ring around the body that the pointer is on.
static void draw_figure(const Figure *figure, const Drag *drag) {
    const SystemView *view = system_view(figure->scene);
    if (figure->lettered && figure->role == ROLE_B) {
        draw_twin_outline(figure);
    } else {
        view->draw(figure);
    }
    if (drag->on_body && drag->role == figure->role) {
        const Grip grip = view->grip(figure, drag->body);
        const double gap = figure->lettered ? 10 : 6;
        canvas_ring(figure->canvas, grip.at, grip.radius + gap, (Pen){1.6, figure_color(figure)});
    }
}

// Shows which link the panel sets, or the marks are about.
static void draw_picked_link(const Frame *frame, const Figure *figure) {
    const Scene *scene = figure->scene;
    if (picked_link_applies(scene) && !picked_link_is_all(scene) && !frame->status->clean) {
        const Grip grip = system_view(scene)->grip(figure, picked_link_body(scene));
        canvas_ring(figure->canvas, grip.at, grip.radius + 3, (Pen){1.3, figure->theme->text});
    }
}

static bool is_all_in_view(const Figure *figure) {
    for (int body = 0; body < figure_bodies(figure)->count; body++) {
        if (!rect_contains(figure->camera.area, figure_end(figure, body))) {
            return false;
        }
    }
    return true;
}

// The scale holds during a drag, so a pose that leaves a close view is shown whole in a corner.
static void draw_whole_pose(const Figure *figure) {
    const SystemView *view = system_view(figure->scene);
    Rect area = rect_inset(figure->camera.area, UI_GAP, UI_GAP);
    const double side = 0.4 * fmin(area.w, area.h);
    rect_cut_bottom(&area, STAGE_NOTES_LINE);
    area = rect_cut_right(&area, side);
    area = rect_cut_bottom(&area, side);
    Figure small = *figure;
    small.camera =
        camera_fit(area, view->extent(figure->scene, figure->run, figure->sample, figure->role));
    canvas_box(figure->canvas, area, UI_ROUND, figure->theme->card);
    view->backdrop(&small);
    view->draw(&small);
}

static bool has_whole_angles(const Scene *scene) {
    for (int body = 0; body < SCENE_BODIES; body++) {
        if (scene->theta[body] != round(scene->theta[body])) {
            return false;
        }
    }
    return true;
}

static void draw_turning(const Drag *drag, const Figure *figure, LabelSpace space) {
    space.bounds = figure->camera.area;
    angle_marks_draw_arcs(figure);
    angle_marks_draw_values(figure, &space, has_whole_angles(&drag->scene) ? 0 : 1);
    if (system_view(figure->scene)->close_up && !is_all_in_view(figure)) {
        draw_whole_pose(figure);
    }
}

// Those that the legend has `picked` out, or the others.
static void draw_ghosts(const Frame *frame, const Stage *stage, const Figure *figures,
                        bool picked) {
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *kept = &frame->kept->runs[i];
        if (kept_legend_picks(&stage->choice, kept) == picked) {
            ghosts_draw(frame, kept, figures, picked);
        }
    }
}

// Overlaid twins share one.
static Role pivot_count(const Frame *frame) {
    return (Role)(frame->scene->twin == TWIN_SIDE ? 2 : 1);
}

// What lies behind the pendulums. While a start is being set, there is no motion to show.
static void draw_behind(Frame *frame, const Stage *stage, const Figure *figures, Role count,
                        double notes_top) {
    for (Role role = 0; role < pivot_count(frame); role++) {
        system_view(frame->scene)->backdrop(&figures[role]);
    }
    if (!drag_is_turning(&stage->drag)) {
        const Figure carried = figure_on_pivot(figures[ROLE_A]);
        cloud_layer_draw(frame, &carried.camera,
                         notes_top + overlay_readouts_height(frame, carried.camera.area));
        for (int role = (int)count - 1; role >= 0 && !figures[role].bare; role--) {
            trail_draw(frame, &figures[role], stage->framing.shown);
        }
    }
    for (Role role = 0; role < pivot_count(frame); role++) {
        drive_marks_draw(&figures[role]);
    }
    draw_ghosts(frame, stage, figures, false);
    if (measured_figure_is_on_stage(frame) && !drag_is_turning(&stage->drag)) {
        measured_figure_draw_on_stage(frame, &figures[ROLE_A].camera);
    }
}

static void draw_ranges(const Frame *frame, const Stage *stage, const Figure *figures, Role count,
                        LabelSpace space) {
    for (Role role = 0; role < count; role++) {
        space.bounds = rect_inset(figures[role].camera.area, 2, 2);
        flight_marks_draw_landing(frame, &figures[role], &space);
    }
    for (int i = frame->kept->count - 1; i >= 0; i--) {
        const KeptRun *kept = &frame->kept->runs[i];
        ghosts_draw_ranges(frame, kept, figures, space, kept_legend_picks(&stage->choice, kept));
    }
}

// They keep clear of text alone, so as to stand still while the pendulum passes.
static void draw_drive_labels(const Frame *frame, const Figure *in_room, LabelSpace space) {
    space.first_shape = frame->canvas->shape_count;
    for (Role role = 0; role < pivot_count(frame); role++) {
        space.bounds = rect_inset(in_room[role].camera.area, 2, 2);
        drive_marks_draw_label(&in_room[role], &space);
    }
}

// From back to front, so B comes before A. The figures `in_room` stand where the pivot rests.
static void draw_layers(Frame *frame, Stage *stage, Rect rect, const Figure *in_room,
                        const KeptLegend *legend, StageMarks marks) {
    const Figure figures[MAX_SHOWN] = {figure_on_pivot(in_room[ROLE_A]),
                                       figure_on_pivot(in_room[ROLE_B])};
    const Drag *drag = &stage->drag;
    const Role count = run_shown_count(&frame->experiment->run);
    const double notes_top = stage_notes_names_height(frame) + legend->height;
    const size_t first_text = frame->canvas->shape_count;
    draw_behind(frame, stage, in_room, count, notes_top);
    const LabelSpace space = {.canvas = frame->canvas,
                              .theme = frame->theme,
                              .first_shape = frame->canvas->shape_count,
                              .first_text = first_text,
                              .bounds = rect};
    for (int role = (int)count - 1; role >= 0; role--) {
        draw_figure(&figures[role], drag);
    }
    draw_picked_link(frame, &figures[ROLE_A]);
    draw_ghosts(frame, stage, in_room, true);
    if (marks.draw) {
        marks.draw(&figures[ROLE_A], marks.context);
    }
    kept_legend_draw(legend, frame, &stage->choice);
    stage_notes_draw(frame, rect, figures);
    if (drag_is_turning(drag)) {
        draw_turning(drag, &figures[frame->scene->twin == TWIN_SIDE ? drag->role : ROLE_A], space);
    } else {
        overlay_draw(frame, figures, count, notes_top, space);
    }
    draw_ranges(frame, stage, figures, count, space);
    draw_drive_labels(frame, in_room, space);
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

// On the pivot as it is drawn, which during a drag is that of the dragged pose.
static Figure figure_for_pointer(Figure in_room, const Drag *drag) {
    Figure drawn = in_room;
    if (drag->moved) {
        drawn.run = &drag->run;
        drawn.sample = &drag->sample;
    }
    in_room.camera = figure_on_pivot(drawn).camera;
    return in_room;
}

static bool is_bare(const Frame *frame) {
    return frame->status->clean && symbol_labels_are_shown(frame->scene);
}

static Extent needed_extent(const Frame *frame) {
    const Experiment *experiment = frame->experiment;
    const Scene *scene = &experiment->scene;
    if (is_bare(frame) && !frame->status->playing) {
        return ghosts_extent(frame,
                             view_extent_of_pose(scene, &experiment->run, &experiment->shown));
    }
    return ghosts_extent(frame, view_extent(scene, &experiment->run, &experiment->shown));
}

void stage_draw(Frame *frame, Rect rect) {
    stage_draw_marked(frame, rect, (StageMarks){0});
}

void stage_draw_marked(Frame *frame, Rect rect, StageMarks marks) {
    Stage *stage = ui_memory(frame->ui, ui_id("stage", 0), sizeof *stage, NULL);
    const Experiment *experiment = frame->experiment;
    const Role count = run_shown_count(&experiment->run);
    const Rect outer = canvas_clip(frame->canvas, rect);
    const bool follow = system_view(&experiment->scene)->view_follows;
    const Extent extent = camera_frame(frame->ui, &stage->framing, needed_extent(frame), follow,
                                       frame->status->opened);

    Rect areas[MAX_SHOWN];
    KeptLegend legend;
    divide_stage(frame, rect, areas);
    const NotesRoom room = {.stage = rect,
                            .area = areas[ROLE_A],
                            .extent = stage->framing.goal,
                            .bare = is_bare(frame)};
    const Notes notes = notes_layout_choose(&legend, frame, &stage->choice, room);
    placing_update(&stage->placing, frame, room.area, room.extent, &notes);
    Figure figures[MAX_SHOWN];
    for (int role = 0; role < MAX_SHOWN; role++) {
        figures[role] =
            (Figure){.canvas = frame->canvas,
                     .theme = frame->theme,
                     .camera = placing_camera(&stage->placing, frame, areas[role], extent),
                     .scene = frame->scene,
                     .run = &experiment->run,
                     .sample = &experiment->shown,
                     .role = (Role)role,
                     .lettered = frame->scene->twin == TWIN_OVERLAY,
                     .bare = is_bare(frame)};
    }
    frame->camera = figures[ROLE_A].camera;

    const Figure pointed[MAX_SHOWN] = {figure_for_pointer(figures[ROLE_A], &stage->drag),
                                       figure_for_pointer(figures[ROLE_B], &stage->drag)};
    drag_update(&stage->drag, frame, pointed, count);
    if (stage->drag.moved) {
        show_drag(frame, &stage->drag, figures, count);
    }
    draw_layers(frame, stage, rect, figures, &legend, marks);
    canvas_unclip(frame->canvas, outer);
}
