#include "analysis/plan.h"

#include "base/memory.h"
#include "scene/setup.h"
#include "scene/value.h"

_Static_assert(KEY_COUNT <= 64, "a KeySet has a bit for each key");

bool plan_check_method(const Scene *scene, const char *name, Error *error) {
    return scene->method == METHOD_RK4 || scene->method == METHOD_HALF_STEP ||
           error_input(error,
                       "%s is computed by RK4, and would not show what %s does "
                       "(allowed: method = rk4 or half-step)",
                       name, value_text(scene, KEY_METHOD).s);
}

bool plan_make(Plan *plan, const Instrument *instrument, const Scene *scene, Error *error) {
    *plan = (Plan){.instrument = instrument,
                   .scene = *scene,
                   .duration = isnan(scene->duration) ? instrument->duration : scene->duration};
    plan->scene.twin = TWIN_OFF;
    Key blamed;
    return simd_choose(&plan->simd, error) &&
           setup_check_view(scene, instrument->view, &blamed, error) &&
           (instrument->any_method || plan_check_method(scene, instrument->name, error)) &&
           instrument->prepare(plan, error);
}

bool plan_same(const Instrument *instrument, const Scene *a, const Scene *b) {
    static const Key shared[] = {KEY_SYSTEM, KEY_M1,        KEY_M2,        KEY_L1,      KEY_L2,
                                 KEY_G,      KEY_FRICTION1, KEY_FRICTION2, KEY_GYRO,    KEY_BODIES,
                                 KEY_C1,     KEY_C2,        KEY_I1,        KEY_I2,      KEY_OMEGA1,
                                 KEY_OMEGA2, KEY_DT,        KEY_METHOD,    KEY_DURATION};
    KeySet usual = 0;
    for (int i = 0; i < COUNT_OF(shared); i++) {
        usual |= KEY_BIT(shared[i]);
    }
    const KeySet keys = instrument->keys(a, usual);
    for (Key key = 0; key < KEY_COUNT; key++) {
        if ((keys & KEY_BIT(key)) && key_differs(a, b, key)) {
            return false;
        }
    }
    return true;
}

bool plan_add_cost(const Plan *plan, const Scene *scene, double count, Cost *cost, Error *error) {
    Key blamed;
    if (!setup_check(scene, &blamed, error)) {
        return false;
    }
    const Pendulum pendulum = setup_pendulum(scene, setup_start(scene));
    const Model m = pendulum.model;
    cost->steps += count * plan->duration / pendulum.dt;
    // About one point for each half period of the lower body's own swing.
    cost->points += count * plan->duration * sqrt((fabs(m.d) / m.a + m.e / m.b)) / PI;
    return true;
}

bool plan_check_cost(Cost cost, double max_steps, const char *smaller, Error *error) {
    if (cost.steps > max_steps) {
        return error_input(error, "this takes %.2g steps (allowed: %.0e); use a smaller %s",
                           fmin(cost.steps, 1e300), max_steps, smaller);
    }
    return cost.points <= PLAN_MAX_POINTS ||
           error_input(error, "this gives about %.2g points (allowed: %.0e); use a smaller %s",
                       cost.points, PLAN_MAX_POINTS, smaller);
}

void result_queue_add(ResultQueue *findings, Result finding) {
    findings->list =
        memory_reserve(findings->list, &findings->capacity, findings->count + 1, sizeof finding);
    findings->list[findings->count++] = finding;
}

void result_queue_audit(ResultQueue *findings, const Model *model, State start, State end) {
    if (model->b1 == 0 && model->b2 == 0) {
        const Energy before = model_energy(model, start);
        const Energy after = model_energy(model, end);
        const double gain = after.kinetic + after.potential - before.kinetic - before.potential;
        findings->drift = fmax(findings->drift, fabs(gain) / model_energy_scale(model, start));
    }
}

void result_queue_move(ResultQueue *to, ResultQueue *from) {
    for (size_t i = 0; i < from->count; i++) {
        result_queue_add(to, from->list[i]);
    }
    to->progress += from->progress;
    to->drift = fmax(to->drift, from->drift);
    to->blown_up |= from->blown_up;
    result_queue_clear(from);
}

void result_queue_clear(ResultQueue *findings) {
    *findings = (ResultQueue){.list = findings->list, .capacity = findings->capacity};
}
