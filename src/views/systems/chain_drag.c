#include "views/systems/chain_drag.h"

#include "views/common/drag_angle.h"

enum { ROUNDS = 400, ROUNDS_TO_A_BEND = 100 };

// The links from the pivot to the held one.
typedef struct {
    int count;
    const double *lengths;
    Point joints[SCENE_BODIES + 1]; // the pivot, and then each link's end
} Rope;

static Point end_of(Point joint, double length, double angle_deg) {
    return point_moved(joint, length * sin(radians(angle_deg)), -length * cos(radians(angle_deg)));
}

// Where the far end of a link comes to lie if its near end is put at `near`.
static Point drawn_after(Point near, Point far, double length) {
    return end_of(near, length, drag_angle_toward(near, far, 0));
}

// Each joint is drawn after the one below it, from `point` up, and then after the one above it,
// from the pivot down (Aristidou and Lasenby, Graphical Models 73, 2011).
static void pull(Rope *rope, Point point) {
    Point *joints = rope->joints;
    joints[rope->count] = point;
    for (int i = rope->count - 1; i > 0; i--) {
        joints[i] = drawn_after(joints[i + 1], joints[i], rope->lengths[i]);
    }
    for (int i = 0; i < rope->count; i++) {
        joints[i + 1] = drawn_after(joints[i], joints[i + 1], rope->lengths[i]);
    }
}

// A straight rope that is pushed along its own line has no side to give way to.
static void bend(Rope *rope) {
    for (int i = 1; i < rope->count; i++) {
        const double aside = 0.05 * rope->lengths[i];
        rope->joints[i] = point_moved(rope->joints[i], aside, -0.7 * aside);
    }
}

// Until its end is `near` enough (m), or as near as it gets.
static void bring_to(Rope *rope, Point point, double near) {
    for (int round = 1; round < ROUNDS; round++) {
        if (round % ROUNDS_TO_A_BEND == 0) {
            bend(rope);
        }
        pull(rope, point);
        if (point_distance(rope->joints[rope->count], point) <= near) {
            return;
        }
    }
}

void chain_drag_turn(Scene *scene, int body, Point point, double grain) {
    Rope rope = {.count = body + 1, .lengths = scene->length};
    double reach = 0;
    for (int i = 0; i < rope.count; i++) {
        rope.joints[i + 1] = end_of(rope.joints[i], scene->length[i], scene->theta[i]);
        reach += scene->length[i];
    }
    if (body == 0 || point_distance(rope.joints[0], point) >= reach) {
        const double toward = drag_angle_toward(rope.joints[0], point, scene->theta[0]);
        for (int i = 0; i < rope.count; i++) {
            scene->theta[i] = drag_angle_snap(toward, grain);
        }
        return;
    }
    // Snapped angles get no nearer than this, and trying would make the rope creep.
    const double near = radians(grain) * reach / rope.count;
    if (point_distance(rope.joints[rope.count], point) <= near) {
        return;
    }
    bring_to(&rope, point, 0.1 * near);
    // Each link makes up for the rounding of those above it.
    Point joint = {0, 0};
    for (int i = 0; i < rope.count; i++) {
        const double toward = drag_angle_toward(joint, rope.joints[i + 1], scene->theta[i]);
        scene->theta[i] = drag_angle_snap(toward, grain);
        joint = end_of(joint, scene->length[i], scene->theta[i]);
    }
}
