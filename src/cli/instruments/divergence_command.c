// `pendula divergence`: how fast two close runs part.
#include "analysis/growth_fit.h"
#include "cli/instruments/instrument_report.h"
#include "export/csv.h"
#include "scene/twin.h"
#include "sim/workers/divergence.h"

static void write_table(Csv csv, const Results *results) {
    csv_print(csv, "t_s,separation\n");
    const DataSeries *series = &results->series[0];
    for (size_t i = 0; i < series->count && !ferror(csv.stream); i++) {
        const double row[] = {series->points[i].t, series->points[i].values[0]};
        csv_row(csv, row, COUNT_OF(row));
    }
}

static void print_results(const Results *results) {
    const GrowthFit fit = growth_fit_automatic(&results->series[0]);
    if (fit.reason) {
        instrument_report_note(fit.reason);
    } else if (fit.r_squared < GROWTH_FIT_POOR) {
        instrument_report_note(
            "the growth is uneven, so this is a poor fit; 'pendula lyapunov' gives "
            "the long-time value");
    }
    csv_result(stdout, "slope_per_s", fit.slope);
    csv_result(stdout, "doubling_s", fit.doubling);
    csv_result(stdout, "fit_from_s", fit.from);
    csv_result(stdout, "fit_to_s", fit.to);
    csv_result(stdout, "r_squared", fit.r_squared);
}

static bool divergence_main(Request *request, Error *error) {
    static const InstrumentReport report = {.instrument = INSTRUMENT_DIVERGENCE,
                                            .write_table = write_table,
                                            .print_results = print_results,
                                            .shows_spectrum = true};
    const Scene scene = divergence_standard(&request->scene);
    const char *const *given = request->overrides.texts;
    if (given[KEY_NUDGE] || given[KEY_NUDGE_IN] || given[KEY_TWIN_METHOD]) {
        instrument_report_note(
            text_format("the two runs are always 1e-8 rad apart in %s; for your own twin, use "
                        "'pendula run --twin side'",
                        key_row(twin_nudged_key(&scene))->name)
                .s);
    }
    return instrument_report_write(&report, request, &scene, error);
}

const Command divergence_command = {
    .name = "divergence",
    .summary = "Fit how fast two runs 1e-8 rad apart diverge: a short-time estimate",
    .examples = "pendula divergence --theta1 120 --theta2=-10\n"
                "pendula divergence rods -o divergence.png -o divergence.csv\n",
    .run = divergence_main,
    .options = OPTIONS_PICTURE | OPTION(CSV) | OPTION(THREADS),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = DIVERGENCE_DURATION,
    .view = VIEW_DIVERGENCE,
};
