// Adds a step at the end of the text of a lesson, and leaves every byte before it as it is.
#pragma once

#include "scene/lesson.h"

typedef struct {
    const char *text; // of a lesson or a scene, as its file has it
    size_t size;
    const char *origin; // names it in messages
} LessonSource;

// Writes the text and the step, with the keys in which it differs from that lesson's top but for
// the title, to `path`. The file there is replaced only by one that reads back with the step.
// `number` is then the step's own, from 1.
bool append_step(LessonSource source, const Step *step, const char *path, int *number,
                 Error *error);
