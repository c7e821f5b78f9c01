#include "analysis/results.h"

#include "base/memory.h"

#include <stdlib.h>

bool results_init(Results *results, const Plan *plan, Error *error) {
    *results = (Results){.plan = *plan};
    if (plan->cells == 0) {
        results->traces = memory_zeroed(plan->items, sizeof(DataSeries));
        return true;
    }
    results->cells = calloc(plan->cells, sizeof(double));
    return results->cells ||
           error_failed(error, "not enough memory for %zu cells; use a smaller grid", plan->cells);
}

void results_destroy(Results *results) {
    for (size_t i = 0; results->traces && i < results->plan.items; i++) {
        free(results->traces[i].marks);
    }
    free(results->traces);
    free(results->cells);
    *results = (Results){0};
}

static void file(Results *results, const Result *finding) {
    if (results->cells) {
        results->cells[finding->item] = finding->mark.t;
        results->marks++;
        return;
    }
    DataSeries *trace = &results->traces[finding->item];
    if (finding->closing) {
        trace->closed = true;
        trace->summary = finding->mark;
        return;
    }
    trace->marks =
        memory_reserve(trace->marks, &trace->capacity, trace->count + 1, sizeof(DataPoint));
    trace->marks[trace->count++] = finding->mark;
    results->marks++;
}

void results_take(Results *results, ResultQueue *findings) {
    for (size_t i = 0; i < findings->count; i++) {
        file(results, &findings->list[i]);
    }
    results->progress =
        fmin(1, results->progress + findings->progress / (double)results->plan.items);
    results->drift = fmax(results->drift, findings->drift);
    results->blown_up |= findings->blown_up;
    result_queue_clear(findings);
}

bool results_check(const Results *results, Error *error) {
    return !results->blown_up ||
           error_failed(error, "the motion blew up: the step is too large for it; "
                               "use a smaller dt, or dt = auto with method = rk4");
}
