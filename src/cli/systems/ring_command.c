// `pendula ring`: every strike of a bell, in order.
#include "cli/progress.h"
#include "cli/scene_picture.h"
#include "cli/systems/system_run.h"
#include "export/csv.h"
#include "physics/systems/bell.h"
#include "scene/systems/ring_warning.h"

static void write_strike(const Outputs *outputs, Strike strike) {
    const double row[] = {strike.t, strike.side, strike.speed};
    for (int i = 0; outputs_stream(outputs, i); i++) {
        csv_row(outputs_table(outputs, i), row, COUNT_OF(row));
    }
}

static int64_t strike_count(const Motion *motion) {
    return motion->memory.clapper.strikes;
}

// Advances by one tick, and writes the strikes in it.
static bool take_tick(Run *run, const Outputs *outputs, Error *error) {
    const Pendulum *bell = &run->pendulums[ROLE_A];
    const double t = run->now.t;
    Motion replay = run->now.motions[ROLE_A];
    if (!run_advance(run, run->now.ticks + 1)) {
        return run_report_blow_up(run, error);
    }
    // A motion remembers only its last strike, so a tick that has any is taken again.
    for (int step = 0; strike_count(&replay) < strike_count(&run->now.motions[ROLE_A]); step++) {
        Strike strikes[BELL_STEP_EVENTS];
        const int count = bell_step_listing(bell, &replay, t + step * bell->dt, strikes);
        for (int i = 0; i < count; i++) {
            write_strike(outputs, strikes[i]);
        }
    }
    return true;
}

static bool write_strikes(Run *run, const Outputs *outputs, Error *error) {
    for (int i = 0; outputs_stream(outputs, i); i++) {
        csv_print(outputs_table(outputs, i), "t_s,side,speed_rad_s\n");
    }
    const int64_t last = run_tick_at(run, outputs->request->duration);
    Progress progress =
        progress_start_before(scene_picture_guess(outputs, outputs->request->duration));
    bool ok = true;
    while (ok && run->now.ticks < last) {
        ok = take_tick(run, outputs, error);
        if (ok && run->now.ticks % PROGRESS_TICKS == 0) {
            progress_report(&progress, (double)run->now.ticks / (double)last);
            ok = outputs_check(outputs, error);
        }
    }
    progress_end(&progress);
    return ok;
}

static bool ring_main(Request *request, Error *error) {
    Run run;
    if (!system_run_start(&run, request, SYSTEM_BELL, error) ||
        !run_check_length(&run, request->duration, "--duration", error)) {
        return false;
    }
    Outputs outputs;
    const bool ok = outputs_open(&outputs, request, error) &&
                    write_strikes(&run, &outputs, error) &&
                    scene_picture_write(&outputs, request->duration, error);
    if (!outputs_finish(&outputs, ok, error)) {
        return false;
    }
    system_run_warn(system_run_doubt(&run));
    system_run_warn(ring_warning(&run.pendulums[ROLE_A], &run.now.motions[ROLE_A].memory.clapper));
    if (!outputs.piped) {
        csv_result(stdout, "strikes", (double)strike_count(&run.now.motions[ROLE_A]));
        csv_result(stdout, "silent_l1_m", bell_silent_hinge(&run.pendulums[ROLE_A].bodies));
    }
    return true;
}

const Command ring_command = {
    .name = "ring",
    .summary = "Swing a church bell, and list its strikes",
    .examples = "pendula ring bell -o strikes.csv\n"
                "pendula ring silent-bell --l1 0.3\n",
    .run = ring_main,
    .options = OPTIONS_PICTURE | OPTION(CSV),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = 30,
};
