#include "cli/instruments/commands.h"

#include "analysis/sweep.h"
#include "cli/instruments/measurement.h"
#include "export/csv.h"

static void write_table(FILE *stream, const Results *results) {
    fputs("value,t_s,omega1_rad_s,lambda1_per_s\n", stream);
    for (size_t i = 0; i < (size_t)results->plan.scene.count; i++) {
        const double value = sweep_value(&results->plan.scene, i);
        const double exponent = sweep_exponent(results, i);
        measurement_write_trace(stream, &results->traces[i], value, 1, &exponent);
        if (results->traces[i].count == 0) {
            csv_row(stream, (double[]){value, NAN, NAN, exponent}, 4); // it never turned
        }
    }
}

static void print_results(const Results *results) {
    if (isnan(sweep_onset(results))) {
        measurement_note(sweep_is_chaotic(results, 0)
                             ? "no onset: the first value is chaotic already"
                             : "no onset: no value shows chaos in this time");
    }
    csv_result(stdout, "onset", sweep_onset(results));
}

static bool bifurcation_main(Request *request, Error *error) {
    static const Measurement measurement = {INSTRUMENT_SWEEP, write_table, print_results};
    return measurement_run(&measurement, request, &request->scene, error);
}

const Command bifurcation_command = {
    .name = "bifurcation",
    .summary = "Sweep a start angle, a ratio or gravity, and find the onset of chaos",
    .examples =
        "pendula bifurcation -o bifurcation.png\n"
        "pendula bifurcation --theta1 70 --theta2 70 --sweep length-ratio --from 0.5 --to 3\n",
    .run = bifurcation_main,
    .options = OPTIONS_PICTURE | OPTION(THREADS),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = SWEEP_DURATION,
};
