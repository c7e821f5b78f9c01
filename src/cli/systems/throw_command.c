// `pendula throw`: a trebuchet's throw, and what is wrong with it.
#include "cli/progress.h"
#include "cli/scene_picture.h"
#include "cli/systems/system_run.h"
#include "export/csv.h"
#include "physics/systems/trebuchet.h"
#include "scene/systems/trebuchet.h"

static const Shot *shot_of(const Run *run) {
    return &run->now.motions[ROLE_A].memory.shot;
}

// Advances to the step in which the shot leaves, or to `t` (s). False if the motion blew up.
static bool advance_while_held(Run *run, double t) {
    const int64_t last = run_tick_at(run, t);
    while (shot_of(run)->stage == SHOT_HELD && run->now.ticks < last) {
        if (!run_advance(run, run->now.ticks + 1)) {
            return false;
        }
    }
    return true;
}

static bool wait_for_release(Run *run, double longest, Error *error) {
    Progress progress = progress_start();
    bool ok = true;
    for (int part = 1; ok && part <= PROGRESS_PARTS; part++) {
        ok = advance_while_held(run, longest * part / PROGRESS_PARTS);
        progress_report(&progress, (double)part / PROGRESS_PARTS);
    }
    progress_end(&progress);
    if (!ok) {
        return run_report_blow_up(run, error);
    }
    return true;
}

// Just after the landing, or the end of the wait; in feeble gravity, part of the way there.
static double picture_time(const Run *run) {
    const Shot *shot = shot_of(run);
    double end = run->now.t;
    if (shot->stage != SHOT_HELD) {
        end = trebuchet_landing(&run->pendulums[ROLE_A], shot->flight).t;
    }
    return fmin(end + 2 * run->tick, run->now.t + 1e7 * run->tick);
}

static const char *verdict_of(const Shot *shot) {
    static const char *const verdicts[] = {
        [FAULT_NONE] = "sound", [FAULT_SLACK] = "slack", [FAULT_GROUND] = "ground"};
    if (shot->stage == SHOT_HELD && shot->fault == FAULT_NONE) {
        return "unreleased";
    }
    return verdicts[shot->fault];
}

static void print_results(const Run *run) {
    const Pendulum *trebuchet = &run->pendulums[ROLE_A];
    const Throw result = trebuchet_throw(trebuchet, shot_of(run));
    const Text warning = trebuchet_scene_warning(trebuchet, &run->now.motions[ROLE_A], run->now.t);
    if (*warning.s) {
        fprintf(stderr, "pendula: warning: %s\n", warning.s);
    }
    csv_result(stdout, "release_time_s", result.time);
    csv_result(stdout, "speed_m_s", result.speed);
    csv_result(stdout, "launch_angle_deg", degrees(result.launch_angle));
    csv_result(stdout, "range_m", result.range);
    csv_result(stdout, "efficiency", result.efficiency);
    printf("verdict = %s\n", verdict_of(shot_of(run)));
}

static bool throw_main(Request *request, Error *error) {
    Run run;
    if (!system_run_start(&run, request, SYSTEM_TREBUCHET, error)) {
        return false;
    }
    const Scene *scene = &request->scene;
    const Pendulum *trebuchet = &run.pendulums[ROLE_A];
    const double longest =
        isnan(scene->duration) ? trebuchet_longest_wait(trebuchet) : scene->duration;
    if (!run_check_length(&run, longest, "--duration", error)) {
        return false;
    }
    Outputs outputs;
    const bool ok = outputs_open(&outputs, request, error) &&
                    wait_for_release(&run, longest, error) &&
                    scene_picture_write(&outputs, picture_time(&run), error);
    if (!outputs_finish(&outputs, ok, error)) {
        return false;
    }
    system_run_warn_of_drift(&run);
    // A value that was given comes back as it was typed, and not by way of radians.
    csv_result(stdout, "release_deg",
               isnan(scene->release) ? degrees(trebuchet->constants.trebuchet.release)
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
