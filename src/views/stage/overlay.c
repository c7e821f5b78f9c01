#include "views/stage/overlay.h"

#include "views/stage/angle_marks.h"
#include "views/stage/arrows.h"
#include "views/stage/stage_notes.h"
#include "views/stage/virtual_work.h"
#include "views/systems/table.h"

enum { READOUT_GAP = 6 }; // layout units below each table

// From the top of the stage to where the read-outs begin.
static double readouts_top(const Scene *scene) {
    return stage_notes_names_height(scene) + 2;
}

static bool has_mute_button(const Frame *frame) {
    const SystemType *system = frame->experiment->run.pendulums[ROLE_A].system;
    return system->strikes && frame->status->mode != MODE_PICTURE;
}

// The read-outs that do not depend on `show` or on the pointer.
static void add_system_readouts(Readout *readout, const Figure *figure) {
    const SystemView *view = system_view(figure->scene);
    if (view->add_readouts) {
        view->add_readouts(readout, figure);
    }
    // Shows that the gyroscopic coupling does no work.
    const Pendulum *twins = figure->run->pendulums;
    if (twins[ROLE_A].bodies.gyro != 0 || twins[ROLE_B].bodies.gyro != 0) {
        const Energy energy = figure_readings(figure)->energy;
        readout_add_number(readout, "Energy", energy.kinetic + energy.potential,
                           figure->run->energy_scale, " J");
    }
}

static void draw_warning(Frame *frame, Rect *column, Text warning) {
    if (warning.s[0] == '\0') {
        return;
    }
    rect_cut_top(column, 4);
    const Rect room = {column->x, column->y, fmin(column->w, 340), column->h};
    const TextStyle style = {UI_SMALL + 1, frame->theme->bad};
    rect_cut_top(column, canvas_text_paragraph(frame->canvas, room, style, warning.s));
}

static void draw_mute_button(Frame *frame, Rect *column) {
    Rect row = rect_cut_top(column, UI_CONTROL - 4);
    frame_button(frame, rect_cut_left(&row, ui_button_width(frame->ui, "Sound off")), ACTION_MUTE,
                 (ButtonSpec){.label = frame->status->muted ? "Sound off" : "Sound on"});
}

// Takes the figure's read-outs off the top of `column`.
static void draw_over_figure(Frame *frame, const Figure *figure, Rect *column) {
    const Scene *scene = frame->scene;
    const SystemView *view = system_view(scene);
    // Twins that share a pivot would bury each other's marks.
    const bool has_marks = figure->role == ROLE_A || scene->twin == TWIN_SIDE;
    Readout readout = {.count = 0};

    if (word_list_has(scene->show, SHOW_FORCES)) {
        arrows_draw_forces(figure, &readout);
    }
    if (word_list_has(scene->show, SHOW_VELOCITIES)) {
        arrows_draw_velocities(frame, figure);
    }
    if (has_marks && word_list_has(scene->show, SHOW_ANGLES)) {
        angle_marks_draw(figure, 0);
    }
    add_system_readouts(&readout, figure);
    if (has_marks) {
        virtual_work_draw(frame, figure, &readout);
    }
    readout_draw(frame, column, &readout,
                 scene->twin == TWIN_OVERLAY ? figure_color(figure) : frame->theme->text);
    if (view->warning) {
        draw_warning(frame, column, view->warning(figure));
    }
    rect_cut_top(column, READOUT_GAP);
}

// The part of a figure's area that the stage's notes leave free.
static Rect free_column(const Scene *scene, const Figure *figure) {
    Rect column = rect_inset(figure->camera.area, UI_GAP, 6);
    rect_cut_top(&column, readouts_top(scene));
    // On a narrow stage, the time at which twins part stands above the scale.
    const int notes = scene->twin != TWIN_OFF && column.w < 400 ? 2 : 1;
    rect_cut_bottom(&column, notes * STAGE_NOTES_LINE + 6);
    return column;
}

void overlay_draw(Frame *frame, const Figure *figures, Role count) {
    Rect column = free_column(frame->scene, &figures[ROLE_A]);
    Rect under_a = column; // what the read-outs leave of A's column
    for (Role role = 0; role < count; role++) {
        const Figure *figure = &figures[role];
        if (frame->scene->twin == TWIN_SIDE) {
            column = free_column(frame->scene, figure);
        }
        const Rect outer = canvas_clip(frame->canvas, figure->camera.area);
        draw_over_figure(frame, figure, &column);
        canvas_unclip(frame->canvas, outer);
        if (role + 1 == count && has_mute_button(frame)) {
            draw_mute_button(frame, &column);
        }
        if (role == ROLE_A || frame->scene->twin != TWIN_SIDE) {
            under_a = column;
        }
    }
    arrows_draw_scales(frame, &figures[ROLE_A], under_a);
}

// The height of one pendulum's lasting read-outs; 0 if there are none.
static double readout_height(const Experiment *experiment, Role role) {
    enum { FORCE_ROWS = 3 }; // the room kept for the key to the force arrows
    const Figure figure = {.scene = &experiment->scene,
                           .run = &experiment->run,
                           .sample = &experiment->shown,
                           .role = role};
    Readout readout = {.count = 0};
    add_system_readouts(&readout, &figure);
    int rows = readout.count;
    if (word_list_has(experiment->scene.show, SHOW_FORCES)) {
        rows += FORCE_ROWS;
    }
    return rows > 0 ? rows * READOUT_LINE + READOUT_GAP : 0;
}

// From the top of the stage to where the lasting read-outs end; 0 if there are none.
static double readouts_bottom(const Frame *frame) {
    const Experiment *experiment = frame->experiment;
    const bool stacked = experiment->scene.twin == TWIN_OVERLAY;
    double height = 0;
    for (Role role = 0; role < run_shown_count(&experiment->run); role++) {
        const double own = readout_height(experiment, role);
        height = stacked ? height + own : fmax(height, own);
    }
    if (height == 0) {
        return 0;
    }
    return readouts_top(&experiment->scene) + height + (has_mute_button(frame) ? UI_CONTROL : 0);
}

// Clear of the notes at the foot of a small stage, and of the read-outs if that leaves enough.
static Camera compact_following_camera(const Frame *frame, Rect area, Extent extent) {
    Rect room = area;
    rect_cut_bottom(&room, STAGE_NOTES_LINE + UI_GAP);
    const double readouts = readouts_bottom(frame);
    if (readouts > 0 && room.w - READOUT_WIDTH > 1.5 * (room.h - readouts)) {
        rect_cut_left(&room, UI_GAP + READOUT_WIDTH);
    } else if (readouts < 0.6 * room.h) {
        rect_cut_top(&room, readouts);
    }
    Camera camera = camera_fit(room, extent);
    camera.area = area;
    return camera;
}

Camera overlay_camera(const Frame *frame, Rect area, Extent extent) {
    const Camera whole = camera_fit(area, extent);
    // A view that keeps changing would jump from one placing to another.
    if (system_view(frame->scene)->view_follows) {
        return frame->ui->compact ? compact_following_camera(frame, area, extent) : whole;
    }
    const double height = readouts_bottom(frame);
    const Point corner = {area.x + UI_GAP + READOUT_WIDTH, area.y + height};
    const Point nearest = {fmin(corner.x, whole.pivot.x), fmin(corner.y, whole.pivot.y)};
    if (height == 0 || point_distance(nearest, whole.pivot) > 0.95 * extent.right * whole.scale) {
        return whole;
    }

    // Beside the read-outs or below them, unless either would leave the pendulum too small.
    Rect right_part = area;
    Rect lower_part = area;
    rect_cut_left(&right_part, UI_GAP + READOUT_WIDTH);
    rect_cut_top(&lower_part, height);
    const Camera beside = camera_fit(right_part, extent);
    const Camera below = camera_fit(lower_part, extent);
    Camera camera = below.scale > beside.scale ? below : beside;
    camera.area = area;
    const double least_share = frame->ui->compact ? 0.4 : 0.5;
    return camera.scale > least_share * whole.scale ? camera : whole;
}
