// Any bytes as a scene file.
#include "fuzz/invariant.h"

#include "scene/lesson.h"
#include "scene/scene_build.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Lesson lesson;
    Error error = {0};
    if (!lesson_parse(&lesson, (const char *)data, size, "input", NULL, &error)) {
        invariant_clear_refusal(&error);
        invariant_require(text_starts(error.message, "input:"), "a refusal names the file");
        return 0;
    }
    const int count = lesson.step_count;
    const Scene *last = count ? &lesson.steps[count - 1].scene : &lesson.scene;
    const State start = scene_build_start(last);
    const double dt = scene_build_pendulum(last, &start).dt;
    invariant_require(dt > 0 && isfinite(dt), "an accepted scene has a step");
    invariant_round_trip(last);
    lesson_destroy(&lesson);
    return 0;
}
