#include "analysis/section.h"

#include "analysis/lane_scheduler.h"
#include "analysis/taylor_scheduler.h"
#include "base/number.h"
#include "base/util.h"
#include "physics/section.h"
#include "scene/scene_build.h"

enum { CROSSING_HALVINGS = 20 };

static const struct SectionGeometry *geometry_of(const Pendulum *pendulum) {
    return pendulum->system->section;
}

static void set_reach(EnergyShell *shell, double reach) {
    const bool is_angle = shell->pendulum.coordinates.list[SECTION_PLOTTED].is_angle;
    shell->reach = reach;
    shell->low = is_angle ? -reach : fmax(0, shell->rest - reach);
}

EnergyShell section_shell(const Scene *scene) {
    EnergyShell shell = {.pendulum = scene_build_model(scene)};
    const Pendulum *pendulum = &shell.pendulum;
    const State start = scene_build_start(scene);
    const Energy energy = pendulum_start_energy(pendulum, &start);
    shell.energy = energy.kinetic + energy.potential;
    if (geometry_of(pendulum)->rest) {
        shell.rest = geometry_of(pendulum)->rest(pendulum);
    }
    // Less than this is the rounding of a pendulum that rests at 360°.
    if (shell.energy > 1e-24 * pendulum->scales.potential) {
        set_reach(&shell, geometry_of(pendulum)->reach(pendulum, shell.energy));
    }
    return shell;
}

double section_limit(const EnergyShell *shell, double position) {
    return geometry_of(&shell->pendulum)->momentum_limit(&shell->pendulum, shell->energy, position);
}

double section_highest_energy(const Pendulum *pendulum) {
    const Scales *scales = &pendulum->scales;
    // Without gravity no energy is special, so take that of a spin of a few rad/s.
    return scales->potential != 0 ? 4 * scales->potential : 10 * scales->inertia;
}

static bool start_on_shell(Scene *scene, const EnergyShell *shell, double position,
                           double momentum) {
    const Pendulum *pendulum = &shell->pendulum;
    if (!(fabs(momentum) < section_limit(shell, position)) ||
        (pendulum_has_length(pendulum) && position <= 0)) {
        return false;
    }
    const State start =
        geometry_of(pendulum)->state_at(pendulum, shell->energy, position, momentum);
    scene_build_set_start(scene, &start);
    return true;
}

bool section_start_at(Scene *scene, double position, double momentum) {
    const EnergyShell shell = section_shell(scene);
    return start_on_shell(scene, &shell, position, momentum);
}

void section_start_with(Scene *scene, double energy) {
    const Pendulum pendulum = scene_build_model(scene);
    const State start = geometry_of(&pendulum)->start_with(&pendulum, energy);
    scene_build_set_start(scene, &start);
}

Scene section_scene(const Scene *scene, size_t orbit) {
    Scene own = *scene;
    if (orbit > 0) {
        // Rounded, so that the other orbits stay as they are when a click moves the scene's own.
        EnergyShell shell = section_shell(scene);
        shell.energy = number_rounded(shell.energy, 11);
        set_reach(&shell, number_rounded(shell.reach, 6));
        // Evenly up the section, and scattered across it by the golden ratio.
        const double up = (2 * (double)orbit - 1) / (scene->orbits - 1) - 1;
        const double across = 2 * fmod(0.5 + (double)orbit * 0.6180339887498949, 1) - 1;
        const double room = across < 0 ? shell.rest - shell.low : shell.reach;
        const double position = shell.rest + 0.95 * room * across * fabs(across);
        start_on_shell(&own, &shell, position, up * section_limit(&shell, position));
    }
    return own;
}

bool section_contains(const State *state) {
    return state->q[SECTION_WATCHED] == 0 && state->v[SECTION_WATCHED] > 0;
}

DataPoint section_point(const Pendulum *pendulum, const State *state, double t) {
    DataPoint point = {.t = t};
    point.values[SECTION_POSITION] = state_wrapped(pendulum->coordinates, state, SECTION_PLOTTED);
    point.values[SECTION_RATE] = state->v[SECTION_PLOTTED];
    point.values[SECTION_MOMENTUM] = geometry_of(pendulum)->momentum(pendulum, state);
    return point;
}

bool section_crossing_between(const Pendulum *pendulum, const State *from, double from_t,
                              const State *to, double to_t, DataPoint *crossing) {
    const double bottom = 2 * PI * floor(to->q[SECTION_WATCHED] / (2 * PI));
    if (from->q[SECTION_WATCHED] >= bottom || to_t <= from_t) {
        return false;
    }
    const double span = to_t - from_t;
    double low = 0;
    double high = 1;
    for (int i = 0; i < CROSSING_HALVINGS; i++) {
        const double middle = (low + high) / 2;
        const State at = state_between(pendulum->coordinates, from, to, span, middle);
        if (at.q[SECTION_WATCHED] < bottom) {
            low = middle;
        } else {
            high = middle;
        }
    }
    const State at = state_between(pendulum->coordinates, from, to, span, low);
    *crossing = section_point(pendulum, &at, lerp(from_t, to_t, low));
    return true;
}

static bool start_orbit(const Plan *plan, size_t item, Lane *lane, ResultQueue *queue) {
    (void)queue;
    const Scene orbit = section_scene(&plan->scene, item);
    lane_scheduler_launch(lane, plan, &orbit, item);
    lane_scheduler_watch_turn(lane, SECTION_WATCHED);
    return section_shell(&orbit).reach > 0;
}

static void add_point(const Lane *lane, double t, const State *at, ResultQueue *queue) {
    result_queue_add(
        queue, (Result){.index = lane->index, .point = section_point(&lane->pendulum, at, t)});
}

static bool pass_bottom_at(Lane *lane, double t, const State *at, ResultQueue *queue) {
    if (at->v[SECTION_WATCHED] > 0) {
        add_point(lane, t, at, queue);
    }
    return true;
}

static bool pass_bottom(Lane *lane, ResultQueue *queue) {
    const double next_bottom = lane->bounds.high.q[SECTION_WATCHED];
    if (lane->state.q[SECTION_WATCHED] > next_bottom) {
        const Variable watched = {VARIABLE_POSITION, SECTION_WATCHED};
        double t;
        const State at = lane_scheduler_locate(lane, watched, next_bottom, &t);
        add_point(lane, t, &at, queue);
    }
    lane_scheduler_watch_turn(lane, SECTION_WATCHED);
    return true;
}

typedef union {
    LaneScheduler rk4;
    TaylorScheduler taylor;
} Scratch;

static bool work(const Plan *plan, void *scratch, atomic_size_t *next, ResultQueue *queue) {
    static const LaneRules rules = {.start = start_orbit, .out_of_bounds = pass_bottom};
    static const TaylorRules taylor_rules = {.watch[SECTION_WATCHED] = TAYLOR_WATCH_BOTTOM,
                                             .start = start_orbit,
                                             .at_event = pass_bottom_at};
    if (taylor_scheduler_serves(&plan->scene)) {
        return taylor_scheduler_work(&taylor_rules, plan, scratch, next, queue);
    }
    return lane_scheduler_work(&rules, plan, scratch, next, queue);
}

static bool prepare(Plan *plan, Error *error) {
    const Scene *scene = &plan->scene;
    const Pendulum pendulum = scene_build_model(scene);
    if (pendulum_makes_heat(&pendulum)) {
        error_input(error, "a Poincaré section shows orbits of one energy, and friction drains it "
                           "(allowed: friction1 = 0 and friction2 = 0)");
        return error_reword(error, "a Poincaré section shows orbits of one energy, and friction "
                                   "drains it; set {friction1} and {friction2} to 0");
    }
    plan->items = (size_t)scene->orbits;
    plan->series = plan->items;
    Cost cost = {0};
    return plan_add_cost(plan, scene, scene->orbits, &cost, error) &&
           plan_check_cost(cost, PLAN_MAX_STEPS, "duration or fewer orbits", error);
}

static bool applies(const Scene *scene) {
    const Drive drive = scene_build_model(scene).drive;
    return !drive_acts(&drive);
}

const Instrument section_instrument = {
    .name = "a Poincaré section",
    .view = VIEW_POINCARE,
    .duration = SECTION_DURATION,
    .affects = AFFECTS_MOTION | AFFECTS_DURATION | AFFECTS_SECTION,
    .applies = applies,
    .prepare = prepare,
    .work = work,
    .scratch_size = sizeof(Scratch),
};
