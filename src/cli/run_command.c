#include "cli/progress.h"
#include "cli/snapshot.h"
#include "export/csv.h"
#include "export/run_table.h"

enum { TICKS_BETWEEN_REPORTS = 1 << 14 };

static bool write_row(const Outputs *outputs, RunColumns columns, const Run *run, Error *error) {
    const Sample sample = run_sample(run, &run->now);
    for (int i = 0; outputs_stream(outputs, i); i++) {
        if (run->now.ticks == 0) {
            run_table_header(outputs_stream(outputs, i), columns);
        }
        run_table_row(outputs_stream(outputs, i), columns, &sample);
    }
    return outputs_check(outputs, error);
}

static bool follow(Run *run, const Outputs *outputs, Error *error) {
    const Request *request = outputs->request;
    const RunColumns columns = {run_has_twin(run), request->given[OPTION_FORCES]};
    const int64_t last = run_tick_at(run, request->duration);
    Progress progress = progress_start();
    bool warned = !pendulum_keeps_energy(&run->pendulums[ROLE_A]);
    bool ok = write_row(outputs, columns, run, error);
    while (ok && run->now.ticks < last) {
        const int64_t row = outputs_stream(outputs, 0)
                                ? run_next_row(run, request->numbers[OPTION_EVERY])
                                : INT64_MAX;
        const int64_t goal = (int64_t)fmin(fmin((double)row, (double)last),
                                           (double)(run->now.ticks + TICKS_BETWEEN_REPORTS));
        ok = (run_advance(run, goal) || run_report_blow_up(run, error)) &&
             (goal < row || write_row(outputs, columns, run, error));
        progress_report(&progress, (double)goal / (double)last);
        if (ok && !warned && run->now.energy_error > RUN_ENERGY_WARNING) {
            progress_end(&progress);
            fprintf(stderr,
                    "pendula: warning: the energy error has passed %g by %g s; the step dt = %g s "
                    "is too large for this motion\n",
                    RUN_ENERGY_WARNING, run->now.t, run->tick);
            warned = true;
        }
    }
    progress_end(&progress);
    return ok;
}

static bool run_main(Request *request, Error *error) {
    Outputs outputs;
    Run run = run_start(&request->scene, false);
    if (!run_check_length(&run, request->duration, "--duration", error)) {
        return false;
    }
    bool ok = outputs_open(&outputs, request, error);
    outputs.piped =
        outputs.piped || (request->output_count == 0 && !request->given[OPTION_SUMMARY]);
    // The check copy triples the work, and only the results need it.
    run = run_start(&request->scene, !outputs.piped);
    ok =
        ok && follow(&run, &outputs, error) && snapshot_deliver(&outputs, request->duration, error);
    if (!outputs_finish(&outputs, ok, error)) {
        return false;
    }
    if (!outputs.piped) {
        csv_result(stdout, "dt_s", run.pendulums[ROLE_A].dt);
        csv_result(stdout, "steps", (double)(run.now.ticks * run.substeps[ROLE_A]));
        csv_result(stdout, "energy_error", run.now.energy_error);
        csv_result(stdout, "parted_s", run.now.parted);
        csv_result(stdout, "horizon_s", run.now.horizon);
    }
    return true;
}

const Command run_command = {
    .name = "run",
    .summary = "Simulate a scene, and print its motion as a CSV table",
    .examples = "pendula run --theta1 90 --theta2=-45 --duration 30 -o swing.csv\n"
                "pendula run twins --duration 20 --summary\n",
    .run = run_main,
    .options = OPTIONS_PICTURE | OPTION(EVERY) | OPTION(SUMMARY) | OPTION(FORCES),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = 10,
};
