#include "analysis/driven_section.h"

#include "analysis/cycle_period.h"
#include "analysis/cycle_samples.h"
#include "analysis/section.h"
#include "analysis/small_swings.h"
#include "base/number.h"
#include "base/util.h"
#include "scene/scene_build.h"

// In cycles. Near a doubling a start dies away far more slowly than a small swing does.
enum { LEAST_SETTLING = 300, MOST_SETTLING = 20000, USUAL_RECORD = 700, FEWEST_FOR_PERIOD = 20 };

#define SETTLING_DECAYS 14 // a millionth is left

// With `duration = auto`, a slow drive or a long chain gets fewer cycles, to stay within this cost.
#define USUAL_STEPS 1e7
enum { FEWEST_USUAL_CYCLES = 100 };

bool driven_section_applies(const Scene *scene) {
    const Drive drive = scene_build_model(scene).drive;
    return drive_acts(&drive);
}

static bool has_friction(const Scene *scene) {
    const Pendulum pendulum = scene_build_model(scene);
    return pendulum_makes_heat(&pendulum);
}

int64_t driven_section_settling_cycles(const Scene *scene) {
    if (!has_friction(scene)) {
        return 0;
    }
    const double decay = small_swings_of(scene).decay;
    const double cycles = decay > 0 ? SETTLING_DECAYS * scene->drive_frequency / decay : 0;
    return (int64_t)clamp(cycles, LEAST_SETTLING, MOST_SETTLING);
}

// The other orbits start evenly up the section, and scattered across it by the golden ratio.
static Scene orbit_scene(const Scene *scene, size_t orbit) {
    Scene own = *scene;
    if (orbit == 0) {
        return own;
    }
    Zoom area = scene->zoom;
    if (area.angle_from == area.angle_to) {
        // A little more than takes it over the top.
        const SmallSwings swings = small_swings_of(scene);
        const double rate = swings.count > 0 ? swings.rates[0] : PI * scene->drive_frequency;
        area = (Zoom){-180, 180, -2.4 * degrees(rate), 2.4 * degrees(rate)};
    }
    const double across = 2 * fmod(0.5 + (double)orbit * 0.6180339887498949, 1) - 1;
    own.theta[0] = lerp(area.angle_from, area.angle_to, 0.5 + 0.5 * across * fabs(across));
    own.omega[0] = lerp(area.spin_from, area.spin_to, ((double)orbit - 0.5) / (scene->orbits - 1));
    return own;
}

static double cycles_of(const Plan *plan) {
    return floor(plan->duration * plan->scene.drive_frequency + 1e-9);
}

static bool start_orbit(const Plan *plan, size_t item, Lane *lane, ResultQueue *queue) {
    (void)queue;
    const Scene orbit = orbit_scene(&plan->scene, item);
    lane_scheduler_launch(lane, plan, &orbit, item);
    cycle_samples_start(lane, 1, (int64_t)cycles_of(plan));
    return true;
}

static bool work(const Plan *plan, void *scratch, atomic_size_t *next, ResultQueue *queue) {
    static const LaneRules rules = {.start = start_orbit, .at_time = cycle_samples_add};
    return lane_scheduler_work(&rules, plan, scratch, next, queue);
}

double driven_section_usual_duration(const Scene *scene) {
    const State start = scene_build_start(scene);
    const Pendulum pendulum = scene_build_pendulum(scene, &start);
    const double period = drive_period(&pendulum.drive);
    const double settling = (double)driven_section_settling_cycles(scene);
    const double wanted = settling + fmax(settling, USUAL_RECORD);
    const double affordable = USUAL_STEPS * pendulum.dt / period / plan_step_cost(&pendulum);
    return floor(clamp(affordable, FEWEST_USUAL_CYCLES, wanted)) / scene->drive_frequency;
}

static bool check_has_cycle(const Plan *plan, Error *error) {
    if (cycles_of(plan) >= 1) {
        return true;
    }
    error_input(error,
                "duration: a driven section takes one point in each cycle of the drive (allowed: "
                "%g s or more)",
                1 / plan->scene.drive_frequency);
    return error_reword(error,
                        "a driven section takes one point in each cycle of the drive; set "
                        "{duration} to %s s or more",
                        number_short(1 / plan->scene.drive_frequency, 3).s);
}

static bool prepare(Plan *plan, Error *error) {
    const Scene *scene = &plan->scene;
    if (isnan(scene->duration)) {
        plan->duration = driven_section_usual_duration(scene);
    }
    plan->items = has_friction(scene) ? 1 : (size_t)scene->orbits;
    plan->series = plan->items;
    Cost cost = {0};
    if (!check_has_cycle(plan, error) ||
        !plan_add_cost(plan, scene, (double)plan->items, &cost, error)) {
        return false;
    }
    cost.points = (double)plan->items * cycles_of(plan);
    return plan_check_cost(cost, PLAN_MAX_STEPS, "duration or fewer orbits", error);
}

static bool sets_key(const Scene *scene, Key key) {
    return (key == KEY_ORBITS || key == KEY_ZOOM) && has_friction(scene);
}

const Instrument driven_section_instrument = {
    .name = "a Poincaré section",
    .view = VIEW_POINCARE,
    .duration = SECTION_DURATION,
    .affects = AFFECTS_MOTION | AFFECTS_DURATION | AFFECTS_SECTION,
    .applies = driven_section_applies,
    .sets_key = sets_key,
    .prepare = prepare,
    .work = work,
    .scratch_size = sizeof(LaneScheduler),
};

size_t driven_section_skipped(const Results *results, size_t orbit) {
    const size_t settling = (size_t)driven_section_settling_cycles(&results->plan.scene);
    const size_t half = results->series[orbit].count / 2;
    return settling < half ? settling : half;
}

int driven_section_period(const Results *results) {
    if (!results->complete || results->blown_up) {
        return CYCLE_PERIOD_NONE;
    }
    const Pendulum pendulum = scene_build_model(&results->plan.scene);
    return cycle_period_find(&pendulum, results->series[0].points, results->series[0].count);
}

bool driven_section_is_too_short(const Results *results) {
    const Scene *scene = &results->plan.scene;
    const double cycles = (double)results->series[0].count;
    const double decays = cycles / scene->drive_frequency * small_swings_of(scene).decay;
    return cycles < FEWEST_FOR_PERIOD || (decays > 0 && decays < 0.5 * SETTLING_DECAYS);
}
