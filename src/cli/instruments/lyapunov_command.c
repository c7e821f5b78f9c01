// `pendula lyapunov`: the Lyapunov exponents, and a verdict on chaos.
#include "analysis/lyapunov.h"
#include "cli/instruments/instrument_report.h"
#include "export/csv.h"
#include "scene/scene_build.h"
#include "views/instruments/instrument_views.h"

static Text exponent_name(int index) {
    return text_format("lambda%d_per_s", index + 1);
}

static void write_table(Csv csv, const Results *results) {
    const int count = (int)results->plan.series;
    csv_print(csv, "t_s");
    for (int i = 0; i < count; i++) {
        csv_print(csv, ",%s", exponent_name(i).s);
    }
    csv_print(csv, "\n");
    for (size_t point = 0; point < results->series[0].count && !ferror(csv.stream); point++) {
        double row[1 + MAX_TANGENT_VECTORS] = {results->series[0].points[point].t};
        for (int i = 0; i < count; i++) {
            row[1 + i] = results->series[i].points[point].values[0];
        }
        csv_row(csv, row, 1 + count);
    }
}

static void print_results(const Results *results) {
    const LyapunovSpectrum spectrum = lyapunov_estimate(results);
    const Text remark = verdict_remark(spectrum.judgement, spectrum.pace);
    if (remark.s[0]) {
        instrument_report_note(remark.s);
    }
    for (int i = 0; i < spectrum.count; i++) {
        csv_result(stdout, exponent_name(i).s, spectrum.exponents[i]);
    }
    csv_result(stdout, "lambda1_error_per_s", spectrum.error);
    printf("verdict = %s\n", verdict_name(spectrum.verdict));
    const Pendulum pendulum = scene_build_model(&results->plan.scene);
    if (pendulum_makes_heat(&pendulum)) {
        csv_result(stdout, "chaos_end_s", spectrum.judgement.chaos_end);
        csv_result(stdout, "chaos_lambda1_per_s", spectrum.judgement.chaos_exponent);
    }
}

static bool lyapunov_main(Request *request, Error *error) {
    static const InstrumentReport report = {.instrument = INSTRUMENT_LYAPUNOV,
                                            .write_table = write_table,
                                            .print_results = print_results,
                                            .view = lyapunov_view_draw};
    return instrument_report_write(&report, request, &request->scene, error);
}

const Command lyapunov_command = {
    .name = "lyapunov",
    .summary = "Measure all the Lyapunov exponents, and say whether the motion is chaotic",
    .examples = "pendula lyapunov --theta1 60 --theta2 60\n"
                "pendula lyapunov chaos --duration 20000 -o spectrum.png\n",
    .run = lyapunov_main,
    .options = OPTIONS_PICTURE | OPTION(CSV) | OPTION(THREADS),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = LYAPUNOV_DURATION,
    .view = VIEW_DIVERGENCE,
};
