#include "views/stage/overlay.h"

#include "sim/mechanics/throw.h"
#include "views/stage/angle_marks.h"
#include "views/stage/arrows.h"
#include "views/stage/virtual_work.h"
#include "views/systems/sketch.h"

enum { NOTE_LINE = 22 }; // of the stage's own notes, which have the first rows and the last

static double names_height(TwinMode twin) {
    return NOTE_LINE * (twin == TWIN_OVERLAY ? 2 : twin == TWIN_SIDE) + 2;
}

static void draw_warning(Frame *frame, const Figure *figure, Rect *column) {
    const Pendulum *p = sketch_pendulum(figure);
    const Text warning =
        throw_warning(p, sketch_motion(figure),
                      figure->sample->moment.t > throw_patience(p) ? throw_patience(p) : 0);
    if (*warning.s) {
        rect_cut_top(column, 4);
        const Rect room = {column->x, column->y, fmin(column->w, 340), column->h};
        rect_cut_top(column, canvas_text_paragraph(frame->canvas, room,
                                                   (TextStyle){UI_SMALL + 1, frame->theme->bad},
                                                   warning.s));
    }
}

static void draw_mute(Frame *frame, Rect *column) {
    Rect row = rect_cut_top(column, UI_CONTROL - 4);
    frame_button(frame, rect_cut_left(&row, ui_button_width(frame->ui, "Sound off")), ACTION_MUTE,
                 (ButtonSpec){frame->status->muted ? "Sound off" : "Sound on"});
}

static void draw_over(Frame *frame, const Figure *figure, Rect *column) {
    const Scene *scene = frame->scene;
    // Twins that share a pivot would bury each other's marks.
    const bool marked = figure->role == ROLE_A || scene->twin == TWIN_SIDE;
    Readout readout = {.count = 0};

    if (word_list_has(scene->show, SHOW_FORCES)) {
        arrows_draw_forces(figure, &readout);
    }
    if (word_list_has(scene->show, SHOW_VELOCITIES)) {
        arrows_draw_velocities(frame, figure);
    }
    if (marked && word_list_has(scene->show, SHOW_ANGLES)) {
        angle_marks_draw(figure, 0);
    }
    readout_add_system(&readout, figure);
    if (marked) {
        virtual_work_draw(frame, figure, &readout);
    }
    readout_draw(frame, column, &readout,
                 scene->twin == TWIN_OVERLAY ? sketch_color(figure) : frame->theme->text);
    if (scene->system == SYSTEM_TREBUCHET) {
        draw_warning(frame, figure, column);
    }
    rect_cut_top(column, 6);
}

void overlay_draw(Frame *frame, const Figure *figures, Role count) {
    const TwinMode twin = frame->scene->twin;
    Rect column = {0};
    for (Role role = 0; role < count; role++) {
        const Figure *figure = &figures[role];
        if (role == ROLE_A || twin == TWIN_SIDE) {
            column = rect_inset(figure->camera.area, UI_GAP, 6);
            rect_cut_top(&column, names_height(twin));
            rect_cut_bottom(&column, NOTE_LINE + 6);
            if (role == ROLE_A) {
                arrows_draw_scales(frame, figure, column);
            }
        }
        const Rect outer = canvas_clip(frame->canvas, figure->camera.area);
        draw_over(frame, figure, &column);
        canvas_unclip(frame->canvas, outer);
    }
    if (frame->scene->system == SYSTEM_BELL && frame->status->mode != MODE_PICTURE) {
        draw_mute(frame, &column);
    }
}

// Of the read-outs that are always there, from the top of the stage; 0 if there are none.
static double readouts_height(const Frame *frame) {
    const Experiment *experiment = frame->experiment;
    const Scene *scene = &experiment->scene;
    double height = 0;
    for (Role role = 0; role < frame_roles(frame); role++) {
        Readout readout = {.count = word_list_has(scene->show, SHOW_FORCES) ? 3 : 0};
        readout_add_system(&readout, &(Figure){.scene = scene,
                                               .run = &experiment->run,
                                               .sample = &experiment->shown,
                                               .role = role});
        const double own = readout.count ? readout.count * READOUT_LINE + 6 : 0;
        height = scene->twin == TWIN_OVERLAY ? height + own : fmax(height, own);
    }
    const bool mute = scene->system == SYSTEM_BELL && frame->status->mode != MODE_PICTURE;
    return height > 0 ? names_height(scene->twin) + height + UI_CONTROL * mute : 0;
}

Camera overlay_camera(const Frame *frame, Rect area, Extent extent) {
    const Camera whole = camera_fit(area, extent);
    const double height = readouts_height(frame);
    const Point corner = {area.x + UI_GAP + READOUT_WIDTH, area.y + height};
    const Point nearest = {fmin(corner.x, whole.pivot.x), fmin(corner.y, whole.pivot.y)};
    // A trebuchet's view keeps changing, and would jump from one choice to the other.
    if (height == 0 || frame->scene->system == SYSTEM_TREBUCHET ||
        point_distance(nearest, whole.pivot) > 0.95 * extent.right * whole.scale) {
        return whole;
    }
    Rect beside = area;
    Rect below = area;
    rect_cut_left(&beside, UI_GAP + READOUT_WIDTH);
    rect_cut_top(&below, height);
    const Camera options[] = {camera_fit(beside, extent), camera_fit(below, extent)};
    Camera camera = options[options[1].scale > options[0].scale];
    camera.area = area;
    return camera.scale > 0.5 * whole.scale ? camera : whole;
}
