// A piece of a spring pendulum's step by RK4, in the axes that the bob has at its start.
#include "physics/systems/spring/piece.h"

#include <math.h>

enum { STAGES = 4 };

static const double ahead[STAGES] = {0.5, 0.5, 1, 0}; // of the piece: where the next stage is taken
static const double weights[STAGES] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};

// Forces are for each kilogram.
typedef struct {
    LocalMotion at;
    double inverse_square; // 1/m², of the length
    double spin;           // rad/s
    double pull;           // 1/s²: the spring's force over the length
    double twist;          // 1/s²: the torques' sideways force over the length
} Stage;

static inline Stage stage_at(const Spring *spring, LocalMotion at, double torque) {
    const double square = planar_dot(at.place, at.place) + spring->core_squared;
    const double length = sqrt(square);
    Stage stage = {.at = at, .inverse_square = 1 / square};
    stage.spin = planar_dot(planar_turned(at.place), at.velocity) * stage.inverse_square;
    stage.pull = (length - spring->natural) * length * (spring->bounce * stage.inverse_square);
    stage.twist = (torque - spring->drag * stage.spin) * stage.inverse_square;
    return stage;
}

static inline Planar force_at(Planar place, double pull, double twist) {
    return planar_moved(planar_scaled(place, -pull), planar_turned(place), twist);
}

static inline LocalMotion moved(LocalMotion from, Planar velocity, Planar acceleration, double h) {
    return (LocalMotion){planar_moved(from.place, velocity, h),
                         planar_moved(from.velocity, acceleration, h)};
}

// The change of the acceleration that goes with the displacement `d`.
static Planar acceleration_change(const Spring *spring, const Stage *stage, LocalMotion d) {
    const LocalMotion at = stage->at;
    const double stretch = planar_dot(at.place, d.place) * stage->inverse_square; // δr / r
    const double swept = planar_dot(planar_turned(d.place), at.velocity) +
                         planar_dot(planar_turned(at.place), d.velocity);
    const double spin = swept * stage->inverse_square - 2 * stage->spin * stretch;
    const double pull = (spring->bounce - stage->pull) * stretch;
    const double twist = -spring->drag * spin * stage->inverse_square - 2 * stage->twist * stretch;
    return planar_moved(force_at(at.place, pull, twist),
                        force_at(d.place, stage->pull, stage->twist), 1);
}

static LocalMotion vector_in_plane(const State *state, const State *vector) {
    const LocalMotion own = polar_local(state);
    const double length = own.place.x;
    const double turn = vector->q[POLAR_ANGLE];
    const double stretch = vector->q[POLAR_LENGTH];
    const Planar faster = {vector->v[POLAR_LENGTH],
                           length * vector->v[POLAR_ANGLE] + state->v[POLAR_ANGLE] * stretch};
    return (LocalMotion){{stretch, length * turn},
                         planar_moved(faster, planar_turned(own.velocity), turn)};
}

// The other way, for a displacement in axes in which the bob lies along `outward`.
static void vector_from_plane(const State *state, Planar outward, LocalMotion d, State *vector) {
    const LocalMotion own = polar_local(state);
    const double length = own.place.x;
    const Planar shift = polar_components(d.place, outward);
    const double turn = shift.y / length;
    const Planar faster =
        planar_moved(polar_components(d.velocity, outward), planar_turned(own.velocity), -turn);
    vector->q[POLAR_ANGLE] = turn;
    vector->q[POLAR_LENGTH] = shift.x;
    vector->v[POLAR_ANGLE] = (faster.y - state->v[POLAR_ANGLE] * shift.x) / length;
    vector->v[POLAR_LENGTH] = faster.x;
}

static LocalMotion carried(const Spring *spring, const Stage *stages, LocalMotion start, double h) {
    LocalMotion at = start;
    LocalMotion end = start;
    for (int i = 0; i < STAGES; i++) {
        const Planar change = acceleration_change(spring, &stages[i], at);
        end = moved(end, at.velocity, change, weights[i] * h);
        at = moved(start, at.velocity, change, ahead[i] * h);
    }
    return end;
}

EnergyFlow spring_piece_explicit(const SpringMotion *motion, double t, double h) {
    const Pendulum *pendulum = motion->pendulum;
    const Spring *spring = &pendulum->constants.spring;
    State *state = motion->state;
    const Planar outward = polar_outward(state->q[POLAR_ANGLE]);
    const Planar gravity = polar_components((Planar){0, -pendulum->bodies.g}, outward);
    const SpringDrive halfway = spring_piece_drive(pendulum, t + 0.5 * h);
    const SpringDrive drives[STAGES] = {spring_piece_drive(pendulum, t), halfway, halfway,
                                        spring_piece_drive(pendulum, t + h)};
    const LocalMotion start = polar_local(state);

    Stage stages[STAGES];
    LocalMotion at = start;
    LocalMotion change = {{0, 0}, {0, 0}};
    EnergyFlow flow = {0, 0};
    for (int i = 0; i < STAGES; i++) {
        const Stage stage = stage_at(spring, at, drives[i].torque);
        const Planar shaking = polar_components(drives[i].shaking, outward);
        const Planar acceleration = planar_moved(force_at(at.place, stage.pull, stage.twist),
                                                 planar_moved(gravity, shaking, 1), 1);
        const double share = weights[i] * h;
        flow.heat += share * spring->drag * stage.spin * stage.spin;
        flow.work += share * (drives[i].torque * stage.spin + planar_dot(shaking, at.velocity));
        change = moved(change, at.velocity, acceleration, share);
        at = moved(start, at.velocity, acceleration, ahead[i] * h);
        stages[i] = stage;
    }

    LocalMotion vectors[2 * POLAR_COORDINATES];
    const int count = motion->vector_count;
    for (int i = 0; i < count; i++) {
        vectors[i] = carried(spring, stages, vector_in_plane(state, &motion->vectors[i]), h);
    }
    const Planar turned = polar_move(state, moved(start, change.place, change.velocity, 1));
    for (int i = 0; i < count; i++) {
        vector_from_plane(state, turned, vectors[i], &motion->vectors[i]);
    }
    return flow;
}
