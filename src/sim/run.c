#include "sim/run.h"

#include "analysis/plan.h"
#include "physics/methods/method.h"
#include "physics/methods/precise/precise.h"
#include "scene/precise_values.h"
#include "scene/scene_build.h"
#include "scene/twin.h"
#include "sim/check_copy.h"

// A drive that starts from rest has put in so little by this tick that no share of it means much.
enum { FIRST_JUDGED_TICK = 16 };

// What a perfect step would keep constant, J.
static double energy_balance(const Run *run, Role role) {
    const Motion *motion = &run->now.motions[role];
    const Energy energy = pendulum_energy(&run->pendulums[role], motion);
    return energy.kinetic + energy.potential + motion->heat - motion->work;
}

// How far that has moved since the origin, J.
static double energy_drift(const Run *run, Role role) {
    const double start = role == ROLE_A ? run->energy_start : run->twin_energy_start;
    return fabs(energy_balance(run, role) - start);
}

static bool has_role(const Run *run, Role role) {
    return run->substeps[role] > 0;
}

static Role check_of(Role shown) {
    return shown == ROLE_A ? ROLE_CHECK : ROLE_TWIN_CHECK;
}

static bool is_precise(const Run *run, Role role) {
    return run->pendulums[role].method == METHOD_PRECISE;
}

static Pendulum check_copy_of(const Run *run, Role role, const Scene *scene) {
    const Pendulum *shown = &run->pendulums[role];
    const State *state = &run->now.motions[role].state;
    // A copy that has once been stepped by RK4 is no longer the true motion.
    const bool is_true = scene && (run->now.t == 0 || is_precise(run, check_of(role)));
    if (is_precise(run, role) || (is_true && check_copy_can_be_precise(shown, state))) {
        return check_copy_precise(shown, state, run->tick);
    }
    return check_copy_halved(shown, state);
}

// Takes `count` shown pendulums, and from them the constants, for the motions as they now are.
// `scene` is the one that they were built from, or NULL.
static void take_pendulums(Run *run, const Pendulum *shown, int count, bool checked,
                           const Scene *scene) {
    Moment *now = &run->now;
    Pendulum *pendulums = run->pendulums;
    const State *state = &now->motions[ROLE_A].state;
    const bool present[ROLE_COUNT] = {[ROLE_A] = true,
                                      [ROLE_B] = count > 1,
                                      [ROLE_CHECK] = checked,
                                      [ROLE_TWIN_CHECK] = checked && count > 1};
    pendulums[ROLE_A] = shown[0];
    pendulums[ROLE_B] = present[ROLE_B] ? shown[1] : shown[0];
    run->tick = fmax(pendulums[ROLE_A].dt, pendulums[ROLE_B].dt);
    pendulums[ROLE_CHECK] = check_copy_of(run, ROLE_A, scene);
    pendulums[ROLE_TWIN_CHECK] = check_copy_of(run, ROLE_B, scene);

    for (Role role = 0; role < ROLE_COUNT; role++) {
        run->substeps[role] = 0;
        if (present[role]) {
            if (scene && is_precise(run, role)) {
                const bool of_twin = role == ROLE_B || role == ROLE_TWIN_CHECK;
                precise_values_give(scene, of_twin, &pendulums[role]);
            }
            run->substeps[role] = llround(run->tick / pendulums[role].dt);
            pendulum_begin(&pendulums[role], &now->motions[role], now->t);
        }
    }
    run->origin = now->t;
    run->energy_start = energy_balance(run, ROLE_A);
    run->energy_scale = pendulum_energy_scale(&pendulums[ROLE_A], state);
    run->twin_energy_start = energy_balance(run, ROLE_B);
    run->twin_energy_scale = pendulum_energy_scale(&pendulums[ROLE_B], &now->motions[ROLE_B].state);
    // At many turns a step, nothing that is computed means anything.
    run->spin_limit = 100 / run->tick;
    run->blown_up = false;
    now->ticks = 0;
    now->energy_error = 0;
    now->twin_energy_error = 0;
    now->energy_scales[ROLE_A] = run->energy_scale;
    now->energy_scales[ROLE_B] = run->twin_energy_scale;
}

static bool have_parted(const Run *run, Role shown, Role other) {
    const Motion *motions = run->now.motions;
    return has_role(run, other) && state_parted(run->pendulums[shown].coordinates,
                                                &motions[shown].state, &motions[other].state);
}

// Nothing is claimed once the last digits of a precise motion no longer decide it.
static bool is_past_horizon(const Run *run, Role role) {
    const Role check = check_of(role);
    const Motion *motions = run->now.motions;
    return have_parted(run, role, check) ||
           (has_role(run, check) && is_precise(run, check) &&
            (precise_is_lost(&motions[check]) || precise_is_lost(&motions[role])));
}

static void note_partings(Run *run) {
    Moment *now = &run->now;
    if (isinf(now->parted) && have_parted(run, ROLE_A, ROLE_B)) {
        now->parted = now->t;
    }
    if (isinf(now->horizon) && is_past_horizon(run, ROLE_A)) {
        now->horizon = now->t;
    }
    if (isinf(now->twin_horizon) && is_past_horizon(run, ROLE_B)) {
        now->twin_horizon = now->t;
    }
}

// Of A or B, which had `error` before this tick.
static double next_energy_error(Run *run, Role role, double error) {
    double *scale = &run->now.energy_scales[role];
    if (run_is_driven(run)) {
        const double present =
            pendulum_energy_scale(&run->pendulums[role], &run->now.motions[role].state);
        if (present > *scale) {
            error *= *scale / present;
            *scale = present;
        }
        if (run->now.ticks < FIRST_JUDGED_TICK) {
            return error;
        }
    }
    const double share = energy_drift(run, role) / *scale;
    return share > error ? share : error;
}

static void note_energy_errors(Run *run) {
    Moment *now = &run->now;
    now->energy_error = next_energy_error(run, ROLE_A, now->energy_error);
    if (has_role(run, ROLE_TWIN_CHECK) || (run_has_twin(run) && run_is_driven(run))) {
        now->twin_energy_error = next_energy_error(run, ROLE_B, now->twin_energy_error);
    }
}

static Run start_run(const Pendulum *pendulums, const State *starts, int count, bool checked,
                     const Scene *scene) {
    Run run = {.now = {.parted = INFINITY, .horizon = INFINITY, .twin_horizon = INFINITY}};
    for (int role = 0; role < count; role++) {
        run.now.motions[role].state = starts[role];
        if (checked) {
            run.now.motions[check_of((Role)role)].state = starts[role];
        }
    }
    take_pendulums(&run, pendulums, count, checked, scene);
    note_partings(&run);
    return run;
}

Run run_start_with(const Pendulum *pendulums, const State *starts, int count, bool checked) {
    return start_run(pendulums, starts, count, checked, NULL);
}

static int shown_count_of(const Scene *scene) {
    return scene->twin == TWIN_OFF ? 1 : 2;
}

Run run_start(const Scene *scene, bool checked) {
    const Scene scenes[MAX_SHOWN] = {*scene, twin_scene(scene)};
    const int count = shown_count_of(scene);
    State starts[MAX_SHOWN];
    Pendulum pendulums[MAX_SHOWN];
    for (int role = 0; role < count; role++) {
        starts[role] = scene_build_start(&scenes[role]);
        pendulums[role] = scene_build_pendulum(&scenes[role], &starts[role]);
    }
    return start_run(pendulums, starts, count, checked, scene);
}

void run_change(Run *run, const Scene *scene) {
    const Scene scenes[MAX_SHOWN] = {*scene, twin_scene(scene)};
    const int count = shown_count_of(scene);
    Pendulum pendulums[MAX_SHOWN];
    for (int role = 0; role < count; role++) {
        pendulums[role] = scene_build_pendulum(&scenes[role], &run->now.motions[role].state);
        drive_carry_on(&pendulums[role].drive, &run->pendulums[role].drive, run->now.t);
    }
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (has_role(run, role)) {
            method_end(&run->pendulums[role], &run->now.motions[role]);
        }
    }
    take_pendulums(run, pendulums, count, has_role(run, ROLE_CHECK), scene);
}

void run_drop_checks(Run *run) {
    run->substeps[ROLE_CHECK] = 0;
    run->substeps[ROLE_TWIN_CHECK] = 0;
}

static bool has_blown_up(const Run *run, Role role) {
    const Coordinates coordinates = run->pendulums[role].coordinates;
    const Motion *motion = &run->now.motions[role];
    double sum = motion->heat;
    for (int i = 0; i < coordinates.count; i++) {
        sum += motion->state.q[i];
    }
    const double rate = state_total_rate(coordinates, &motion->state);
    return !isfinite(sum) || isnan(rate) || (rate >= run->spin_limit && !is_precise(run, role));
}

// Whether a drive has taken A or B beyond what its step can follow. Heat counts toward the energy
// here, so that the slow drift of a steady motion never ends it.
static bool has_outrun_step(const Run *run, Role role) {
    const Pendulum *pendulum = &run->pendulums[role];
    const Motion *motion = &run->now.motions[role];
    if (pendulum_outruns_step(pendulum, &motion->state, pendulum->dt)) {
        return true;
    }
    return drive_acts(&pendulum->drive) && method_row(pendulum->method)->keeps_energy &&
           run->now.ticks >= FIRST_JUDGED_TICK &&
           energy_drift(run, role) >
               RUN_ENERGY_WARNING * (run->now.energy_scales[role] + motion->heat);
}

// A check copy stops at its horizon.
static bool is_moving(const Run *run, Role role) {
    return (role != ROLE_CHECK || isinf(run->now.horizon)) &&
           (role != ROLE_TWIN_CHECK || isinf(run->now.twin_horizon));
}

static void step_role(Run *run, Role role) {
    const Pendulum *pendulum = &run->pendulums[role];
    const int64_t taken = run->now.ticks * run->substeps[role];
    for (int64_t i = 0; i < run->substeps[role]; i++) {
        // A drive feels the last bit of the time, which must not depend on the twin's step.
        const double t = run_is_driven(run) ? run->origin + (double)(taken + i) * pendulum->dt
                                            : run->now.t + (double)i * pendulum->dt;
        pendulum_step(pendulum, &run->now.motions[role], t);
    }
}

// False if the motion blew up, which leaves `now` spoilt.
static bool take_tick(Run *run) {
    Moment *now = &run->now;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (has_role(run, role) && is_moving(run, role)) {
            step_role(run, role);
        }
    }
    for (Role role = 0; role < run_shown_count(run); role++) {
        if (has_blown_up(run, role) || has_outrun_step(run, role)) {
            return false;
        }
    }
    now->ticks++;
    now->t = run->origin + (double)now->ticks * run->tick;
    note_energy_errors(run);
    note_partings(run);
    return true;
}

bool run_advance(Run *run, int64_t ticks) {
    const Moment start = run->now;
    while (!run->blown_up && run->now.ticks < ticks) {
        run->blown_up = !take_tick(run);
        if (run->blown_up) {
            // Replaying to the tick before is cheaper than keeping a copy at every tick.
            const int64_t last_good = run->now.ticks;
            run->now = start;
            while (run->now.ticks < last_good) {
                take_tick(run);
            }
        }
    }
    return !run->blown_up;
}

double run_tick_cost(const Run *run) {
    double cost = 0;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (is_moving(run, role)) {
            cost += (double)run->substeps[role] * plan_step_cost(&run->pendulums[role]);
        }
    }
    return cost;
}

bool run_is_driven(const Run *run) {
    return drive_acts(&run->pendulums[ROLE_A].drive);
}

bool run_has_twin(const Run *run) {
    return has_role(run, ROLE_B);
}

Role run_shown_count(const Run *run) {
    return (Role)(run_has_twin(run) ? 2 : 1);
}

double run_separation(const Run *run, const Moment *moment) {
    return state_separation(run->pendulums[ROLE_A].coordinates, &moment->motions[ROLE_A].state,
                            &moment->motions[ROLE_B].state);
}

double run_horizon(const Moment *moment, Role role) {
    return role == ROLE_A ? moment->horizon : moment->twin_horizon;
}

HorizonKind run_horizon_kind(const Run *run, Role role) {
    if (is_precise(run, role)) {
        return HORIZON_CAUTIOUS;
    }
    return is_precise(run, check_of(role)) ? HORIZON_MEASURED : HORIZON_ESTIMATED;
}

bool run_is_plausible(const Run *run, const Moment *moment, Role role) {
    const double error = role == ROLE_A ? moment->energy_error : moment->twin_energy_error;
    return method_row(run->pendulums[role].method)->keeps_energy && error <= RUN_ENERGY_WARNING;
}

int64_t run_tick_at(const Run *run, double t) {
    return llround(clamp((t - run->origin) / run->tick, -4e18, 4e18));
}

int64_t run_next_row(const Run *run, double every) {
    if (every <= run->tick) {
        return run->now.ticks + 1;
    }
    int64_t row = (int64_t)(run->now.t / every);
    while (run_tick_at(run, (double)row * every) <= run->now.ticks) {
        row++;
    }
    return run_tick_at(run, (double)row * every);
}

Sample run_sample(const Run *run, const Moment *moment) {
    Sample sample = {.moment = *moment};
    for (Role role = 0; role < run_shown_count(run); role++) {
        sample.readings[role] =
            pendulum_read(&run->pendulums[role], &moment->motions[role], moment->t);
    }
    return sample;
}
