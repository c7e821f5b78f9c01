#include "analysis/sweep_summary.h"

#include <math.h>

// The period takes the place of the time.
typedef enum { SUMMARY_EXPONENT, SUMMARY_PACE, SUMMARY_FINDING } SummaryValue;

void sweep_summary_add(ResultQueue *queue, size_t index, SweepSummary summary) {
    const DataPoint point = {.t = summary.period,
                             .values = {[SUMMARY_EXPONENT] = summary.exponent,
                                        [SUMMARY_PACE] = summary.pace,
                                        [SUMMARY_FINDING] = summary.finding}};
    result_queue_add(queue, (Result){.index = index, .is_summary = true, .point = point});
}

SweepSummary sweep_summary_of(const Results *results, size_t index) {
    const DataSeries *series = &results->series[index];
    if (!series->has_summary) {
        return (SweepSummary){.exponent = NAN, .pace = NAN, .finding = FINDING_PENDING};
    }
    const double *values = series->summary.values;
    return (SweepSummary){.exponent = values[SUMMARY_EXPONENT],
                          .pace = values[SUMMARY_PACE],
                          .finding = (Finding)values[SUMMARY_FINDING],
                          .period = (int)series->summary.t};
}
