// `pendula bifurcation`: a sweep of one quantity, and where chaos sets in.
#include "analysis/doublings.h"
#include "analysis/onset.h"
#include "analysis/sweep.h"
#include "analysis/sweep_summary.h"
#include "base/number.h"
#include "cli/instruments/instrument_report.h"
#include "export/csv.h"

static void write_value(Csv csv, const Results *results, size_t index, bool driven) {
    const DataSeries *series = &results->series[index];
    const double exponent = sweep_exponent(results, index);
    const int period = sweep_summary_of(results, index).period;
    // The value is turned into text once.
    const Text value = number_exact(sweep_value(&results->plan.scene, index));
    for (size_t i = 0; i < series->count && !ferror(csv.stream); i++) {
        const double row[] = {series->points[i].t, series->points[i].values[0], exponent,
                              period > 0 ? (double)period : NAN};
        csv_print(csv, "%s,", value.s);
        csv_row(csv, row, COUNT_OF(row) - (driven ? 0 : 1));
    }
    if (series->count == 0) { // it never turned, but still has an exponent
        csv_print(csv, "%s,,,%s\n", value.s, number_exact(exponent).s);
    }
}

static void write_table(Csv csv, const Results *results) {
    const bool driven = sweep_is_driven(&results->plan.scene);
    csv_print(csv, "value,t_s,%s,lambda1_per_s%s\n",
              instrument_report_column(results, VARIABLE_RATE, 0), driven ? ",period" : "");
    for (size_t i = 0; i < (size_t)results->plan.scene.count; i++) {
        write_value(csv, results, i, driven);
    }
}

static void print_doublings(const Results *results) {
    const Doublings doublings = doublings_of(results);
    for (int i = 0; i < DOUBLINGS_REPORTED; i++) {
        csv_result(stdout, text_format("doubling%d", i + 1).s, doublings.values[i]);
    }
    csv_result(stdout, "gap_ratio", doublings_ratio(&doublings, 0));
    csv_result(stdout, "first_period", doublings.count > 0 ? (double)doublings.first_period : NAN);
}

static void print_results(const Results *results) {
    const Onset onset = onset_find(results);
    if (isnan(onset.value)) {
        instrument_report_note(text_format("no onset: %s", onset.remark.s).s);
    } else if (onset.remark.s[0]) {
        instrument_report_note(onset.remark.s);
    }
    csv_result(stdout, "onset", onset.value);
    if (sweep_is_driven(&results->plan.scene)) {
        print_doublings(results);
    }
}

static bool bifurcation_main(Request *request, Error *error) {
    static const InstrumentReport report = {
        .instrument = INSTRUMENT_SWEEP, .write_table = write_table, .print_results = print_results};
    return instrument_report_write(&report, request, &request->scene, error);
}

const Command bifurcation_command = {
    .name = "bifurcation",
    .summary = "Sweep one quantity, and find period doublings and the onset of chaos",
    .examples =
        "pendula bifurcation -o bifurcation.png\n"
        "pendula bifurcation period-doubling --from 95.5 --to 96.3 -o cascade.png\n"
        "pendula bifurcation --theta1 70 --theta2 70 --sweep length-ratio --from 0.5 --to 3\n",
    .run = bifurcation_main,
    .options = OPTIONS_PICTURE | OPTION(CSV) | OPTION(THREADS),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = SWEEP_DURATION,
    .view = VIEW_BIFURCATION,
};
