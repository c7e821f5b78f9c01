// Any bytes as a scene file.
#include "fuzz/promises.h"

#include "scene/lesson.h"
#include "scene/setup.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Lesson lesson;
    Error error = {0};
    if (!lesson_parse(&lesson, (const char *)data, size, "input", NULL, &error)) {
        promise_clear_refusal(&error);
        promise(text_starts(error.message, "input:"), "a refusal names the file");
        return 0;
    }
    const int count = lesson.step_count;
    const Scene *last = count ? &lesson.steps[count - 1].scene : &lesson.scene;
    const double dt = setup_pendulum(last, setup_start(last)).dt;
    promise(dt > 0 && isfinite(dt), "an accepted scene has a step");
    promise_round_trip(last);
    lesson_destroy(&lesson);
    return 0;
}
