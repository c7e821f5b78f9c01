#include "cli/systems/commands.h"

#include "cli/progress.h"
#include "cli/snapshot.h"
#include "cli/systems/course.h"
#include "export/csv.h"
#include "physics/bell.h"
#include "sim/mechanics/ring.h"

enum { TICKS_BETWEEN_REPORTS = 1 << 14 };

static void write_strike(void *context, Strike strike) {
    const double row[] = {strike.t, strike.side, strike.speed};
    for (int i = 0; outputs_stream(context, i); i++) {
        csv_row(outputs_stream(context, i), row, COUNT_OF(row));
    }
}

static bool follow(Run *run, Outputs *outputs, Error *error) {
    for (int i = 0; outputs_stream(outputs, i); i++) {
        fputs("t_s,side,speed_rad_s\n", outputs_stream(outputs, i));
    }
    const int64_t last = run_tick_at(run, outputs->request->duration);
    Progress progress = progress_start();
    bool ok = true;
    while (ok && run->now.ticks < last) {
        ok = ring_advance(run, write_strike, outputs) || run_report_blow_up(run, error);
        if (ok && run->now.ticks % TICKS_BETWEEN_REPORTS == 0) {
            progress_report(&progress, (double)run->now.ticks / (double)last);
            ok = outputs_check(outputs, error);
        }
    }
    progress_end(&progress);
    return ok;
}

static bool ring_main(Request *request, Error *error) {
    if (!course_check_system(request, SYSTEM_BELL, error)) {
        return false;
    }
    Run run = course_run(request);
    if (!run_check_length(&run, request->duration, "--duration", error)) {
        return false;
    }
    Outputs outputs;
    const bool ok = outputs_open(&outputs, request, error) && follow(&run, &outputs, error) &&
                    snapshot_deliver(&outputs, request->duration, error);
    if (!outputs_finish(&outputs, ok, error)) {
        return false;
    }
    course_warn_of_drift(&run);
    if (!outputs.piped) {
        csv_result(stdout, "strikes", (double)run.now.motions[ROLE_A].clapper.strikes);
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
    .options = OPTIONS_PICTURE,
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = 30,
};
