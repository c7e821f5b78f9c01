#include "cli/instruments/commands.h"

#include "analysis/section.h"
#include "cli/instruments/measurement.h"
#include "export/csv.h"

static void write_table(FILE *stream, const Results *results) {
    fputs("orbit,t_s,theta2_rad,omega2_rad_s,p2_Js\n", stream);
    for (size_t i = 0; i < results->plan.items; i++) {
        measurement_write_trace(stream, &results->traces[i], (double)i, 3, NULL);
    }
}

static void print_results(const Results *results) {
    if (results->marks == 0) {
        measurement_note(
            "no crossings: the upper rod never swings forward through the bottom in this time");
    }
    csv_result(stdout, "energy_J", section_shell(&results->plan.scene).energy);
    csv_result(stdout, "crossings", (double)results->marks);
}

static bool poincare_main(Request *request, Error *error) {
    static const Measurement measurement = {INSTRUMENT_SECTION, write_table, print_results};
    return measurement_run(&measurement, request, &request->scene, error);
}

const Command poincare_command = {
    .name = "poincare",
    .summary = "Take a Poincaré section at the scene's energy",
    .examples = "pendula poincare --theta1 60 --theta2 60 -o section.png\n"
                "pendula poincare --theta1 60 --theta2 20 --orbits 1 -o crossings.csv\n",
    .run = poincare_main,
    .options = OPTIONS_PICTURE | OPTION(THREADS),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = SECTION_DURATION,
};
