#include "analysis/section.h"

#include "analysis/lane_scheduler.h"
#include "base/number.h"
#include "physics/real.h"
#include "scene/setup.h"

// The angle within 0 to π that has this sin²(θ/2). Bisection on our own sine gives the same bits
// everywhere, as asin would not.
static double angle_with(double haversine) {
    double low = 0;
    double high = fmin(PI, PI * sqrt(haversine));
    for (int i = 0; i < 60 && haversine < 1; i++) {
        const double middle = 0.5 * (low + high);
        const double sine = real_sincos(0.5 * middle).sine;
        *(sine * sine < haversine ? &low : &high) = middle;
    }
    return high;
}

Shell section_shell(const Scene *scene) {
    Shell shell = {.model = setup_model(scene)};
    const Energy energy = model_energy(&shell.model, setup_start(scene));
    shell.energy = energy.kinetic + energy.potential;
    // Less than this is the rounding of a pendulum that rests at 360°.
    if (shell.energy > 1e-24 * (fabs(shell.model.d) + shell.model.e)) {
        shell.reach = angle_with(shell.energy / fmax(shell.energy, 2 * shell.model.e));
    }
    return shell;
}

// On the section the kinetic energy is p2² / 2b plus a positive multiple of ω1².
double section_limit(const Shell *shell, double theta2) {
    const double potential = model_energy(&shell->model, (State){.theta2 = theta2}).potential;
    return sqrt(fmax(0, 2 * shell->model.b * (shell->energy - potential)));
}

static bool place(Scene *scene, const Shell *shell, double theta2, double p2) {
    const Model m = shell->model;
    const double limit = section_limit(shell, theta2);
    if (!(fabs(p2) < limit)) {
        return false;
    }
    const SinCos fold = real_sincos(theta2);
    const double c_sin = m.c * fold.sine;
    const double omega1 = sqrt((limit - p2) * (limit + p2) / (m.det + c_sin * c_sin));
    scene->theta1 = 0;
    scene->theta2 = degrees(theta2);
    scene->omega1 = degrees(omega1);
    scene->omega2 = degrees((p2 - m.c * fold.cosine * omega1) / m.b);
    return true;
}

bool section_start_at(Scene *scene, double theta2, double p2) {
    const Shell shell = section_shell(scene);
    return place(scene, &shell, theta2, p2);
}

void section_start_with(Scene *scene, double energy) {
    const Model m = setup_model(scene);
    const double upright = 2 * (m.d + m.e);
    const bool lifted = energy < upright;
    scene->theta1 = scene->theta2 = lifted ? degrees(angle_with(energy / upright)) : 0;
    scene->omega1 = scene->omega2 = lifted ? 0 : degrees(sqrt(2 * energy / (m.a + m.b + 2 * m.c)));
}

Scene section_scene(const Scene *scene, size_t orbit) {
    Scene seed = *scene;
    if (orbit > 0) {
        // Rounded, so that the other orbits stay as they are when a click moves the scene's own.
        Shell shell = section_shell(scene);
        shell.energy = number_rounded(shell.energy, 11);
        shell.reach = number_rounded(shell.reach, 6);
        // Evenly up the section, and scattered across it by the golden ratio.
        const double up = (2 * (double)orbit - 1) / (scene->orbits - 1) - 1;
        const double across = 2 * fmod(0.5 + (double)orbit * 0.6180339887498949, 1) - 1;
        const double theta2 = 0.95 * shell.reach * across * fabs(across);
        place(&seed, &shell, theta2, up * section_limit(&shell, theta2));
    }
    return seed;
}

DataPoint section_mark(const Model *model, State state, double t) {
    return (DataPoint){t, {wrapped(state.theta2), state.omega2, model_momenta(model, state).lower}};
}

// Bounds θ1 to the turn that it is in, from one hanging position to the next.
static void watch_turn(Lane *probe) {
    double turns = floor(probe->state.theta1 / (2 * PI));
    turns += probe->state.theta1 >= radians(360 * (turns + 1));
    turns -= probe->state.theta1 < radians(360 * turns);
    probe->bounds.low.theta1 = turns == 0 ? -0.0 : radians(360 * turns);
    probe->bounds.high.theta1 = radians(360 * (turns + 1));
}

static bool start(const Plan *plan, Lane *probe, ResultQueue *findings) {
    (void)findings;
    const Scene seed = section_scene(&plan->scene, probe->item);
    lane_scheduler_launch(probe, &seed, plan->duration);
    watch_turn(probe);
    return section_shell(&seed).reach > 0;
}

static bool escape(Lane *probe, ResultQueue *findings) {
    const double level = probe->bounds.high.theta1;
    if (probe->state.theta1 > level) {
        double t;
        const State at = lane_scheduler_locate(probe, WATCH_THETA1, level, &t);
        result_queue_add(findings,
                         (Result){.item = probe->item, .mark = section_mark(&probe->model, at, t)});
    }
    watch_turn(probe);
    return true;
}

static bool work(const Plan *plan, void *desk, atomic_size_t *next, ResultQueue *findings) {
    static const LaneRules rules = {.start = start, .escape = escape};
    return lane_scheduler_work(&rules, plan, desk, next, findings);
}

static bool prepare(Plan *plan, Error *error) {
    const Scene *scene = &plan->scene;
    if (scene->friction1 > 0 || scene->friction2 > 0) {
        return error_input(error,
                           "a Poincaré section shows orbits of one energy, and friction drains it "
                           "(allowed: friction1 = 0 and friction2 = 0)");
    }
    plan->items = (size_t)scene->orbits;
    Cost cost = {0};
    return plan_add_cost(plan, scene, scene->orbits, &cost, error) &&
           plan_check_cost(cost, PLAN_MAX_STEPS, "duration or fewer orbits", error);
}

static KeySet keys(const Scene *scene, KeySet usual) {
    (void)scene;
    return usual | PLAN_ANGLES | KEY_BIT(KEY_ORBITS);
}

const Instrument section_instrument = {.name = "a Poincaré section",
                                       .view = VIEW_POINCARE,
                                       .duration = SECTION_DURATION,
                                       .keys = keys,
                                       .prepare = prepare,
                                       .work = work,
                                       .desk_size = sizeof(LaneScheduler)};
