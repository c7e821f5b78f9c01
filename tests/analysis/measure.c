#include "analysis/measure.h"

#include "base/memory.h"
#include "support/check.h"

#include <stdlib.h>

Results measure_scene(const Instrument *instrument, const Scene *scene) {
    Plan plan;
    Results results;
    Error error;
    if (!plan_make(&plan, instrument, scene, &error) || !results_init(&results, &plan, &error)) {
        fail_msg("%s", error.message);
        abort();
    }
    void *scratch = memory_zeroed(1, instrument->scratch_size);
    atomic_size_t next = 0;
    ResultQueue queue = {0};
    while (!results.complete) {
        results.complete = !instrument->work(&plan, scratch, &next, &queue);
        results_take(&results, &queue);
    }
    free(queue.list);
    free(scratch);
    return results;
}

Results measure(const Instrument *instrument, const char *scene) {
    const Scene parsed = check_scene(scene);
    return measure_scene(instrument, &parsed);
}

LyapunovSpectrum measure_spectrum(const Scene *scene) {
    Results results = measure_scene(&lyapunov_instrument, scene);
    const LyapunovSpectrum spectrum = lyapunov_estimate(&results);
    results_destroy(&results);
    return spectrum;
}

Error measure_refusal(const Instrument *instrument, const char *scene) {
    const Scene parsed = check_scene(scene);
    Plan plan;
    Error error = {0};
    assert_false(plan_make(&plan, instrument, &parsed, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    return error;
}

void measure_assert_same(const Results *a, const Results *b) {
    assert_true(a->complete && b->complete && a->point_count > 0);
    assert_int_equal(a->point_count, b->point_count);
    assert_near(a->drift, b->drift, 0);
    assert_int_equal(a->plan.cells, b->plan.cells);
    assert_int_equal(a->plan.series, b->plan.series);
    if (a->cells) {
        assert_memory_equal(a->cells, b->cells, a->plan.cells * sizeof(double));
    }
    for (size_t i = 0; i < a->plan.series; i++) {
        const DataSeries *first = &a->series[i];
        const DataSeries *second = &b->series[i];
        assert_int_equal(first->count, second->count);
        assert_memory_equal(first->points, second->points, first->count * sizeof(DataPoint));
        assert_memory_equal(&first->summary, &second->summary, sizeof(DataPoint));
    }
}
