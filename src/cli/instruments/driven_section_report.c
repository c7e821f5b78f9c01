#include "cli/instruments/driven_section_report.h"

#include "analysis/cycle_period.h"
#include "analysis/cycle_samples.h"
#include "analysis/driven_section.h"
#include "export/csv.h"

static void write_table(Csv csv, const Results *results) {
    csv_print(csv, "orbit,t_s,%s,%s\n", instrument_report_column(results, VARIABLE_POSITION, 0),
              instrument_report_column(results, VARIABLE_RATE, 0));
    for (size_t orbit = 0; orbit < results->plan.series; orbit++) {
        const DataSeries *series = &results->series[orbit];
        for (size_t i = driven_section_skipped(results, orbit);
             i < series->count && !ferror(csv.stream); i++) {
            const DataPoint *point = &series->points[i];
            const double row[] = {point->t, point->values[CYCLE_ANGLE], point->values[CYCLE_SPIN]};
            csv_print(csv, "%zu,", orbit);
            csv_row(csv, row, COUNT_OF(row));
        }
    }
}

static void print_results(const Results *results) {
    const int period = driven_section_period(results);
    const size_t settling = (size_t)driven_section_settling_cycles(&results->plan.scene);
    if (period == CYCLE_PERIOD_NONE &&
        (driven_section_is_too_short(results) || driven_section_skipped(results, 0) < settling)) {
        instrument_report_note("no period so far, but the start may not have died away; a longer "
                               "duration would tell");
    }
    size_t points = 0;
    for (size_t orbit = 0; orbit < results->plan.series; orbit++) {
        points += results->series[orbit].count - driven_section_skipped(results, orbit);
    }
    csv_result(stdout, "period", period == CYCLE_PERIOD_NONE ? NAN : (double)period);
    csv_result(stdout, "crossings", (double)points);
}

const InstrumentReport driven_section_report = {.instrument = INSTRUMENT_DRIVEN_SECTION,
                                                .write_table = write_table,
                                                .print_results = print_results,
                                                .shows_attractor = true};
