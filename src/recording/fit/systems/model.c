#include "recording/fit/model.h"

#include "base/util.h"
#include "physics/real_functions.h"
#include "physics/two_link/model.h"
#include "scene/value.h"

bool model_is_possible(const Model *model) {
    const double *x = model->values;
    for (Unknown unknown = 0; unknown < UNKNOWNS; unknown++) {
        if (!isfinite(x[unknown])) {
            return false;
        }
    }
    if (model->rods == 1) {
        return x[UNKNOWN_D] > 0;
    }
    return x[UNKNOWN_C] > 0 && x[UNKNOWN_D] > 0 && x[UNKNOWN_E] > 0 &&
           x[UNKNOWN_C] * x[UNKNOWN_C] < 0.999 * x[UNKNOWN_B];
}

void model_change(Model *model, Unknown unknown, double change) {
    if (unknown < FACTOR_UNKNOWNS) {
        model->values[unknown] *= real_exp(change);
    } else {
        model->values[unknown] += change;
    }
}

// One rod is two whose second is free of the first, and at rest.
static TwoLinkModel equations_of(const Model *model) {
    const double *x = model->values;
    TwoLinkModel equations = {.a = 1, .b = 1, .d = x[UNKNOWN_D], .b1 = x[UNKNOWN_FRICTION1]};
    if (model->rods == 2) {
        equations.b = x[UNKNOWN_B];
        equations.c = x[UNKNOWN_C];
        equations.e = x[UNKNOWN_E];
        equations.b2 = x[UNKNOWN_FRICTION2];
    }
    equations.det = equations.b - equations.c * equations.c;
    return equations;
}

int model_steps(const Model *model, const Swing *swing, double span) {
    const double largest_turn = 0.12; // rad in a step
    const double most = 64;
    const TwoLinkModel m = equations_of(model);
    const double spin = fabs(swing->v[0]) + fabs(swing->v[1]);
    const double rate = sqrt((m.b * (spin * spin + m.d) + m.e) / m.det) + m.b1 + m.b2 / m.det;
    return (int)clamp(ceil(fabs(span) * rate / largest_turn), 1, most);
}

void model_advance(const Model *model, Swing *swing, double span, int steps) {
    const TwoLinkModel equations = equations_of(model);
    State state = {.q = {swing->q[0], swing->q[1]}, .v = {swing->v[0], swing->v[1]}};
    for (int i = 0; i < steps; i++) {
        two_link_rk4(&equations, &state, span / steps);
    }
    *swing = (Swing){{state.q[0], state.q[1]}, {state.v[0], state.v[1]}};
}

double model_upper_length(const Model *model, double g) {
    const double *x = model->values;
    return model->rods == 1 ? g / x[UNKNOWN_D] : g * x[UNKNOWN_C] / x[UNKNOWN_E];
}

double model_lower_length(const Model *model, double g) {
    return g * model->values[UNKNOWN_B] / model->values[UNKNOWN_E];
}

// The centre of a body that swings like a `string` of that length: at its end if it is as short as
// that, and in its middle if it is as long as a uniform rod would be.
static double likely_centre(double string, double length) {
    return string * clamp(0.25 + 0.75 * string / length, 0.5, 1);
}

// Many pairs of bodies have the same ratios. This picks one with no negative inertia, in which the
// upper body hangs by its own weight where that can be. Returns A, kg·m².
static double set_two_bodies(const Model *model, Scene *scene) {
    const double *x = model->values;
    const double l1 = scene->length[0];
    const double string = model_lower_length(model, scene->g);
    const double without_inertia = l1 * x[UNKNOWN_C];
    const double without_weight = scene->g * x[UNKNOWN_C] / x[UNKNOWN_D];
    const double least = fmax(without_inertia, without_weight < string ? without_weight : 0);
    const double c2 = fmax(likely_centre(string, scene->length[1]), lerp(least, string, 0.5));

    // For a lower body of 1 kg.
    const double a = l1 * c2 / x[UNKNOWN_C];
    const double inertia = a - l1 * l1;
    const double moment = x[UNKNOWN_D] * a / scene->g - l1;
    double m1 = fmax(3 * inertia / (l1 * l1), 2 * moment * moment / inertia);
    if (moment > 0.5 * inertia / l1) {
        m1 = moment / fmin(likely_centre(inertia / moment, l1), l1);
    }
    const double c1 = moment / m1;

    const double m2 = fmax(1, 0.01 / m1);
    scene->mass[0] = m1 * m2;
    scene->mass[1] = m2;
    scene->centre[0] = c1;
    scene->centre[1] = c2;
    scene->inertia[0] = m2 * fmax(0, inertia - m1 * c1 * c1);
    scene->inertia[1] = m2 * fmax(0, c2 * (string - c2));
    return m2 * a;
}

Scene model_scene(const Model *model, double g, double l2) {
    Scene scene = scene_defaults();
    scene.g = g;
    scene.length[0] = model_upper_length(model, g);
    double a = scene.mass[0] * scene.length[0] * scene.length[0];
    if (model->rods == 1) {
        scene.system = SYSTEM_SIMPLE;
        scene.nudge_in = NUDGE_THETA1;
    } else {
        scene.length[1] = l2;
        a = set_two_bodies(model, &scene);
        scene.friction2 = a * model->values[UNKNOWN_FRICTION2];
    }
    scene.friction1 = a * model->values[UNKNOWN_FRICTION1];
    return scene;
}
