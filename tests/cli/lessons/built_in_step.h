// One step of a built-in lesson.
#pragma once

#include "scene/scene_load.h"
#include "support/check.h"

// `number` counts from 1.
static inline Step step_of(const char *name, int number) {
    Lesson lesson;
    Error error;
    assert_true(scene_load(&lesson, name, NULL, &error));
    const Step step = lesson.steps[number - 1];
    lesson_destroy(&lesson);
    return step;
}
