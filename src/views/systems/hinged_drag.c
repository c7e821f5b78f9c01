#include "views/systems/hinged_drag.h"

#include "views/common/drag_angle.h"

static const double longest_pull = 1.5; // lengths of the held body

// Where a body is hinged at the scene's start.
static Point joint_of(const Scene *scene, int body) {
    Point joint = {0, 0};
    for (int i = 0; i < body; i++) {
        const double angle = radians(scene->theta[i]);
        joint = point_moved(joint, scene->length[i] * sin(angle), -scene->length[i] * cos(angle));
    }
    return joint;
}

double hinged_drag_angle(const Scene *scene, int body, Point point, double grain) {
    const double toward = drag_angle_toward(joint_of(scene, body), point, scene->theta[body]);
    return drag_angle_snap(toward, grain);
}

// Turns a body as little as brings its end within `reach` (m) of `point`, or else as near as it
// can.
static void bring_within_reach(Scene *scene, int body, Point point, double reach, double grain) {
    const Point joint = joint_of(scene, body);
    const double distance = point_distance(joint, point);
    if (point_distance(joint_of(scene, body + 1), point) <= reach || distance <= 1e-9) {
        return;
    }
    // The law of cosines gives the angle between the body and the line to the point.
    const double length = scene->length[body];
    const double cosine =
        (length * length + distance * distance - reach * reach) / (2 * length * distance);
    const double apart = degrees(acos(clamp(cosine, -1, 1)));
    const double toward = drag_angle_toward(joint, point, scene->theta[body]);
    const double side = wrapped(radians(scene->theta[body] - toward));
    scene->theta[body] = drag_angle_snap(toward + copysign(apart, side), grain);
}

void hinged_drag_turn(Scene *scene, int body, Point point, double grain) {
    if (body > 0) {
        bring_within_reach(scene, body - 1, point, longest_pull * scene->length[body], grain);
    }
    scene->theta[body] = hinged_drag_angle(scene, body, point, grain);
}
