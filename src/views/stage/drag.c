#include "views/stage/drag.h"

#include "scene/setup.h"
#include "views/stage/drag_edit.h"

static const double flick_s = 0.1;
static const double flick_pixels = 20;

// The nearest bob, with some room around it for fingers on a whiteboard.
static void find_bob(Drag *drag, const Figure *figures, Role count, Point pointer) {
    double nearest = 9;
    drag->joint = JOINT_NONE;
    for (Role role = 0; role < count; role++) {
        for (Joint joint = JOINT_LOWER; joint >= JOINT_UPPER; joint--) {
            const Grip grip = figure_grip(&figures[role], joint);
            const double gap = point_distance(grip.at, pointer) - grip.radius;
            if (grip.radius > 0 && gap < nearest - 0.01 &&
                rect_contains(figures[role].camera.area, pointer)) {
                nearest = gap;
                drag->joint = joint;
                drag->role = role;
            }
        }
    }
}

static void take_hold(Drag *drag, const Frame *frame) {
    const Experiment *experiment = frame->experiment;
    const Ui *ui = frame->ui;
    *drag = (Drag){drag->joint, drag->role,        ui->input.pressed, ui->pointer,      ui->now,
                   false,       experiment->scene, experiment->run,   experiment->shown};
    if (drag->button == BUTTON_LEFT) {
        const State state = experiment->shown.moment.motions[ROLE_A].state;
        if (experiment->shown.moment.t > 0) {
            drag->scene.theta1 = drag_edit_snap(degrees(state.theta1), 1);
            drag->scene.theta2 = drag_edit_snap(degrees(state.theta2), 1);
        }
        drag->scene.omega1 = drag->scene.omega2 = 0;
    }
}

// A pose that the scene does not allow is not taken: the bob stops at the last one that it did.
static void follow(Drag *drag, const Frame *frame, const Camera *camera) {
    const Point point = camera_metres(camera, frame->ui->pointer);
    Scene scene = drag->scene;
    if (drag->button == BUTTON_LEFT) {
        const double grain = frame->ui->input.shift ? 0.1 : 1;
        Scene held = drag->role == ROLE_B ? setup_twin(&scene) : scene;
        const Scene before = held;
        drag_edit_turn(&held, drag->joint, point, grain);
        // B stays under the pointer, and A follows a nudge away.
        scene.theta1 = held.theta1 == before.theta1
                           ? scene.theta1
                           : drag_edit_snap(held.theta1 - (before.theta1 - scene.theta1), grain);
        scene.theta2 = held.theta2 == before.theta2
                           ? scene.theta2
                           : drag_edit_snap(held.theta2 - (before.theta2 - scene.theta2), grain);
    } else {
        drag_edit_stretch(&scene, drag->joint, &drag->sample.readings[drag->role].pose, point);
    }
    Key blamed = 0;
    Error error;
    if (!setup_check(&scene, &blamed, &error)) {
        return;
    }
    drag->scene = scene;
    drag->run = frame->experiment->run;
    if (drag->button == BUTTON_LEFT) {
        drag->run = run_start(&scene, false);
    } else {
        run_change(&drag->run, &scene);
    }
    drag->sample = run_sample(&drag->run, &drag->run.now);
}

static void let_go(Drag *drag, Frame *frame, const Camera *camera) {
    const Ui *ui = frame->ui;
    const double seconds = clamp(ui->now - drag->pressed, 0.02, flick_s);
    const Point pixels = input_pointer(&ui->input, seconds);
    const Point before = seconds < flick_s
                             ? drag->pressed_at
                             : (Point){pixels.x / ui->canvas->scale, pixels.y / ui->canvas->scale};
    Action action = {drag->button == BUTTON_LEFT ? ACTION_RELEASE : ACTION_EDIT,
                     .scene = drag->scene};
    if (drag->button == BUTTON_LEFT &&
        point_distance(before, ui->pointer) * ui->canvas->scale > flick_pixels) {
        drag_edit_throw(&action.scene, drag->joint, camera_metres(camera, before), seconds);
    }
    frame_act(frame, action);
}

void drag_update(Drag *drag, Frame *frame, const Figure *figures, Role count) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("bob", 0);
    if (ui->active != id || drag->role >= count) {
        find_bob(drag, figures, count, ui->pointer);
        drag->moved = false;
    }
    const Interaction interaction = ui_grip(ui, id, drag->joint != JOINT_NONE);
    if (!interaction.hovered && !interaction.held) {
        drag->joint = JOINT_NONE;
        drag->moved = false;
        return;
    }
    const Camera *camera = &figures[drag->role].camera;
    const Grip grip = figure_grip(&figures[drag->role], drag->joint);
    const double wheel = ui_wheel(ui, camera->area);
    ui->cursor = CURSOR_MOVE;
    ui_tip(ui, id, rect_around(grip.at, 2 * grip.radius, 2 * grip.radius + 12),
           "Drag to set the start; flick to throw\nRight-drag: length. Wheel: mass");
    if (wheel != 0) {
        frame_act(frame,
                  (Action){ACTION_ADJUST, wheel, drag->joint == JOINT_UPPER ? KEY_M1 : KEY_M2});
    }
    if (interaction.pressed) {
        take_hold(drag, frame);
    }
    drag->moved =
        interaction.held && (drag->moved || point_distance(ui->pointer, drag->pressed_at) > 2);
    if (drag->moved) {
        follow(drag, frame, camera);
    }
    if (interaction.released && drag->moved) {
        let_go(drag, frame, camera);
    } else if (interaction.held && !interaction.released) {
        frame_act(frame, (Action){ACTION_HOLD});
    }
}
