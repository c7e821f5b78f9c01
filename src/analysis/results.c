#include "analysis/results.h"

#include "base/memory.h"

#include <stdlib.h>

bool results_init(Results *results, const Study *study, Error *error) {
    *results = (Results){.study = *study};
    if (study->cells == 0) {
        results->traces = memory_zeroed(study->items, sizeof(Trace));
        return true;
    }
    results->cells = calloc(study->cells, sizeof(double));
    return results->cells ||
           error_failed(error, "not enough memory for %zu cells; use a smaller grid", study->cells);
}

void results_destroy(Results *results) {
    for (size_t i = 0; results->traces && i < results->study.items; i++) {
        free(results->traces[i].marks);
    }
    free(results->traces);
    free(results->cells);
    *results = (Results){0};
}

static void file(Results *results, const Finding *finding) {
    if (results->cells) {
        results->cells[finding->item] = finding->mark.t;
        results->marks++;
        return;
    }
    Trace *trace = &results->traces[finding->item];
    if (finding->closing) {
        trace->closed = true;
        trace->summary = finding->mark;
        return;
    }
    trace->marks = memory_reserve(trace->marks, &trace->capacity, trace->count + 1, sizeof(Mark));
    trace->marks[trace->count++] = finding->mark;
    results->marks++;
}

void results_take(Results *results, Findings *findings) {
    for (size_t i = 0; i < findings->count; i++) {
        file(results, &findings->list[i]);
    }
    results->progress =
        fmin(1, results->progress + findings->progress / (double)results->study.items);
    results->drift = fmax(results->drift, findings->drift);
    results->blown_up |= findings->blown_up;
    findings_clear(findings);
}

bool results_check(const Results *results, Error *error) {
    return !results->blown_up ||
           error_failed(error, "the motion blew up: the step is too large for it; "
                               "use a smaller dt, or dt = auto with method = rk4");
}
