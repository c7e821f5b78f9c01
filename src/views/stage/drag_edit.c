#include "views/stage/drag_edit.h"

#include "base/number.h"
#include "scene/scene_build.h"
#include "scene/twin.h"
#include "views/common/drag_angle.h"
#include "views/systems/table.h"

static const double hardest_throw = 1440; // degrees/s
static const double hardest_stretch = 25; // natural lengths a second, which is about as fast

void drag_edit_turn(Scene *scene, int body, Point point, double grain) {
    const Scene before = *scene;
    system_view(scene)->turn(scene, body, point, grain);
    scene_build_follow_edit(scene, &before);
}

void drag_edit_turn_role(Scene *scene, Role role, int body, Point point, double grain) {
    const Scene before = role == ROLE_B ? twin_scene(scene) : *scene;
    Scene held = before;
    drag_edit_turn(&held, body, point, grain);
    for (int i = 0; i < SCENE_BODIES; i++) {
        if (held.theta[i] != before.theta[i]) {
            const double nudge = before.theta[i] - scene->theta[i];
            scene->theta[i] = drag_angle_snap(held.theta[i] - nudge, grain);
        }
    }
    scene->stretch = held.stretch - (before.stretch - scene->stretch);
    scene->stretch_rate = held.stretch_rate;
}

void drag_edit_stretch(Scene *scene, int body, const Pose *pose, Point point) {
    const SystemView *view = system_view(scene);
    const Key key = key_of_body(KEY_L1, body);
    const Planar joint = body > 0 ? pose->place[body - 1] : (Planar){0, 0};
    double length = point_distance((Point){joint.x, joint.y}, point);
    if (view->length_for_grip) {
        length = view->length_for_grip(scene, body, length);
    }
    // No shorter than the slider allows, unless it was so already.
    const double shortest = fmin(key_row(key)->slider.low, key_get(scene, key));
    key_set(scene, key, clamp(round(length * 100) / 100, shortest, key_row(key)->max));
}

// In whole degrees per second, the short way round.
static double spin_between(double from, double to, double seconds) {
    const double spin = round(degrees(wrapped(radians(to - from))) / seconds);
    return clamp(spin, -hardest_throw, hardest_throw) + 0.0; // never −0
}

void drag_edit_throw(Scene *scene, int body, Point before, double seconds) {
    Scene earlier = *scene;
    drag_edit_turn(&earlier, body, before, 0.1);
    for (int i = 0; i < SCENE_BODIES; i++) {
        scene->omega[i] = spin_between(earlier.theta[i], scene->theta[i], seconds);
    }
    const double fastest = hardest_stretch * scene->length[0];
    const double rate = clamp((scene->stretch - earlier.stretch) / seconds, -fastest, fastest);
    scene->stretch_rate = number_rounded(rate, 3);
}
