// `pendula resonance`: the amplitude as the drive's frequency rises and falls.
#include "analysis/resonance_curve.h"
#include "cli/instruments/instrument_report.h"
#include "cli/request.h"
#include "export/csv.h"
#include "scene/scene_load.h"

static void write_table(Csv csv, const Results *results) {
    csv_print(csv, "frequency_hz,amplitude_up_rad,amplitude_down_rad\n");
    const DataSeries *up = &results->series[RESONANCE_UP];
    const DataSeries *down = &results->series[RESONANCE_DOWN];
    for (size_t i = 0; i < up->count && !ferror(csv.stream); i++) {
        const double row[] = {up->points[i].values[RESONANCE_FREQUENCY],
                              up->points[i].values[RESONANCE_AMPLITUDE],
                              down->points[down->count - 1 - i].values[RESONANCE_AMPLITUDE]};
        csv_row(csv, row, COUNT_OF(row));
    }
}

static void print_results(const Results *results) {
    const ResonanceFindings findings = resonance_curve_findings(results);
    if (findings.remark.s[0]) {
        instrument_report_note(findings.remark.s);
    }
    csv_result(stdout, "peak_hz", findings.peak_frequency);
    csv_result(stdout, "peak_amplitude_rad", findings.peak_amplitude);
    csv_result(stdout, "jump_up_hz", findings.jumps[RESONANCE_UP]);
    csv_result(stdout, "jump_down_hz", findings.jumps[RESONANCE_DOWN]);
}

// Makes --from and --to frequencies, also where the scene sweeps something else and has a range of
// its own for that.
static bool give_range_to_frequency(Request *request, Error *error) {
    const char **texts = request->overrides.texts;
    Overrides others = request->overrides;
    others.texts[KEY_FROM] = NULL;
    others.texts[KEY_TO] = NULL;
    Lesson lesson;
    if (!scene_load(&lesson, request->scene_name, &others, error)) {
        return false;
    }
    const int step = (int)request->numbers[OPTION_STEP] - 1;
    if (!keys_leave_range_to_resonance(
            lesson_scene(&lesson, step < lesson.step_count ? step : 0))) {
        texts[KEY_FROM] = texts[KEY_FROM] ? texts[KEY_FROM] : "auto";
        texts[KEY_TO] = texts[KEY_TO] ? texts[KEY_TO] : "auto";
    }
    texts[KEY_SWEEP] = key_row(KEY_SWEEP)->words[SWEEP_DRIVE_FREQUENCY].name;
    lesson_destroy(&lesson);
    return true;
}

static bool resonance_main(Request *request, Error *error) {
    static const InstrumentReport report = {.instrument = INSTRUMENT_RESONANCE,
                                            .write_table = write_table,
                                            .print_results = print_results};
    return give_range_to_frequency(request, error) &&
           request_open(request, request->scene_name, error) &&
           instrument_report_write(&report, request, &request->scene, error);
}

const Command resonance_command = {
    .name = "resonance",
    .summary = "Sweep the drive's frequency up and down, and find the largest swing",
    .examples =
        "pendula resonance --system simple --friction1 0.25 --drive-torque 1.2 -o lean.png\n"
        "pendula resonance --friction1 0.3 --shake-x 1cm --from 0.2 --to 1.2 -o curve.csv\n",
    .run = resonance_main,
    .options = OPTIONS_PICTURE | OPTION(CSV) | OPTION(THREADS),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = RESONANCE_DURATION,
    .view = VIEW_RESONANCE,
    .opens_itself = true,
};
