// Writes a scene or a lesson as a file that reads back to the same bits.
#pragma once

#include "scene/lesson.h"

#include <stdio.h>

typedef struct {
    char s[16384];
} SceneText;

// Holds a step with every key, and all its words at their longest in any script.
typedef struct {
    char s[36864];
} SavedText;

SceneText save_text(const Scene *scene);

// Every key above the first step, and in each step those that differ.
void save_lesson(const Lesson *lesson, FILE *stream);

// The same for a stream that is to become the file `path`, from whose folder recordings are named.
void save_lesson_as(const Lesson *lesson, const char *path, FILE *stream);

// An empty line, the heading with `number`, and the step with the keys that differ from `base`.
SavedText save_step_text(const Step *step, int number, const Scene *base);

// Replaces the file only once the new one is complete. A scene is a lesson of no steps.
bool save_file(const Lesson *lesson, const char *path, Error *error);

// The same, less the keys that have their defaults.
bool save_short_file(const Lesson *lesson, const char *path, Error *error);
