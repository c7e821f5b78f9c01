// `pendula bifurcation`: a sweep of one quantity, and where chaos sets in.
#include "analysis/onset.h"
#include "analysis/sweep.h"
#include "base/number.h"
#include "cli/instruments/instrument_report.h"
#include "export/csv.h"

static void write_value(Csv csv, const Results *results, size_t index) {
    const DataSeries *series = &results->series[index];
    const double exponent = sweep_exponent(results, index);
    // The value is turned into text once.
    const Text value = number_exact(sweep_value(&results->plan.scene, index));
    for (size_t i = 0; i < series->count && !ferror(csv.stream); i++) {
        const double row[] = {series->points[i].t, series->points[i].values[0], exponent};
        csv_print(csv, "%s,", value.s);
        csv_row(csv, row, COUNT_OF(row));
    }
    if (series->count == 0) { // it never turned, but still has an exponent
        csv_print(csv, "%s,,,%s\n", value.s, number_exact(exponent).s);
    }
}

static void write_table(Csv csv, const Results *results) {
    csv_print(csv, "value,t_s,%s,lambda1_per_s\n",
              instrument_report_column(results, VARIABLE_RATE, 0));
    for (size_t i = 0; i < (size_t)results->plan.scene.count; i++) {
        write_value(csv, results, i);
    }
}

static void print_results(const Results *results) {
    const Onset onset = onset_find(results);
    if (isnan(onset.value)) {
        instrument_report_note(text_format("no onset: %s", onset.remark.s).s);
    } else if (onset.remark.s[0]) {
        instrument_report_note(onset.remark.s);
    }
    csv_result(stdout, "onset", onset.value);
}

static bool bifurcation_main(Request *request, Error *error) {
    static const InstrumentReport report = {
        .instrument = INSTRUMENT_SWEEP, .write_table = write_table, .print_results = print_results};
    return instrument_report_write(&report, request, &request->scene, error);
}

const Command bifurcation_command = {
    .name = "bifurcation",
    .summary = "Sweep a start angle, a ratio or gravity, and find the onset of chaos",
    .examples =
        "pendula bifurcation -o bifurcation.png\n"
        "pendula bifurcation --theta1 70 --theta2 70 --sweep length-ratio --from 0.5 --to 3\n",
    .run = bifurcation_main,
    .options = OPTIONS_PICTURE | OPTION(CSV) | OPTION(THREADS),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = SWEEP_DURATION,
    .view = VIEW_BIFURCATION,
};
