#include "cli/instruments/commands.h"

#include "analysis/lyapunov.h"
#include "cli/instruments/measurement.h"
#include "export/csv.h"
#include "scene/setup.h"
#include "views/instruments/instrument_views.h"

static void write_table(FILE *stream, const Results *results) {
    fputs("t_s,lambda1_per_s,lambda2_per_s,lambda3_per_s,lambda4_per_s\n", stream);
    measurement_write_trace(stream, results->traces, NAN, TANGENT_SIZE, NULL);
}

static void print_results(const Results *results) {
    const LyapunovSpectrum spectrum = lyapunov_estimate(results);
    if (setup_is_balanced(&results->plan.scene)) {
        measurement_note("this start is a balance: a positive exponent says how fast it would "
                         "topple, not that it is chaotic");
    }
    for (int i = 0; i < TANGENT_SIZE; i++) {
        csv_result(stdout, text_format("lambda%d_per_s", i + 1).s, spectrum.exponents[i]);
    }
    csv_result(stdout, "lambda1_error_per_s", spectrum.error);
    printf("verdict = %s\n", verdict_name(spectrum.verdict));
}

static bool lyapunov_main(Request *request, Error *error) {
    static const Measurement measurement = {INSTRUMENT_LYAPUNOV, write_table, print_results,
                                            lyapunov_view_draw};
    return measurement_run(&measurement, request, &request->scene, error);
}

const Command lyapunov_command = {
    .name = "lyapunov",
    .summary = "Measure all four Lyapunov exponents, and say whether the motion is chaotic",
    .examples = "pendula lyapunov --theta1 60 --theta2 60\n"
                "pendula lyapunov chaos --duration 20000 -o spectrum.png\n",
    .run = lyapunov_main,
    .options = OPTIONS_PICTURE | OPTION(THREADS),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = LYAPUNOV_DURATION,
};
