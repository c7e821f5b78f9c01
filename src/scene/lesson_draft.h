// The lines of a scene file, sorted into its steps, before any scene is made of them.
#pragma once

#include "scene/keys.h"
#include "scene/lesson_format.h"
#include "scene/step.h"

// The names that a file may have beside the keys. They are numbered after the keys, so that one
// index serves both.
enum {
    NAME_FORMAT = KEY_COUNT,
    NAME_LEVEL,
    NAME_SUMMARY,
    NAME_CAPTION,
    NAME_QUESTION,
    NAME_CHOICE,
    NAME_ANSWER,
    NAME_FORMULA,
    NAME_NOTES,
    NAME_COMPARE,
    NAME_FIGURE,
    NAME_PAUSED,
    NAME_PAUSE_AT,
    NAME_COUNT
};

// The part above the first step, or one step. Values wait as text until all of them are known,
// since the unit of one may depend on another.
typedef struct {
    int heading_line;
    int lines[NAME_COUNT];  // the first of each; 0 where not given
    char *texts[KEY_COUNT]; // owned
    Step step;
    Scene own_scene; // the step's, as it would be without any options
} DraftPart;

typedef struct {
    DraftPart *parts;
    size_t count, capacity;
    bool has_keys;
    Level level;
    char summary[LESSON_PROSE_BYTES + 1];
} LessonDraft;

// The draft must be destroyed, even on failure.
bool lesson_draft_read(LessonDraft *draft, const char *text, size_t size, const char *origin,
                       Error *error);
void lesson_draft_destroy(LessonDraft *draft);
