// `pendula run`: the motion as a table, or a summary of it.
#include "cli/progress.h"
#include "cli/scene_picture.h"
#include "export/csv.h"
#include "export/run_table.h"
#include "export/workload.h"
#include "physics/methods/method.h"
#include "sim/run_between.h"

// The tables that are being written.
typedef struct {
    const Outputs *outputs;
    RunColumns columns;
    Moment start;
    int64_t count; // of the rows so far
} Rows;

static bool has_frames(const Rows *rows) {
    return rows->outputs->request->given[OPTION_FPS];
}

// Of the next row, with --fps; s.
static double frame_time(const Rows *rows) {
    return (double)rows->count / rows->outputs->request->numbers[OPTION_FPS];
}

// The tick from which the next row is written, or INT64_MAX if there is none.
static int64_t next_row(const Rows *rows, const Run *run) {
    const Request *request = rows->outputs->request;
    if (!outputs_stream(rows->outputs, 0)) {
        return INT64_MAX;
    }
    if (!has_frames(rows)) {
        return run_next_row(run, request->numbers[OPTION_EVERY]);
    }
    const double t = frame_time(rows);
    return t <= request->duration * (1 + 1e-15) ? run_between_tick_before(run, t) : INT64_MAX;
}

static bool write_row(Rows *rows, const Run *run, Error *error) {
    const Outputs *outputs = rows->outputs;
    const Moment moment =
        has_frames(rows) ? run_between_moment(run, &rows->start, frame_time(rows)) : run->now;
    const Sample sample = run_sample(run, &moment);
    for (int i = 0; outputs_stream(outputs, i); i++) {
        if (rows->count == 0) {
            run_table_header(outputs_table(outputs, i), &rows->columns);
        }
        run_table_row(outputs_table(outputs, i), &rows->columns, &sample);
    }
    rows->count++;
    return outputs_check(outputs, error);
}

static void warn_of_drift(const Run *run) {
    fprintf(stderr,
            "pendula: warning: the energy error has passed %g by %g s; the step dt = %g s is too "
            "large for this motion\n",
            RUN_ENERGY_WARNING, run->now.t, run->tick);
}

static int64_t earlier(int64_t a, int64_t b) {
    return a < b ? a : b;
}

// Advances to the end, writing the rows of any table on the way.
static bool simulate(Run *run, const Outputs *outputs, Error *error) {
    const Request *request = outputs->request;
    Rows rows = {.outputs = outputs,
                 .columns = run_table_columns(run, request->given[OPTION_FORCES]),
                 .start = run->now};
    const int64_t last = run_tick_at(run, request->duration);
    Progress progress = progress_start_before(scene_picture_guess(outputs, request->duration));
    bool may_warn = method_row(run->pendulums[ROLE_A].method)->keeps_energy;
    bool ok = write_row(&rows, run, error);
    // Frames may lie within one step, and so also after the last.
    while (ok && (run->now.ticks < last || next_row(&rows, run) <= last)) {
        const int64_t row = next_row(&rows, run);
        const int64_t goal = earlier(earlier(row, last), run->now.ticks + PROGRESS_TICKS);
        if (!run_advance(run, goal)) {
            ok = run_report_blow_up(run, error);
        } else if (goal == row) {
            ok = write_row(&rows, run, error);
        }
        progress_report(&progress, (double)goal / fmax(1, (double)last));
        if (ok && may_warn && run->now.energy_error > RUN_ENERGY_WARNING) {
            progress_end(&progress);
            warn_of_drift(run);
            may_warn = false;
        }
    }
    progress_end(&progress);
    return ok;
}

static void print_summary(const Run *run) {
    csv_result(stdout, "dt_s", run->pendulums[ROLE_A].dt);
    csv_result(stdout, "steps", (double)(run->now.ticks * run->substeps[ROLE_A]));
    csv_result(stdout, "energy_error", run->now.energy_error);
    csv_result(stdout, "parted_s", run->now.parted);
    csv_result(stdout, "horizon_s", run->now.horizon);
    if (run_has_twin(run)) {
        csv_result(stdout, "twin_horizon_s", run->now.twin_horizon);
    }
    static const char *const kinds[] = {[HORIZON_ESTIMATED] = "estimated",
                                        [HORIZON_MEASURED] = "measured",
                                        [HORIZON_CAUTIOUS] = "cautious"};
    printf("horizon_kind = %s\n", kinds[run_horizon_kind(run, ROLE_A)]);
    if (run_has_twin(run)) {
        printf("twin_horizon_kind = %s\n", kinds[run_horizon_kind(run, ROLE_B)]);
    }
}

static bool check_frames(const Request *request, Error *error) {
    const double fps = request->numbers[OPTION_FPS];
    if (!request->given[OPTION_FPS]) {
        return true;
    }
    if (request->given[OPTION_EVERY]) {
        return error_input(error, "--fps and --every both say when the rows are (allowed: --fps N "
                                  "for exactly k/N s, or --every for the nearest steps)");
    }
    if (fps * request->duration > RUN_MAX_STEPS) {
        return error_input(
            error, "--fps: %g a second for %g s is too many rows (allowed: 1e10 rows, or %g s)",
            fps, request->duration, RUN_MAX_STEPS / fps);
    }
    return true;
}

static bool run_main(Request *request, Error *error) {
    Run run = run_start(&request->scene, false);
    if (!run_check_length(&run, request->duration, "--duration", error) ||
        !check_frames(request, error)) {
        return false;
    }
    Outputs outputs;
    bool ok = outputs_open(&outputs, request, error);
    if (ok && outputs_wants(&outputs, FORMATS_PICTURE)) {
        // Only a picture has the cloud.
        ok = workload_check_time(&request->scene, request->duration, "--duration", error);
    }
    if (request->output_count == 0 && !request->given[OPTION_SUMMARY]) {
        outputs.piped = true;
    }
    if (!outputs.piped) {
        // The check copy is most of the work, and only the summary needs it.
        run = run_start(&request->scene, true);
    }
    ok = ok && simulate(&run, &outputs, error) &&
         scene_picture_write(&outputs, request->duration, error);
    if (!outputs_finish(&outputs, ok, error)) {
        return false;
    }
    if (!outputs.piped) {
        print_summary(&run);
    }
    return true;
}

const Command run_command = {
    .name = "run",
    .summary = "Simulate a scene, and print its motion as a CSV table",
    .examples = "pendula run --theta1 90 --theta2=-45 --duration 30 -o swing.csv\n"
                "pendula run twins --duration 20 --summary\n"
                "pendula run simple --fps 29.97 -o frames.csv\n",
    .run = run_main,
    .options = OPTIONS_PICTURE | OPTION(CSV) | OPTION(EVERY) | OPTION(FPS) | OPTION(SUMMARY) |
               OPTION(FORCES),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = 10,
};
