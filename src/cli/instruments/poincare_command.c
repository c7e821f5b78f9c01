// `pendula poincare`: a Poincaré section at the scene's energy, or once in each cycle of a drive.
#include "analysis/driven_section.h"
#include "analysis/section.h"
#include "cli/instruments/driven_section_report.h"
#include "cli/instruments/instrument_report.h"
#include "export/csv.h"

static void write_orbit(Csv csv, size_t orbit, const DataSeries *series) {
    for (size_t i = 0; i < series->count && !ferror(csv.stream); i++) {
        const DataPoint *point = &series->points[i];
        const double row[] = {point->t, point->values[SECTION_POSITION],
                              point->values[SECTION_RATE], point->values[SECTION_MOMENTUM]};
        csv_print(csv, "%zu,", orbit);
        csv_row(csv, row, COUNT_OF(row));
    }
}

static void write_table(Csv csv, const Results *results) {
    csv_print(csv, "orbit,t_s,%s,%s,%s\n",
              instrument_report_column(results, VARIABLE_POSITION, SECTION_PLOTTED),
              instrument_report_column(results, VARIABLE_RATE, SECTION_PLOTTED),
              instrument_report_column(results, VARIABLE_MOMENTUM, SECTION_PLOTTED));
    for (size_t orbit = 0; orbit < results->plan.series; orbit++) {
        write_orbit(csv, orbit, &results->series[orbit]);
    }
}

static void print_results(const Results *results) {
    if (results->point_count == 0) {
        instrument_report_note(
            "no crossings: the upper rod never swings forward through the bottom in this time");
    }
    csv_result(stdout, "energy_J", section_shell(&results->plan.scene).energy);
    csv_result(stdout, "crossings", (double)results->point_count);
}

static bool poincare_main(Request *request, Error *error) {
    static const InstrumentReport report = {.instrument = INSTRUMENT_SECTION,
                                            .write_table = write_table,
                                            .print_results = print_results};
    const bool driven = driven_section_applies(&request->scene);
    return instrument_report_write(driven ? &driven_section_report : &report, request,
                                   &request->scene, error);
}

const Command poincare_command = {
    .name = "poincare",
    .summary = "Take a Poincaré section: at one energy, or once in each cycle of a drive",
    .examples = "pendula poincare --theta1 60 --theta2 60 -o section.png\n"
                "pendula poincare --theta1 60 --theta2 20 --orbits 1 -o crossings.csv\n"
                "pendula poincare strange-attractor -o attractor.png\n",
    .run = poincare_main,
    .options = OPTIONS_PICTURE | OPTION(CSV) | OPTION(THREADS),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = SECTION_DURATION,
    .view = VIEW_POINCARE,
};
