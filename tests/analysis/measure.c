#include "analysis/measure.h"

#include "base/memory.h"
#include "support/check.h"

#include <stdlib.h>

Results measure(const Instrument *instrument, const char *scene) {
    const Scene parsed = check_scene(scene);
    Plan plan;
    Results results;
    Error error;
    if (!plan_make(&plan, instrument, &parsed, &error) || !results_init(&results, &plan, &error)) {
        fail_msg("%s", error.message);
        abort();
    }
    void *desk = memory_zeroed(1, instrument->desk_size);
    atomic_size_t next = 0;
    ResultQueue findings = {0};
    while (!results.complete) {
        results.complete = !instrument->work(&plan, desk, &next, &findings);
        results_take(&results, &findings);
    }
    free(findings.list);
    free(desk);
    return results;
}

Error measure_refusal(const Instrument *instrument, const char *scene) {
    const Scene parsed = check_scene(scene);
    Plan plan;
    Error error = {0};
    assert_false(plan_make(&plan, instrument, &parsed, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    return error;
}
