// `pendula throw`: a trebuchet's throw, and what is wrong with it.
#include "cli/progress.h"
#include "cli/scene_picture.h"
#include "cli/systems/system_run.h"
#include "export/csv.h"
#include "physics/systems/trebuchet.h"
#include "scene/systems/throw_verdict.h"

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

static const char *verdict_of(const Run *run) {
    static const char *const words[] = {
        [THROW_SOUND] = "sound",           [THROW_SLACK] = "slack",       [THROW_GROUND] = "ground",
        [THROW_UNRELEASED] = "unreleased", [THROW_BACKWARD] = "backward",
    };
    const ThrowVerdict verdict = throw_verdict_of(&run->pendulums[ROLE_A], shot_of(run));
    const Text doubt = system_run_doubt(run);
    return verdict == THROW_SOUND && *doubt.s ? "undecided" : words[verdict];
}

static void print_results(const Run *run) {
    const Throw result = trebuchet_throw(shot_of(run));
    system_run_warn(throw_verdict_warning(&run->pendulums[ROLE_A], shot_of(run), run->now.t));
    csv_result(stdout, "release_time_s", result.time);
    csv_result(stdout, "speed_m_s", result.speed);
    csv_result(stdout, "launch_angle_deg", degrees(result.launch_angle));
    csv_result(stdout, "range_m", result.range);
    csv_result(stdout, "efficiency", result.efficiency);
    printf("verdict = %s\n", verdict_of(run));
}

static bool throw_main(Request *request, Error *error) {
    Run run;
    if (!system_run_start(&run, request, SYSTEM_TREBUCHET, error)) {
        return false;
    }
    const Scene *scene = &request->scene;
    const Pendulum *trebuchet = &run.pendulums[ROLE_A];
    const double longest = throw_verdict_wait(scene, trebuchet);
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
    system_run_warn(system_run_doubt(&run));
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
