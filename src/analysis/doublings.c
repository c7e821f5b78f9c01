#include "analysis/doublings.h"

#include "analysis/cycle_period.h"

#include <math.h>

#define FEIGENBAUM_RATIO 4.669201609

typedef enum { DOUBLING_VALUE, DOUBLING_PERIOD } DoublingValue;

Doublings doublings_none(void) {
    Doublings doublings = {0};
    for (int i = 0; i < DOUBLINGS_MOST; i++) {
        doublings.values[i] = NAN;
    }
    return doublings;
}

void doublings_add(ResultQueue *queue, const Plan *plan, const Doublings *doublings) {
    for (int i = 0; i < doublings->count; i++) {
        const DataPoint point = {.values = {[DOUBLING_VALUE] = doublings->values[i],
                                            [DOUBLING_PERIOD] = doublings_period(doublings, i)}};
        result_queue_add(queue, (Result){.index = plan->series - 1, .point = point});
    }
    result_queue_add(queue, (Result){.index = plan->series - 1, .is_summary = true});
}

Doublings doublings_of(const Results *results) {
    const DataSeries *series = &results->series[results->plan.series - 1];
    Doublings doublings = doublings_none();
    for (size_t i = 0; i < series->count; i++) {
        doublings.values[doublings.count++] = series->points[i].values[DOUBLING_VALUE];
        doublings.first_period = (int)series->points[0].values[DOUBLING_PERIOD];
    }
    return doublings;
}

bool doublings_are_known(const Results *results) {
    return results->series[results->plan.series - 1].has_summary;
}

int doublings_period(const Doublings *doublings, int index) {
    return (int)ldexp(doublings->first_period, index);
}

double doublings_ratio(const Doublings *doublings, int index) {
    if (index < 0 || index + 2 >= doublings->count) {
        return NAN;
    }
    const double *values = doublings->values + index;
    return (values[1] - values[0]) / (values[2] - values[1]);
}

double doublings_limit(const Doublings *doublings) {
    const int count = doublings->count;
    // Three are proof only if the search could not have followed a fourth.
    const bool goes_on = count > 3 || doublings_period(doublings, count) > CYCLE_PERIOD_LONGEST;
    if (!goes_on || !(fabs(doublings_ratio(doublings, count - 3) - FEIGENBAUM_RATIO) < 0.7)) {
        return NAN;
    }
    const double last = doublings->values[count - 1];
    return last + (last - doublings->values[count - 2]) / (FEIGENBAUM_RATIO - 1);
}
