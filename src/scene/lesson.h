// Reads a scene file. With [step N] headings it is a lesson; without, a lesson of no steps.
#pragma once

#include "scene/keys.h"
#include "scene/lesson_format.h"
#include "scene/step.h"

typedef struct {
    Scene scene; // what stands above the first step
    Step *steps; // owned
    int step_count;
    Level level;
    char summary[LESSON_PROSE_BYTES + 1];
    Warning warning; // about the file that it was read from
} Lesson;

// Values from the command line, which win over the file's and every step's. NULL where not given.
typedef struct {
    const char *texts[KEY_COUNT];
} Overrides;

// `origin` names the text in messages. `overrides` may be NULL. On failure nothing is allocated.
bool lesson_parse(Lesson *lesson, const char *text, size_t size, const char *origin,
                  const Overrides *overrides, Error *error);

// The scene of `step` (from 0), or the only one if there are no steps.
const Scene *lesson_scene(const Lesson *lesson, int step);

// A copy with `scene` in place of that step's. With no such step, or no lesson, the scene alone.
Lesson lesson_with_scene(const Lesson *lesson, int step, const Scene *scene);

// A compared run is made from its scene alone, so this refuses one that waits for a fit.
bool lesson_check_comparable(const Scene *scene, Error *error);

void lesson_destroy(Lesson *lesson);
