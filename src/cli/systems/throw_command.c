#include "cli/systems/commands.h"

#include "cli/progress.h"
#include "cli/snapshot.h"
#include "cli/systems/course.h"
#include "export/csv.h"
#include "physics/flight.h"
#include "physics/trebuchet.h"
#include "sim/mechanics/throw.h"

static bool follow(Run *run, double patience, Error *error) {
    enum { PARTS = 1000 };
    Progress progress = progress_start();
    bool ok = true;
    for (int part = 1; ok && part <= PARTS; part++) {
        ok = throw_advance(run, patience * part / PARTS) || run_report_blow_up(run, error);
        progress_report(&progress, (double)part / PARTS);
    }
    progress_end(&progress);
    return ok;
}

// Just after the landing, or the end of the wait; in feeble gravity, part of the way there.
static double picture_time(const Run *run) {
    const Pendulum *p = &run->pendulums[ROLE_A];
    const Shot *shot = &run->now.motions[ROLE_A].shot;
    const double end = shot->stage == SHOT_HELD
                           ? run->now.t
                           : flight_landing(shot->flight, p->bodies.g, p->trebuchet.pivot_height).t;
    return fmin(end + 2 * run->tick, run->now.t + 1e7 * run->tick);
}

static void print_results(const Run *run) {
    static const char *const verdicts[] = {
        [FAULT_NONE] = "sound", [FAULT_SLACK] = "slack", [FAULT_GROUND] = "ground"};
    const Pendulum *p = &run->pendulums[ROLE_A];
    const Motion *motion = &run->now.motions[ROLE_A];
    const Throw result = trebuchet_throw(p, &motion->shot);
    const Text warning = throw_warning(p, motion, run->now.t);
    if (*warning.s) {
        fprintf(stderr, "pendula: warning: %s\n", warning.s);
    }
    csv_result(stdout, "release_time_s", result.time);
    csv_result(stdout, "speed_m_s", result.speed);
    csv_result(stdout, "launch_angle_deg", degrees(result.launch_angle));
    csv_result(stdout, "range_m", result.range);
    csv_result(stdout, "efficiency", result.efficiency);
    const bool waits = motion->shot.stage == SHOT_HELD && motion->shot.fault == FAULT_NONE;
    printf("verdict = %s\n", waits ? "unreleased" : verdicts[motion->shot.fault]);
}

static bool throw_main(Request *request, Error *error) {
    if (!course_check_system(request, SYSTEM_TREBUCHET, error)) {
        return false;
    }
    const Scene *scene = &request->scene;
    Run run = course_run(request);
    const double patience =
        isnan(scene->duration) ? throw_patience(run.pendulums) : scene->duration;
    if (!run_check_length(&run, patience, "--duration", error)) {
        return false;
    }
    Outputs outputs;
    const bool ok = outputs_open(&outputs, request, error) && follow(&run, patience, error) &&
                    snapshot_deliver(&outputs, picture_time(&run), error);
    if (!outputs_finish(&outputs, ok, error)) {
        return false;
    }
    course_warn_of_drift(&run);
    // A value that was given comes back as it was typed, and not by way of radians.
    csv_result(stdout, "release_deg",
               isnan(scene->release) ? degrees(run.pendulums[ROLE_A].trebuchet.release)
                                     : scene->release);
    print_results(&run);
    return true;
}

const Command throw_command = {
    .name = "throw",
    .summary = "Fire a trebuchet, and report its range and efficiency",
    .examples = "pendula throw trebuchet\n"
                "pendula throw trebuchet --m1 800 --release 25 -o throw.png\n",
    .run = throw_main,
    .options = OPTIONS_PICTURE,
    .formats = FORMATS_PICTURE,
};
