#include "analysis/results.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

bool results_init(Results *results, const Plan *plan, Error *error) {
    *results = (Results){.plan = *plan};
    if (plan->cells == 0) {
        results->series = memory_zeroed(plan->series, sizeof(DataSeries));
        return true;
    }
    results->cells = calloc(plan->cells, sizeof(double));
    if (!results->cells) {
        return error_failed(error, "not enough memory for %zu cells; use a smaller grid",
                            plan->cells);
    }
    return true;
}

void results_destroy(Results *results) {
    for (size_t i = 0; i < results->plan.series; i++) {
        free(results->series[i].points);
    }
    free(results->series);
    free(results->cells);
    *results = (Results){0};
}

static void file_result(Results *results, const Result *result) {
    if (results->cells) {
        results->cells[result->index] = result->point.t;
        results->point_count++;
        return;
    }
    DataSeries *series = &results->series[result->index];
    if (result->is_summary) {
        series->has_summary = true;
        series->summary = result->point;
        return;
    }
    series->points =
        memory_reserve(series->points, &series->capacity, series->count + 1, sizeof(DataPoint));
    series->points[series->count++] = result->point;
    results->point_count++;
}

void results_take(Results *results, ResultQueue *queue) {
    for (size_t i = 0; i < queue->count; i++) {
        file_result(results, &queue->list[i]);
    }
    results->progress = fmin(1, results->progress + queue->progress / (double)results->plan.items);
    results->drift = fmax(results->drift, queue->drift);
    results->blown_up = results->blown_up || queue->blown_up;
    results->outran_step = results->outran_step || queue->outran_step;
    result_queue_clear(queue);
}

bool results_check(const Results *results, Error *error) {
    if (results->outran_step) {
        return error_failed(error, "the drive spun a pendulum faster than its step can follow; "
                                   "use a smaller dt, a weaker drive or more friction");
    }
    if (results->blown_up) {
        return error_failed(error, "the motion blew up: the step is too large for it; "
                                   "use a smaller dt, or dt = auto with method = rk4");
    }
    return true;
}
