#include "views/stage/drag.h"

#include "scene/hide.h"
#include "scene/scene_build.h"
#include "scene/scene_check.h"
#include "views/common/drag_angle.h"
#include "views/common/picked_link.h"
#include "views/stage/drag_edit.h"
#include "views/systems/table.h"

// A release is a throw if the pointer has just moved this far in this time.
static const double flick_pixels = 20;
static const double finger_flick = 20; // layout units, since touch screens have small pixels
static const double flick_time = 0.1;  // s

// In layout units.
static const double grip_margin = 9;    // around a grip, for whiteboards that act as a mouse
static const double finger_margin = 26; // the same for a finger
static const double click_margin = 2;   // that the pointer may move in a click

// Of bodies that are equally near, A's goes before B's, and a lower one before an upper.
static void find_nearest_body(Drag *drag, const Figure *figures, Role count, const Ui *ui) {
    const Point pointer = ui->pointer;
    double nearest = ui_touched(ui) ? finger_margin : grip_margin;
    drag->on_body = false;
    for (Role role = 0; role < count; role++) {
        const Figure *figure = &figures[role];
        if (!rect_contains(figure->camera.area, pointer)) {
            continue;
        }
        for (int body = figure_bodies(figure)->count - 1; body >= 0; body--) {
            const Grip grip = system_view(figure->scene)->grip(figure, body);
            const double gap = point_distance(grip.at, pointer) - grip.radius;
            if (grip.radius > 0 && gap < nearest - 0.01) {
                nearest = gap;
                drag->on_body = true;
                drag->role = role;
                drag->body = body;
            }
        }
    }
}

// Makes the scene start from rest, where pendulum A is shown.
static void start_from_shown(Scene *scene, const Moment *shown) {
    const State *state = &shown->motions[ROLE_A].state;
    for (int body = 0; body < scene_build_body_count(scene); body++) {
        if (shown->t > 0) {
            scene->theta[body] = drag_angle_snap(degrees(state->q[body]), 1);
        }
        scene->omega[body] = 0;
    }
}

static void take_hold(Drag *drag, const Frame *frame) {
    const Experiment *experiment = frame->experiment;
    drag->button = frame->ui->input.pressed;
    drag->pressed_at = frame->ui->pointer;
    drag->pressed_time = input_time(&frame->ui->input);
    drag->moved = false;
    drag->scene = experiment->scene;
    if (picked_link_applies(&drag->scene)) {
        drag->scene.picked_link = drag->body + 1;
    }
    drag->run = experiment->run;
    drag->sample = experiment->shown;
    if (drag->button == BUTTON_LEFT) {
        start_from_shown(&drag->scene, &experiment->shown.moment);
    }
}

// A pose that the scene does not allow is not taken: the body stops at the last one that it did.
static void follow_pointer(Drag *drag, const Frame *frame, const Camera *camera) {
    const Point point = camera_metres(camera, frame->ui->pointer);
    Scene scene = drag->scene;
    if (drag->button == BUTTON_LEFT) {
        const double grain = frame->ui->input.shift ? 0.1 : 1;
        drag_edit_turn_role(&scene, drag->role, drag->body, point, grain);
    } else if (!hide_has(&scene, HIDE_LENGTHS)) {
        drag_edit_stretch(&scene, drag->body, &drag->sample.readings[drag->role].pose, point);
    }
    Key blamed = 0;
    Error error;
    if (!scene_check(&scene, &blamed, &error)) {
        return;
    }
    drag->scene = scene;
    if (drag->button == BUTTON_LEFT) {
        drag->run = run_start(&scene, false);
    } else {
        drag->run = frame->experiment->run;
        run_change(&drag->run, &scene);
    }
    drag->sample = run_sample(&drag->run, &drag->run.now);
}

// Gives the scene the spins of a flick, if the drag ended in one.
static void throw_if_flicked(const Drag *drag, const Ui *ui, const Camera *camera, Scene *scene) {
    const double scale = ui->canvas->scale;
    const double seconds = clamp(input_time(&ui->input) - drag->pressed_time, 0.02, flick_time);
    Point before = drag->pressed_at;
    if (seconds >= flick_time) {
        const Point pixels = input_pointer(&ui->input, seconds);
        before = (Point){pixels.x / scale, pixels.y / scale};
    }
    const double least = ui_touched(ui) ? finger_flick * scale : flick_pixels;
    if (point_distance(before, ui->pointer) * scale > least) {
        drag_edit_throw(scene, drag->body, camera_metres(camera, before), seconds);
    }
}

static void let_go(const Drag *drag, Frame *frame, const Camera *camera) {
    Action action = {.kind = ACTION_EDIT, .scene = drag->scene};
    if (drag->button == BUTTON_LEFT) {
        action.kind = ACTION_RELEASE;
        throw_if_flicked(drag, frame->ui, camera, &action.scene);
    }
    frame_act(frame, action);
}

// It offers nothing that is hidden.
static Text tip_of(const Frame *frame) {
    static const char *const for_mouse[] = {"", "\nRight-drag: length", "\nWheel: mass",
                                            "\nRight-drag: length. Wheel: mass"};
    static const char *const for_finger[] = {"", "\nLength has a slider", "\nMass has a slider",
                                             "\nLength and mass have sliders"};
    const int offered = (hide_has(frame->scene, HIDE_LENGTHS) ? 0 : 1) +
                        (hide_has(frame->scene, HIDE_MASSES) ? 0 : 2);
    return text_format("Drag to set the start; flick to throw%s",
                       ui_hint(frame->ui, for_mouse[offered], for_finger[offered]));
}

static void pick_link(const Drag *drag, Frame *frame) {
    if (picked_link_applies(frame->scene)) {
        frame_set(frame, KEY_PICKED_LINK, drag->body + 1);
    }
}

// The cursor, the tip, and the wheel, which changes the body's mass.
static void hover(const Drag *drag, Frame *frame, UiId id, const Figure *figure) {
    Ui *ui = frame->ui;
    const Grip grip = system_view(figure->scene)->grip(figure, drag->body);
    const int steps = ui_wheel_steps(ui, ui_id("mass", drag->body), figure->camera.area);
    ui->cursor = CURSOR_MOVE;
    ui_tip(ui, id, rect_around(grip.at, 2 * grip.radius, 2 * grip.radius + 12), tip_of(frame).s);
    if (steps != 0) {
        pick_link(drag, frame);
        frame_act(frame, (Action){.kind = ACTION_ADJUST,
                                  .value = steps,
                                  .key = key_of_body(KEY_M1, drag->body)});
    }
}

static bool has_moved(const Drag *drag, const Ui *ui) {
    if (ui_touched(ui)) {
        return touch_has_moved(&ui->input.touch);
    }
    return point_distance(ui->pointer, drag->pressed_at) > click_margin;
}

void drag_update(Drag *drag, Frame *frame, const Figure *figures, Role count) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("bob", 0);
    if (ui->active != id || drag->role >= count) {
        find_nearest_body(drag, figures, count, ui);
        drag->moved = false;
    }
    const Interaction interaction = ui_interact_shape(ui, id, drag->on_body);
    if (!interaction.hovered && !interaction.held) {
        drag->on_body = false;
        drag->moved = false;
        return;
    }
    const Figure *figure = &figures[drag->role];
    hover(drag, frame, id, figure);
    if (interaction.pressed) {
        take_hold(drag, frame);
    }
    if (!interaction.held) {
        drag->moved = false;
        return;
    }
    if (has_moved(drag, ui)) {
        drag->moved = true;
    }
    if (drag->moved) {
        follow_pointer(drag, frame, &figure->camera);
    }
    if (!interaction.released) {
        frame_act(frame, (Action){.kind = ACTION_HOLD});
    } else if (drag->moved) {
        let_go(drag, frame, &figure->camera);
    } else {
        pick_link(drag, frame);
    }
}

bool drag_is_turning(const Drag *drag) {
    return drag->moved && drag->button == BUTTON_LEFT;
}
