#include "views/stage/virtual_work.h"

#include "base/number.h"
#include "physics/forces.h"
#include "views/stage/arrows.h"
#include "views/systems/sketch.h"

typedef struct {
    bool pinned;
    Turn turn;
    uint64_t starts;  // of the experiment; a restart unpins
    Point pressed_at; // to tell a click from a drag
} Pin;

// Whether the second body is there and on its hinge.
static bool is_hinged(const Figure *figure) {
    const System system = sketch_pendulum(figure)->system;
    return system != SYSTEM_SIMPLE &&
           (system != SYSTEM_TREBUCHET || sketch_motion(figure)->shot.stage == SHOT_HELD);
}

// TURN_COUNT if the pointer is on no joint.
static Turn pointed_at(const Ui *ui, const Figure *figure) {
    const double pivot = point_distance(ui->pointer, figure->camera.pivot);
    const double elbow =
        is_hinged(figure) ? point_distance(ui->pointer, sketch_rigid(figure, 1).joint) : INFINITY;
    const bool listening = ui->input.inside && !ui->input_blocked && !ui->menu.id;
    return !listening || fmin(pivot, elbow) > 18 ? TURN_COUNT
           : pivot < elbow                       ? TURN_UPPER
                                                 : TURN_LOWER;
}

static bool is_still(const Frame *frame) {
    return !frame->status->playing && frame->status->mode != MODE_PICTURE;
}

static Turn chosen(Frame *frame, const Figure *figure) {
    Ui *ui = frame->ui;
    Pin *pin = ui_memory(ui, ui_id("virtual work", (int)figure->role), sizeof *pin, NULL);
    if (!is_still(frame)) {
        pin->pinned = false;
        return TURN_COUNT;
    }
    const Turn pointed = pointed_at(ui, figure);
    pin->pressed_at = ui->input.pressed ? ui->pointer : pin->pressed_at;
    if (ui->input.released == BUTTON_LEFT && point_distance(ui->pointer, pin->pressed_at) <= 2 &&
        !ui->input_blocked && rect_contains(figure->camera.area, ui->pointer)) {
        const bool again = pin->pinned && pin->turn == pointed;
        *pin = (Pin){pointed != TURN_COUNT && !again, pointed, frame->experiment->starts};
    }
    pin->pinned = pin->pinned && pin->starts == frame->experiment->starts &&
                  (pin->turn == TURN_UPPER || is_hinged(figure)) && !ui_key(ui, SDLK_ESCAPE);
    return pointed != TURN_COUNT ? pointed : pin->pinned ? pin->turn : TURN_COUNT;
}

// The turn is drawn far larger than "small", with the masses moved along their tangents.
static void draw_shifts(const Figure *figure, Turn turn, const VirtualWork *work, int bodies) {
    Canvas *canvas = figure->canvas;
    const Bodies *b = &sketch_pendulum(figure)->bodies;
    const Rigid rigid = sketch_rigid(figure, (int)turn);
    const double arm = turn == TURN_UPPER ? b->l1 : b->l2;
    const double scale = clamp(40 / (arm * figure->camera.scale), 0.15, 0.5) * figure->camera.scale;
    const Pen ghost = {1.3, figure->theme->quiet};
    Point from = rigid.joint;
    canvas_ring(canvas, rigid.joint, 18, (Pen){1.4, figure->theme->text});
    for (int body = (int)turn; body < bodies; body++) {
        const Planar shift = work->shift[body];
        const Point centre = sketch_centre(figure, body);
        const Point moved = point_moved(centre, scale * shift.x, -scale * shift.y);
        const double length = point_distance(centre, moved);
        canvas_dashes(canvas, from, moved, 4, ghost);
        from = moved;
        const double rim = sketch_rim(figure, body);
        sketch_arrow(canvas, centre, moved, rim, (Pen){2.2, figure->theme->text});
        if (length > 1) {
            canvas_text_draw(canvas, point_between(centre, moved, 1 + (16 + rim) / length),
                             (TextStyle){UI_TEXT, figure->theme->text, ALIGN_CENTRE},
                             body ? "δr₂" : "δr₁");
        }
    }
}

void virtual_work_draw(Frame *frame, const Figure *figure, Readout *readout) {
    static const char *const headings[] = {"Turn θ₁ by a small δθ₁", "Turn θ₂ by a small δθ₂"};
    static const char *const labels[2][2] = {{"Mass 1 moves δr₁", "its weight does δW₁"},
                                             {"Mass 2 moves δr₂", "its weight does δW₂"}};
    const Turn turn = chosen(frame, figure);
    if (turn == TURN_COUNT) {
        if (is_still(frame) && figure->role == ROLE_A &&
            word_list_has(frame->scene->show, SHOW_FORCES)) {
            readout_add(readout, "Virtual work", text_format("point at a joint"), (Color){0});
        }
        return;
    }
    const int bodies = is_hinged(figure) ? 2 : 1;
    const char *angle = turn == TURN_UPPER ? "δθ₁" : "δθ₂";
    const VirtualWork work =
        forces_virtual_work(&sketch_pendulum(figure)->bodies, sketch_motion(figure)->state, turn);
    arrows_draw_weights(figure);
    draw_shifts(figure, turn, &work, bodies);

    const double size = fabs(sketch_pendulum(figure)->model.d) + sketch_pendulum(figure)->model.e;
    readout_add(readout, headings[turn], (Text){""}, (Color){0});
    for (int body = 0; body < bodies; body++) {
        const double shift = hypot(work.shift[body].x, work.shift[body].y);
        readout_add(readout, labels[body][0],
                    text_format("%s m × %s", number_short(shift, 3).s, angle), (Color){0});
        readout_add(readout, labels[body][1],
                    readout_value(work.work[body], size, text_format(" J × %s", angle).s),
                    figure->theme->violet);
    }
    readout_add(readout, turn == TURN_UPPER ? "Generalized force Q₁" : "Generalized force Q₂",
                readout_value(bodies == 2 ? work.force : work.work[0], size, " N·m"), (Color){0});
}
