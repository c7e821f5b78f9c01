#include "views/stage/virtual_work.h"

#include "base/number.h"
#include "scene/hide.h"
#include "views/common/picked_link.h"
#include "views/common/wording.h"
#include "views/stage/arrows.h"
#include "views/stage/stage_notes.h"

// A joint has the number of the body that hangs from it.
enum { NO_JOINT = -1 };

// In layout units, within which the pointer is on a joint.
static const double joint_radius = 18;
static const double finger_radius = 30;

// The joint that a click has selected, so that it stays shown when the pointer leaves.
typedef struct {
    bool active;
    int joint;
    uint64_t starts;  // of the experiment; a restart ends the selection
    Point pressed_at; // to tell a click from a drag
} Selection;

static int joint_under_pointer(const Ui *ui, const Figure *figure) {
    if (!ui->input.inside || ui->input_blocked || ui->menu.id) {
        return NO_JOINT;
    }
    int found = NO_JOINT;
    double nearest = ui_touched(ui) ? finger_radius : joint_radius;
    for (int joint = 0; joint < figure_readings(figure)->attached; joint++) {
        const double distance = point_distance(ui->pointer, figure_joint(figure, joint));
        if (distance <= nearest) {
            nearest = distance;
            found = joint;
        }
    }
    return found;
}

static bool is_paused(const Frame *frame) {
    return !frame->status->playing && frame->status->mode != MODE_PICTURE;
}

static bool was_clicked(const Ui *ui, Rect area, Point pressed_at) {
    const bool still = ui_touched(ui) ? touch_is_tap(&ui->input.touch)
                                      : point_distance(ui->pointer, pressed_at) <= 2;
    return ui->input.released == BUTTON_LEFT && still && !ui->input_blocked &&
           rect_contains(area, ui->pointer);
}

// A click selects the joint that is `pointed` at. A second click on it, one elsewhere, or Escape
// ends the selection.
static void update_selection(Selection *selection, Frame *frame, const Figure *figure,
                             int pointed) {
    Ui *ui = frame->ui;
    const uint64_t starts = frame->experiment->starts;
    if (ui->input.pressed) {
        selection->pressed_at = ui->pointer;
    }
    if (was_clicked(ui, figure->camera.area, selection->pressed_at)) {
        const bool again = selection->active && selection->joint == pointed;
        *selection = (Selection){
            .active = pointed != NO_JOINT && !again, .joint = pointed, .starts = starts};
    }
    if (selection->starts != starts || selection->joint >= figure_readings(figure)->attached) {
        selection->active = false;
    }
    if (selection->active && ui_key(ui, SDLK_ESCAPE)) {
        selection->active = false;
    }
}

static int joint_to_show(Frame *frame, const Figure *figure) {
    Selection *selection =
        ui_memory(frame->ui, ui_id("virtual work", (int)figure->role), sizeof *selection, NULL);
    const bool presenting = frame->status->mode == MODE_PRESENTER;
    if (!is_paused(frame) || (presenting && !word_list_has(frame->scene->show, SHOW_FORCES))) {
        selection->active = false;
        return NO_JOINT;
    }
    const int pointed = joint_under_pointer(frame->ui, figure);
    if (pointed != NO_JOINT) {
        frame->ui->tip.wanted = 0; // the bob's tip would cover the drawing
    }
    update_selection(selection, frame, figure, pointed);
    return pointed == NO_JOINT && selection->active ? selection->joint : pointed;
}

// The turn is drawn far larger than "small", with the masses moved along their tangents.
static void draw_shifts(const Figure *figure, int turned, const VirtualWork *work) {
    Canvas *canvas = figure->canvas;
    const Color color = figure->theme->text;
    const double arm = point_distance(figure_joint(figure, turned), figure_end(figure, turned));
    const double turn = clamp(40 / arm, 0.15, 0.5); // rad
    const double scale = turn * figure->camera.scale;
    Point from = figure_joint(figure, turned);
    canvas_ring(canvas, from, joint_radius, (Pen){1.4, color});
    for (int body = turned; body < figure_readings(figure)->attached; body++) {
        const Planar shift = work->shift[body];
        const Point centre = figure_centre(figure, body);
        const Point moved = point_moved(centre, scale * shift.x, -scale * shift.y);
        const double length = point_distance(centre, moved);
        const double offset = arrow_list_bob_radius(figure, body);
        canvas_dashes(canvas, from, moved, 4, (Pen){1.3, figure->theme->quiet});
        arrows_draw_one(canvas, centre, moved, offset, (Pen){2.2, color});
        if (length > 1 && (body == turned || !picked_link_stands_out(figure->scene))) {
            canvas_text_draw(canvas, point_between(centre, moved, 1 + (16 + offset) / length),
                             (TextStyle){UI_TEXT, color, ALIGN_CENTRE},
                             wording_body_symbol("δr", body).s);
        }
        from = moved;
    }
}

// A joint's force on an extended body does not lie along it, so the tension does not give its work.
static bool shows_pulls(const Figure *figure) {
    const Bodies *bodies = figure_bodies(figure);
    for (int body = 0; body < bodies->count; body++) {
        if (!body_is_point(&bodies->body[body])) {
            return false;
        }
    }
    return word_list_has(figure->scene->show, SHOW_FORCES);
}

// What the masses from `first` up to `end` do in the turn of the `angle`. They all move alike.
static void add_group(Readout *readout, const Figure *figure, const char *angle,
                      const VirtualWork *work, int first, int end) {
    const Pendulum *pendulum = figure_pendulum(figure);
    const Text work_unit = text_format(" J × δ%s", angle);
    const double size = pendulum->scales.potential;
    const bool one = end == first + 1;
    double weights = 0;
    double pulls = 0;
    for (int body = first; body < end; body++) {
        weights += work->work[body];
        pulls += bodies_pull_work(&pendulum->bodies, &figure_motion(figure)->state,
                                  figure_readings(figure)->tensions, body, work->shift[body]);
    }
    const double shift = hypot(work->shift[first].x, work->shift[first].y);
    const Text moves =
        one ? text_format("Mass %d moves %s", end, wording_body_symbol("δr", first).s)
            : text_format("Masses %d to %d move", first + 1, end);
    readout_add(readout, moves.s, text_format("%s m × δ%s", number_short(shift, 3).s, angle));
    readout_add_dotted(
        readout, one ? wording_body_symbol("its weight does δW", first).s : "their weights do",
        readout_value(weights, size, work_unit.s), figure->theme->violet);
    if (shows_pulls(figure)) {
        readout_add_dotted(readout, one ? "the pulls on it do" : "the pulls on them do",
                           readout_value(pulls, size, work_unit.s), figure->theme->quiet);
    }
}

// A long chain leaves out the masses above, which stay still, and takes those below together.
static void add_masses(Readout *readout, const Figure *figure, const char *angle, int turned,
                       const VirtualWork *work) {
    const int attached = figure_readings(figure)->attached;
    if (picked_link_stands_out(figure->scene)) {
        add_group(readout, figure, angle, work, turned, turned + 1);
        if (turned + 1 < attached) {
            add_group(readout, figure, angle, work, turned + 1, attached);
        }
        return;
    }
    for (int body = 0; body < attached; body++) {
        add_group(readout, figure, angle, work, body, body + 1);
    }
}

static void add_readouts(Readout *readout, const Figure *figure, int turned,
                         const VirtualWork *work) {
    const Pendulum *pendulum = figure_pendulum(figure);
    const char *angle = pendulum->coordinates.list[turned].symbols[VARIABLE_POSITION];
    const bool cramped = stage_notes_is_cramped(figure->camera.area);
    if (cramped) {
        readout->count = 0; // it takes the place of the others
    }
    readout_add_heading(readout,
                        text_format("Turn %s by %sδ%s", angle, cramped ? "" : "a small ", angle).s);
    if (hide_covers(figure->scene, QUANTITY_FORCE)) {
        return;
    }
    if (!cramped) {
        add_masses(readout, figure, angle, turned, work);
    }
    readout_add_number(readout, wording_body_symbol("Generalized force Q", turned).s, work->force,
                       pendulum->scales.potential, " N·m");
}

bool virtual_work_is_hinted(const Frame *frame, Rect area) {
    return frame->status->mode != MODE_PICTURE && !stage_notes_is_cramped(area) &&
           word_list_has(frame->scene->show, SHOW_FORCES);
}

void virtual_work_draw(Frame *frame, const Figure *figure, Readout *readout) {
    const int turned = joint_to_show(frame, figure);
    if (turned == NO_JOINT) {
        if (is_paused(frame) && figure->role == ROLE_A &&
            virtual_work_is_hinted(frame, figure->camera.area)) {
            readout_add(readout, "Virtual work",
                        text_format("%s", ui_hint(frame->ui, "point at a joint", "tap a joint")));
        }
        return;
    }
    const Bodies bodies =
        pendulum_bodies_at(figure_pendulum(figure), &figure_motion(figure)->state);
    const VirtualWork work = bodies_virtual_work(&bodies, figure_readings(figure)->attached,
                                                 &figure_motion(figure)->state, turned);
    if (!word_list_has(frame->scene->show, SHOW_FORCES)) {
        ArrowList weights = {.count = 0};
        arrow_list_add_weights(&weights, frame, figure);
        arrows_draw(&weights, figure, 1);
    }
    draw_shifts(figure, turned, &work);
    add_readouts(readout, figure, turned, &work);
}
