#include "analysis/plan.h"

#include "base/number.h"
#include "base/util.h"
#include "physics/methods/method.h"
#include "scene/auto_sizes.h"
#include "scene/scene_build.h"
#include "scene/scene_check.h"
#include "scene/value.h"

bool plan_check_method(const Scene *scene, const char *name, Error *error) {
    if (!method_row(scene->method)->is_rk4) {
        error_input(error, "%s cannot be computed with method = %s (allowed: rk4 or half-step)",
                    name, value_text(scene, KEY_METHOD).s);
        return error_reword(error,
                            "%s cannot be computed by the method “%s”; set "
                            "{method} to “RK4” or “Half step”",
                            name, key_row(KEY_METHOD)->words[scene->method].label);
    }
    return true;
}

double plan_step_cost(const Pendulum *pendulum) {
    if (pendulum->method == METHOD_PRECISE) {
        return pendulum->precise.cost;
    }
    const int count = pendulum->coordinates.count;
    return count <= 2 ? 1 : count;
}

double plan_lane_cost(const Pendulum *pendulum) {
    const double without_kernels = 7;
    return plan_step_cost(pendulum) * (pendulum->system->kernels ? 1 : without_kernels);
}

double plan_usual_duration(const Instrument *instrument, const Scene *scene) {
    const double least = instrument->ten_link_duration;
    return least > 0 ? auto_sizes_between(scene, instrument->duration, least)
                     : instrument->duration;
}

bool plan_make(Plan *plan, const Instrument *instrument, const Scene *scene, Error *error) {
    const Pendulum pendulum = scene_build_model(scene);
    *plan = (Plan){.instrument = instrument,
                   .scene = auto_sizes_settled(scene),
                   .duration = isnan(scene->duration) ? plan_usual_duration(instrument, scene)
                                                      : scene->duration,
                   .step_cost = plan_lane_cost(&pendulum)};
    plan->scene.twin = TWIN_OFF;
    Key blamed;
    if (!simd_choose(&plan->simd, error) ||
        !scene_check_view(scene, instrument->view, &blamed, error)) {
        return false;
    }
    if (!instrument->any_method && !plan_check_method(scene, instrument->name, error)) {
        return false;
    }
    return instrument->prepare(plan, error);
}

static bool depends_on(const Instrument *instrument, const Scene *scene, Key key) {
    if (instrument->sets_key && instrument->sets_key(scene, key)) {
        return false;
    }
    return (key_row(key)->affects & instrument->affects) != 0;
}

bool plan_same(const Instrument *instrument, const Scene *a, const Scene *b) {
    const Scene first = auto_sizes_settled(a);
    const Scene second = auto_sizes_settled(b);
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (depends_on(instrument, a, key) && key_differs(&first, &second, key)) {
            return false;
        }
    }
    return true;
}

int64_t plan_steps(const Plan *plan, double dt) {
    return llround(fmax(1, plan->duration / dt));
}

bool plan_add_cost(const Plan *plan, const Scene *scene, double count, Cost *cost, Error *error) {
    Key blamed;
    if (!scene_check(scene, &blamed, error)) {
        return false;
    }
    const State start = scene_build_start(scene);
    const Pendulum pendulum = scene_build_pendulum(scene, &start);
    cost->steps += count * plan->duration / pendulum.dt;
    cost->step_cost = plan->step_cost;
    // About one point for each half period of the quicker swings.
    cost->points += count * plan->duration * pendulum.scales.swing_rate / PI;
    return true;
}

bool plan_check_cost(Cost cost, double max_steps, const char *smaller, Error *error) {
    max_steps = number_rounded(max_steps / fmax(1, cost.step_cost), 1);
    if (cost.steps > max_steps) {
        error_input(error, "this takes %.2g steps (allowed: %.0e); use a smaller %s",
                    fmin(cost.steps, 1e300), max_steps, smaller);
        return error_reword(
            error, "this would take %s steps, and the limit is %s; use a smaller %s",
            number_short(fmin(cost.steps, 1e300), 2).s, number_short(max_steps, 2).s, smaller);
    }
    if (!(cost.points <= PLAN_MAX_POINTS)) {
        error_input(error, "this gives about %.2g points (allowed: %.0e); use a smaller %s",
                    cost.points, PLAN_MAX_POINTS, smaller);
        return error_reword(
            error, "this would give about %s points, and the limit is %s; use a smaller %s",
            number_short(cost.points, 2).s, number_short(PLAN_MAX_POINTS, 2).s, smaller);
    }
    return true;
}
