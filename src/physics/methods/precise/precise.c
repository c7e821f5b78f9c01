#include "physics/methods/precise/precise.h"

#include "physics/methods/precise/arithmetic.h"
#include "physics/methods/precise/model.h"
#include "physics/methods/precise/step.h"

bool precise_applies(const Pendulum *pendulum) {
    return pendulum_has(pendulum, TRAIT_PRECISE) && !drive_acts(&pendulum->drive);
}

void precise_begin(const Pendulum *pendulum, Motion *motion) {
    PreciseKnot *knot = &motion->precise.knot;
    if (knot->has_begun) {
        return;
    }
    *knot = (PreciseKnot){
        .heat = motion->heat, .noise = pendulum->precise.is_second ? 4 : 3, .has_begun = true};
    for (int i = 0; i < PRECISE_BODIES; i++) {
        const PreciseBody *body = &pendulum->precise.body[i];
        const double angle = motion->state.q[i];
        const double spin = motion->state.v[i];
        const bool is_start = angle == body->start_angle && spin == body->start_spin;
        knot->directions[0][i] = is_start ? body->start : precise_direction(angle, spin);
        knot->directions[1][i] = knot->directions[0][i];
        knot->angles[i] = angle;
    }
}

// Since the knot, s.
static double time_into_step(const PreciseMotion *precise) {
    const Number time = number_subtract(precise->t, precise->knot.t);
    return time.high + time.low;
}

// Takes steps until one holds the motion's time.
static void catch_up(const Pendulum *pendulum, PreciseMotion *precise) {
    if (precise->step.length == 0) {
        precise_step_from(&pendulum->precise, &precise->knot, &precise->step);
    }
    while (precise->step.length > 0 && time_into_step(precise) > precise->step.length) {
        precise->knot = precise->step.end;
        precise_step_from(&pendulum->precise, &precise->knot, &precise->step);
    }
}

void precise_advance(const Pendulum *pendulum, Motion *motion, double t) {
    (void)t;
    PreciseMotion *precise = &motion->precise;
    precise->t = number_tidy(number_add(precise->t, pendulum->precise.dt));
    catch_up(pendulum, precise);

    const PreciseStep *step = &precise->step;
    const double time = time_into_step(precise);
    double angles[PRECISE_BODIES] = {0};
    double spins[PRECISE_BODIES] = {0};
    double heat = 0;
    for (int k = PRECISE_TERMS - 1; k >= 0; k--) {
        for (int i = 0; i < PRECISE_BODIES; i++) {
            spins[i] = spins[i] * time + angles[i];
            angles[i] = angles[i] * time + step->angles[i][k];
        }
        heat = heat * time + step->heat[k];
    }
    for (int i = 0; i < PRECISE_BODIES; i++) {
        motion->state.q[i] = angles[i];
        motion->state.v[i] = spins[i];
    }
    motion->heat = heat;
}

void precise_end(const Pendulum *pendulum, Motion *motion) {
    PreciseMotion *precise = &motion->precise;
    if (time_into_step(precise) > 0) {
        catch_up(pendulum, precise);
        precise->knot = precise_step_cut(&pendulum->precise, &precise->knot, precise->t);
        precise->knot.t = precise->t;
    }
    precise->step.length = 0;
}

bool precise_is_lost(const Motion *motion) {
    return motion->precise.step.end.lost;
}
