#include "physics/forces.h"

#include "physics/planar.h"

Pose forces_pose(const Bodies *bodies, State s) {
    const Planar upper = planar_rod(bodies->l1, s.theta1);
    const Planar lower = planar_rod(bodies->l2, s.theta2);
    return (Pose){.x1 = upper.x,
                  .y1 = upper.y,
                  .x2 = upper.x + lower.x,
                  .y2 = upper.y + lower.y,
                  .vx2 = -upper.y * s.omega1 - lower.y * s.omega2,
                  .vy2 = upper.x * s.omega1 + lower.x * s.omega2};
}

// The acceleration of a point `arm` from a joint, relative to that joint.
static Planar swung(Planar arm, double omega, double alpha) {
    return planar_moved(planar_scaled(arm, -omega * omega), planar_turned(arm), alpha);
}

Joints forces_tensions(const Bodies *b, State s, Joints accelerations) {
    const Planar upper = planar_rod(1, s.theta1);
    const Planar lower = planar_rod(1, s.theta2);
    const Planar upper_rate = swung(upper, s.omega1, accelerations.upper);
    const Planar lower_rate = swung(lower, s.omega2, accelerations.lower);

    // Each body loads its joint with m (g − a), and the pivot bears both.
    const Planar gravity = {0, -b->g};
    const Planar at_elbow = planar_moved(gravity, upper_rate, -b->l1);
    const Planar elbow = planar_scaled(planar_moved(at_elbow, lower_rate, -b->c2), b->m2);
    const Planar pivot = planar_moved(elbow, planar_moved(gravity, upper_rate, -b->c1), b->m1);
    return (Joints){planar_dot(pivot, upper), planar_dot(elbow, lower)};
}

Readings forces_read(const Bodies *bodies, State state, Joints accelerations) {
    const Model model = model_of(bodies);
    return (Readings){
        .pose = forces_pose(bodies, state),
        .energy = model_energy(&model, state),
        .momenta = model_momenta(&model, state),
        .tensions = forces_tensions(bodies, state, accelerations),
        .torques = {-model.d * real_sincos(state.theta1).sine,
                    -model.e * real_sincos(state.theta2).sine},
    };
}

VirtualWork forces_virtual_work(const Bodies *b, State state, Turn turn) {
    const bool upper = turn == TURN_UPPER;
    const Planar along = planar_turned(planar_rod(1, upper ? state.theta1 : state.theta2));
    VirtualWork out = {.shift = {planar_scaled(along, upper ? b->c1 : 0),
                                 planar_scaled(along, upper ? b->l1 : b->c2)}};
    out.work[0] = -b->m1 * b->g * out.shift[0].y;
    out.work[1] = -b->m2 * b->g * out.shift[1].y;
    out.force = out.work[0] + out.work[1];
    return out;
}
