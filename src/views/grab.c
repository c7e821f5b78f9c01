#include "views/grab.h"

#include "scene/setup.h"
#include "views/pose.h"

static const double flick_s = 0.1;
static const double flick_pixels = 20;

// The nearest bob, with some room around it for fingers on a whiteboard.
static void find_bob(Grab *grab, const Figure *figures, Role count, Point pointer) {
    double nearest = 9;
    grab->joint = JOINT_NONE;
    for (Role role = 0; role < count; role++) {
        for (Joint joint = JOINT_LOWER; joint >= JOINT_UPPER; joint--) {
            const Grip grip = figure_grip(&figures[role], joint);
            const double gap = point_distance(grip.at, pointer) - grip.radius;
            if (grip.radius > 0 && gap < nearest - 0.01 &&
                rect_contains(figures[role].camera.area, pointer)) {
                nearest = gap;
                grab->joint = joint;
                grab->role = role;
            }
        }
    }
}

static void take_hold(Grab *grab, const Frame *frame) {
    const Experiment *experiment = frame->experiment;
    const Ui *ui = frame->ui;
    *grab = (Grab){grab->joint, grab->role,        ui->input.pressed, ui->pointer,      ui->now,
                   false,       experiment->scene, experiment->run,   experiment->shown};
    if (grab->button == BUTTON_LEFT) {
        const State state = experiment->shown.moment.motions[ROLE_A].state;
        if (experiment->shown.moment.t > 0) {
            grab->scene.theta1 = pose_snap(degrees(state.theta1), 1);
            grab->scene.theta2 = pose_snap(degrees(state.theta2), 1);
        }
        grab->scene.omega1 = grab->scene.omega2 = 0;
    }
}

// A pose that the scene does not allow is not taken: the bob stops at the last one that it did.
static void follow(Grab *grab, const Frame *frame, const Camera *camera) {
    const Point point = camera_metres(camera, frame->ui->pointer);
    Scene scene = grab->scene;
    if (grab->button == BUTTON_LEFT) {
        const double grain = frame->ui->input.shift ? 0.1 : 1;
        Scene held = grab->role == ROLE_B ? setup_twin(&scene) : scene;
        const Scene before = held;
        pose_turn(&held, grab->joint, point, grain);
        // B stays under the pointer, and A follows a nudge away.
        scene.theta1 = held.theta1 == before.theta1
                           ? scene.theta1
                           : pose_snap(held.theta1 - (before.theta1 - scene.theta1), grain);
        scene.theta2 = held.theta2 == before.theta2
                           ? scene.theta2
                           : pose_snap(held.theta2 - (before.theta2 - scene.theta2), grain);
    } else {
        pose_stretch(&scene, grab->joint, &grab->sample.readings[grab->role].pose, point);
    }
    Key blamed = 0;
    Error error;
    if (!setup_check(&scene, &blamed, &error)) {
        return;
    }
    grab->scene = scene;
    grab->run = frame->experiment->run;
    if (grab->button == BUTTON_LEFT) {
        grab->run = run_start(&scene, false);
    } else {
        run_change(&grab->run, &scene);
    }
    grab->sample = run_sample(&grab->run, &grab->run.now);
}

static void let_go(Grab *grab, Frame *frame, const Camera *camera) {
    const Ui *ui = frame->ui;
    const double seconds = clamp(ui->now - grab->pressed, 0.02, flick_s);
    const Point pixels = input_pointer(&ui->input, seconds);
    const Point before = seconds < flick_s
                             ? grab->pressed_at
                             : (Point){pixels.x / ui->canvas->scale, pixels.y / ui->canvas->scale};
    Action action = {grab->button == BUTTON_LEFT ? ACTION_RELEASE : ACTION_EDIT,
                     .scene = grab->scene};
    if (grab->button == BUTTON_LEFT &&
        point_distance(before, ui->pointer) * ui->canvas->scale > flick_pixels) {
        pose_throw(&action.scene, grab->joint, camera_metres(camera, before), seconds);
    }
    frame_act(frame, action);
}

void grab_update(Grab *grab, Frame *frame, const Figure *figures, Role count) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("bob", 0);
    if (ui->active != id || grab->role >= count) {
        find_bob(grab, figures, count, ui->pointer);
        grab->moved = false;
    }
    const Touch touch = ui_grip(ui, id, grab->joint != JOINT_NONE);
    if (!touch.hovered && !touch.held) {
        grab->joint = JOINT_NONE;
        grab->moved = false;
        return;
    }
    const Camera *camera = &figures[grab->role].camera;
    const Grip grip = figure_grip(&figures[grab->role], grab->joint);
    const double wheel = ui_wheel(ui, camera->area);
    ui->cursor = CURSOR_MOVE;
    ui_tip(ui, id, rect_around(grip.at, 2 * grip.radius, 2 * grip.radius + 12),
           "Drag to set the start; flick to throw\nRight-drag: length. Wheel: mass");
    if (wheel != 0) {
        frame_act(frame,
                  (Action){ACTION_ADJUST, wheel, grab->joint == JOINT_UPPER ? KEY_M1 : KEY_M2});
    }
    if (touch.pressed) {
        take_hold(grab, frame);
    }
    grab->moved = touch.held && (grab->moved || point_distance(ui->pointer, grab->pressed_at) > 2);
    if (grab->moved) {
        follow(grab, frame, camera);
    }
    if (touch.released && grab->moved) {
        let_go(grab, frame, camera);
    } else if (touch.held && !touch.released) {
        frame_act(frame, (Action){ACTION_HOLD});
    }
}
