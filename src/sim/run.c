#include "sim/run.h"

#include "base/number.h"
#include "scene/keys.h"
#include "scene/setup.h"

static double total_energy(const Run *run) {
    const Motion *motion = &run->now.motions[ROLE_A];
    const Energy energy = pendulum_energy(&run->pendulums[ROLE_A], motion);
    return energy.kinetic + energy.potential + motion->heat;
}

// Takes the constants from the scene, for the motions as they now are.
static void plan(Run *run, const Scene *scene, bool checked) {
    Moment *now = &run->now;
    const Scene twin = setup_twin(scene);
    const bool present[ROLE_COUNT] = {true, scene->twin != TWIN_OFF, checked};
    Pendulum *pendulums = run->pendulums;
    pendulums[ROLE_A] = setup_pendulum(scene, now->motions[ROLE_A].state);
    pendulums[ROLE_B] =
        present[ROLE_B] ? setup_pendulum(&twin, now->motions[ROLE_B].state) : pendulums[ROLE_A];
    pendulums[ROLE_CHECK] = pendulums[ROLE_A];
    pendulums[ROLE_CHECK].method = METHOD_RK4;
    pendulums[ROLE_CHECK].dt *= 0.5;

    run->tick = fmax(pendulums[ROLE_A].dt, pendulums[ROLE_B].dt);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        run->substeps[role] = present[role] ? llround(run->tick / pendulums[role].dt) : 0;
        pendulum_begin(&pendulums[role], &now->motions[role], now->t);
    }
    run->origin = now->t;
    run->energy_start = total_energy(run);
    run->energy_scale = model_energy_scale(&pendulums[ROLE_A].model, now->motions[ROLE_A].state);
    // At many turns a step, nothing that is computed means anything.
    run->spin_limit = 100 / run->tick;
    run->blown_up = false;
    now->ticks = 0;
    now->energy_error = 0;
}

static void note_partings(Run *run) {
    Moment *now = &run->now;
    const State a = now->motions[ROLE_A].state;
    if (run_has_twin(run) && isinf(now->parted) && state_parted(a, now->motions[ROLE_B].state)) {
        now->parted = now->t;
    }
    if (run->substeps[ROLE_CHECK] && isinf(now->horizon) &&
        state_parted(a, now->motions[ROLE_CHECK].state)) {
        now->horizon = now->t;
    }
}

Run run_start(const Scene *scene, bool checked) {
    const Scene twin = setup_twin(scene);
    Run run = {.now = {.parted = INFINITY, .horizon = INFINITY}};
    for (Role role = 0; role < ROLE_COUNT; role++) {
        run.now.motions[role].state =
            setup_start(role == ROLE_B && scene->twin != TWIN_OFF ? &twin : scene);
    }
    plan(&run, scene, checked);
    note_partings(&run);
    return run;
}

void run_change(Run *run, const Scene *scene) {
    plan(run, scene, run->substeps[ROLE_CHECK] > 0);
}

static bool is_sound(const Run *run, Role role) {
    const Motion *motion = &run->now.motions[role];
    const State s = motion->state;
    return fabs(s.omega1) + fabs(s.omega2) < run->spin_limit &&
           isfinite(s.theta1 + s.theta2 + motion->heat);
}

static bool take_tick(Run *run) {
    Moment *now = &run->now;
    for (Role role = 0; role < (isinf(now->horizon) ? ROLE_COUNT : ROLE_CHECK); role++) {
        const Pendulum *pendulum = &run->pendulums[role];
        for (int64_t i = 0; i < run->substeps[role]; i++) {
            pendulum_step(pendulum, &now->motions[role], now->t + (double)i * pendulum->dt);
        }
    }
    if (!is_sound(run, ROLE_A) || (run_has_twin(run) && !is_sound(run, ROLE_B))) {
        return false;
    }
    now->ticks++;
    now->t = run->origin + (double)now->ticks * run->tick;
    const double error = fabs(total_energy(run) - run->energy_start) / run->energy_scale;
    now->energy_error = error > now->energy_error ? error : now->energy_error;
    note_partings(run);
    return true;
}

bool run_advance(Run *run, int64_t ticks) {
    const Moment start = run->now;
    while (!run->blown_up && run->now.ticks < ticks) {
        run->blown_up = !take_tick(run);
        if (run->blown_up) {
            // Replaying to the last sound moment spares every other tick a copy.
            const int64_t sound = run->now.ticks;
            run->now = start;
            while (run->now.ticks < sound) {
                take_tick(run);
            }
        }
    }
    return !run->blown_up;
}

bool run_report_blow_up(const Run *run, Error *error) {
    return error_failed(error,
                        "the motion blew up at %s s: a step of %s s is too large for it; "
                        "use a smaller dt, or dt = auto with method = rk4",
                        number_short(run->now.t, 4).s, number_exact(run->tick).s);
}

bool run_check_length(const Run *run, double duration, const char *option, Error *error) {
    const double dt = fmin(run->pendulums[ROLE_A].dt, run->pendulums[ROLE_B].dt);
    return duration / dt <= RUN_MAX_STEPS ||
           error_input(error,
                       "%s: %g s takes too many steps of %g s (allowed: 1e10 steps, or %g s)",
                       option, duration, dt, RUN_MAX_STEPS * dt);
}

bool run_has_twin(const Run *run) {
    return run->substeps[ROLE_B] > 0;
}

bool run_is_plausible(const Run *run, const Moment *moment) {
    return pendulum_keeps_energy(&run->pendulums[ROLE_A]) &&
           moment->energy_error <= RUN_ENERGY_WARNING;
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
    for (Role role = 0; role < (run_has_twin(run) ? ROLE_CHECK : ROLE_B); role++) {
        sample.readings[role] =
            pendulum_read(&run->pendulums[role], &moment->motions[role], moment->t);
    }
    return sample;
}
