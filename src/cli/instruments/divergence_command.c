#include "cli/instruments/commands.h"

#include "analysis/growth_fit.h"
#include "cli/instruments/measurement.h"
#include "export/csv.h"
#include "sim/workers/divergence.h"

static void write_table(FILE *stream, const Results *results) {
    fputs("t_s,separation\n", stream);
    measurement_write_trace(stream, results->traces, NAN, 1, NULL);
}

static void print_results(const Results *results) {
    const GrowthFit fit = growth_fit_automatic(results->traces);
    if (fit.reason) {
        measurement_note(fit.reason);
    } else if (fit.r_squared < GROWTH_FIT_POOR) {
        measurement_note("the growth is uneven, so this is a poor fit; 'pendula lyapunov' gives "
                         "the long-time value");
    }
    csv_result(stdout, "slope_per_s", fit.slope);
    csv_result(stdout, "doubling_s", fit.doubling);
    csv_result(stdout, "fit_from_s", fit.from);
    csv_result(stdout, "fit_to_s", fit.to);
    csv_result(stdout, "r_squared", fit.r_squared);
}

static bool divergence_main(Request *request, Error *error) {
    static const Measurement measurement = {INSTRUMENT_DIVERGENCE, write_table, print_results};
    const Scene scene = divergence_standard(&request->scene);
    const char *const *given = request->overrides.texts;
    if (given[KEY_NUDGE] || given[KEY_NUDGE_IN] || given[KEY_TWIN_METHOD]) {
        measurement_note("the two runs are always 1e-8 rad apart in theta2; for your own twin, use "
                         "'pendula run --twin side'");
    }
    return measurement_run(&measurement, request, &scene, error);
}

const Command divergence_command = {
    .name = "divergence",
    .summary = "Fit how fast two runs 1e-8 rad apart diverge: a short-time estimate",
    .examples = "pendula divergence --theta1 120 --theta2=-10\n"
                "pendula divergence rods -o divergence.png -o divergence.csv\n",
    .run = divergence_main,
    .options = OPTIONS_PICTURE | OPTION(THREADS),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = DIVERGENCE_DURATION,
};
