#include "views/stage/drag_edit.h"

#include "base/number.h"
#include "scene/keys.h"
#include "views/systems/figures.h"

static const double slack = 1.5;          // lower lengths
static const double hardest_throw = 1440; // degrees/s

double drag_edit_snap(double angle, double grain) {
    const double parts = round(1 / grain);
    return round(degrees(wrapped(radians(angle))) * parts) / parts + 0.0;
}

// In degrees, or `otherwise` for a point on the joint itself.
static double bearing(Point joint, Point point, double otherwise) {
    return point_distance(joint, point) > 1e-9
               ? degrees(atan2(point.x - joint.x, joint.y - point.y))
               : otherwise;
}

static Point elbow_of(const Scene *scene) {
    return (Point){scene->l1 * sin(radians(scene->theta1)),
                   -scene->l1 * cos(radians(scene->theta1))};
}

static void put_clapper(Scene *scene, double from_bell) {
    const double inside =
        clamp(remainder(from_bell, 360), -scene->clapper_limit, scene->clapper_limit);
    scene->theta2 = number_rounded(scene->theta1 + inside, 14) + 0.0;
}

void pose_carry(Scene *scene, const Scene *before) {
    if (scene->system == SYSTEM_BELL && before->system == SYSTEM_BELL &&
        scene->theta2 == before->theta2 &&
        (scene->theta1 != before->theta1 || scene->clapper_limit != before->clapper_limit)) {
        put_clapper(scene, before->theta2 - before->theta1);
    }
}

void drag_edit_turn(Scene *scene, Joint joint, Point point, double grain) {
    const Point pivot = {0, 0};
    const double toward = bearing(pivot, point, scene->theta1);
    if (joint == JOINT_UPPER) {
        const Scene before = *scene;
        scene->theta1 = drag_edit_snap(toward, grain);
        pose_carry(scene, &before);
        return;
    }
    if (scene->system == SYSTEM_BELL) {
        put_clapper(scene, drag_edit_snap(bearing(elbow_of(scene), point, scene->theta2), grain) -
                               scene->theta1);
        return;
    }
    const double reach = slack * scene->l2;
    const double distance = point_distance(pivot, point);
    if (point_distance(elbow_of(scene), point) > reach && distance > 1e-9) {
        // The law of cosines gives the turn away from the pointer that leaves it just in reach.
        const double cosine = (scene->l1 * scene->l1 + distance * distance - reach * reach) /
                              (2 * scene->l1 * distance);
        scene->theta1 = drag_edit_snap(toward + copysign(degrees(acos(clamp(cosine, -1, 1))),
                                                         wrapped(radians(scene->theta1 - toward))),
                                       grain);
    }
    scene->theta2 = drag_edit_snap(bearing(elbow_of(scene), point, scene->theta2), grain);
}

void drag_edit_stretch(Scene *scene, Joint joint, const Pose *pose, Point point) {
    const bool upper = joint == JOINT_UPPER;
    const Key key = upper ? KEY_L1 : KEY_L2;
    double length = point_distance(upper ? (Point){0, 0} : (Point){pose->x1, pose->y1}, point);
    if (scene->system == SYSTEM_BELL) {
        length = upper ? length - BELL_WAIST * scene->l2 : length / BELL_BALL;
    }
    const double shortest = fmin(key_row(key)->slider.low, key_get(scene, key));
    key_set(scene, key, clamp(round(length * 100) / 100, shortest, key_row(key)->max));
}

static double spin_between(double from, double to, double seconds) {
    return clamp(round(degrees(wrapped(radians(to - from))) / seconds), -hardest_throw,
                 hardest_throw) +
           0.0;
}

void drag_edit_throw(Scene *scene, Joint joint, Point before, double seconds) {
    Scene earlier = *scene;
    drag_edit_turn(&earlier, joint, before, 0.1);
    scene->omega1 = spin_between(earlier.theta1, scene->theta1, seconds);
    scene->omega2 = spin_between(earlier.theta2, scene->theta2, seconds);
}
