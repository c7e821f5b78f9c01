// The part of run.h that refuses a run, or says why it stopped.
#include "sim/run.h"

#include "analysis/plan.h"
#include "base/number.h"

bool run_report_blow_up(const Run *run, Error *error) {
    if (run_is_driven(run)) {
        return error_failed(error,
                            "by %s s the drive has spun the pendulum up beyond its step of %s s; "
                            "use a weaker drive, more friction or a smaller step",
                            number_short(run->now.t, 4).s, number_exact(run->tick).s);
    }
    return error_failed(error,
                        "the motion blew up at %s s: a step of %s s is too large for it; "
                        "use a smaller dt, or dt = auto with method = rk4",
                        number_short(run->now.t, 4).s, number_exact(run->tick).s);
}

double run_most_steps(const Run *run) {
    const double cost =
        fmax(plan_step_cost(&run->pendulums[ROLE_A]), plan_step_cost(&run->pendulums[ROLE_B]));
    return number_rounded(RUN_MAX_STEPS / cost, 1);
}

bool run_check_length(const Run *run, double duration, const char *option, Error *error) {
    const double dt = fmin(run->pendulums[ROLE_A].dt, run->pendulums[ROLE_B].dt);
    const double most = run_most_steps(run);
    if (duration / dt > most) {
        const double power = floor(log10(most));
        error_input(error,
                    "%s: %g s takes too many steps of %g s (allowed: %.0fe%.0f steps, or %g s)",
                    option, duration, dt, most / pow(10, power), power, most * dt);
        return error_reword(error, "with a step of %s s, {duration} can be at most %s s",
                            number_short(dt, 3).s, number_short(most * dt, 6).s);
    }
    return true;
}
