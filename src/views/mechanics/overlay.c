#include "views/mechanics/overlay.h"

#include "sim/mechanics/throw.h"
#include "views/angle_marks.h"
#include "views/mechanics/arrows.h"
#include "views/mechanics/sketch.h"
#include "views/mechanics/virtual_work.h"

enum { NOTE_LINE = 22 }; // of the stage's own notes, which have the first rows and the last

static void draw_warning(Frame *frame, const Figure *figure, Rect *column) {
    const Pendulum *p = sketch_pendulum(figure);
    const Text warning =
        throw_warning(p, sketch_motion(figure), figure->sample->moment.t > throw_patience(p));
    if (*warning.s) {
        rect_cut_top(column, 4);
        const Rect room = {column->x, column->y, fmin(column->w, 260), column->h};
        rect_cut_top(column, type_paragraph(frame->canvas, room,
                                            (Type){UI_SMALL + 1, frame->theme->bad}, warning.s));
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
    if (marked && word_list_has(scene->show, SHOW_ANGLES)) {
        angle_marks_draw(figure, 0);
    }
    if (word_list_has(scene->show, SHOW_FORCES)) {
        arrows_draw_forces(figure, &readout);
    }
    if (word_list_has(scene->show, SHOW_VELOCITIES)) {
        arrows_draw_velocities(frame, figure);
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
            rect_cut_top(&column, NOTE_LINE * (twin == TWIN_OVERLAY ? 2 : twin == TWIN_SIDE) + 2);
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
