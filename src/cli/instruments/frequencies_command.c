// `pendula frequencies`: the power spectrum of the last angle, and its strongest peaks.
#include "analysis/power_spectrum.h"
#include "base/number.h"
#include "cli/instruments/instrument_report.h"
#include "cli/progress.h"
#include "export/playback.h"
#include "export/workload.h"
#include "physics/methods/method.h"
#include "views/instruments/instrument_views.h"

// An automatic step takes the fastest motion 0.05 rad on, so a swing has over twelve angles.
enum { AUTOMATIC_STEPS_APART = 10 };

// Ticks from one angle of the record to the next.
static int64_t stride_of(const Run *run) {
    const double step =
        pendulum_auto_step(&run->pendulums[ROLE_A], &run->now.motions[ROLE_A].state);
    return (int64_t)fmax(1, AUTOMATIC_STEPS_APART * step / run->tick + 1e-6);
}

static bool check_length(const Run *run, double duration, Error *error) {
    const double spacing = (double)stride_of(run) * run->tick;
    if (duration / spacing > SPECTRUM_MOST_ANGLES) {
        return error_input(error,
                           "--duration: %g s is too long for a pendulum whose angle must be noted "
                           "every %g s (allowed: %d angles, or %g s)",
                           duration, spacing, SPECTRUM_MOST_ANGLES, SPECTRUM_MOST_ANGLES * spacing);
    }
    return run_check_length(run, duration, "--duration", error);
}

static bool record_angles(Run *run, double duration, AngleRecord *record, Error *error) {
    const int angle = angle_record_coordinate(run->pendulums[ROLE_A].coordinates);
    const int64_t stride = stride_of(run);
    const int64_t last = run_tick_at(run, duration);
    record->spacing = (double)stride * run->tick;
    Progress progress = progress_start();
    for (int64_t tick = 0; tick < last && run_advance(run, tick); tick += stride) {
        const State *state = &run->now.motions[ROLE_A].state;
        angle_record_add(record, state->q[angle], state->v[angle]);
        progress_report(&progress, (double)tick / (double)last);
    }
    progress_end(&progress);
    return !run->blown_up || run_report_blow_up(run, error);
}

static bool measure(Run *run, double duration, PowerSpectrum *spectrum, Error *error) {
    AngleRecord record = {0};
    const bool ok = record_angles(run, duration, &record, error);
    if (ok) {
        *spectrum = power_spectrum_of(&record);
    }
    angle_record_destroy(&record);
    if (ok && spectrum->kind == SPECTRUM_TOO_FAST) {
        return error_failed(error,
                            "a step of %s s is too large to follow this motion, whose frequencies "
                            "would pass for lower ones; use a smaller dt, or dt = auto with "
                            "method = rk4",
                            number_exact(run->tick).s);
    }
    return ok;
}

static void write_table(Csv table, const PowerSpectrum *spectrum) {
    csv_print(table, "frequency_hz,power\n");
    for (size_t i = 0; i < spectrum->count && !ferror(table.stream); i++) {
        const double row[] = {(double)i * spectrum->step, spectrum->powers[i]};
        csv_row(table, row, COUNT_OF(row));
    }
}

static bool write_pictures(Outputs *outputs, const Scene *scene, const PowerSpectrum *spectrum,
                           Error *error) {
    if (!outputs_wants(outputs, FORMATS_PICTURE)) {
        return true;
    }
    // The picture's clock and its label of trust are those at the end of the run.
    const double t = outputs->request->duration;
    Progress progress = progress_start();
    Playback playback = playback_create((PlaybackSpec){.scene = scene,
                                                       .guess = workload_motion_guess(scene, t, 0),
                                                       .report = progress_show,
                                                       .context = &progress});
    const bool ok = playback_start_at(&playback, t, error) &&
                    outputs_write_pictures(outputs,
                                           (Subject){.experiment = playback.experiment,
                                                     .analyzer = playback.analyzer,
                                                     .view = frequencies_view_draw,
                                                     .data = spectrum},
                                           error);
    playback_destroy(&playback);
    progress_end(&progress);
    return ok;
}

static void print_remarks(const Run *run, const PowerSpectrum *spectrum) {
    const bool keeps_energy = method_row(run->pendulums[ROLE_A].method)->keeps_energy;
    instrument_report_warn_of_drift(keeps_energy ? run->now.energy_error : 0);
    if (spectrum->of_sine) {
        instrument_report_note("the angle goes over the top, so this is the spectrum of its sine");
    }
    if (power_spectrum_remark(spectrum)[0]) {
        instrument_report_note(power_spectrum_remark(spectrum));
    }
}

static void print_peaks(const PowerSpectrum *spectrum) {
    for (int i = 0; i < SPECTRUM_PEAKS; i++) {
        csv_result(stdout, text_format("peak%d_hz", i + 1).s,
                   i < spectrum->peak_count ? spectrum->peaks[i].frequency : NAN);
    }
}

static bool frequencies_main(Request *request, Error *error) {
    if (request->only.kind == PART_PLOT && request->only.plot == PLOT_FREQUENCIES) {
        request->only = (Part){.kind = PART_CHART}; // of the whole duration, not the live plot
    }
    const Scene scene = instrument_report_scene(&request->scene, VIEW_SWING);
    Run run = run_start(&scene, false);
    if (!check_length(&run, request->duration, error)) {
        return false;
    }
    Outputs outputs;
    PowerSpectrum spectrum = {0};
    bool ok = outputs_open(&outputs, request, error) &&
              measure(&run, request->duration, &spectrum, error);
    for (int i = 0; ok && outputs_stream(&outputs, i); i++) {
        write_table(outputs_table(&outputs, i), &spectrum);
        ok = outputs_check(&outputs, error);
    }
    ok = outputs_finish(&outputs, ok && write_pictures(&outputs, &scene, &spectrum, error), error);
    if (ok) {
        print_remarks(&run, &spectrum);
    }
    if (ok && !outputs.piped) {
        print_peaks(&spectrum);
    }
    power_spectrum_destroy(&spectrum);
    return ok;
}

const Command frequencies_command = {
    .name = "frequencies",
    .summary = "Take the power spectrum of the last angle, and find its strongest peaks",
    .examples = "pendula frequencies --theta1 5 --theta2 0\n"
                "pendula frequencies chaos -o spectrum.png -o spectrum.csv\n",
    .run = frequencies_main,
    .options = OPTIONS_PICTURE | OPTION(CSV),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = 200,
};
