// What is lost by saving over a file. Whatever saves under a name of the user's asks here first.
#pragma once

#include "scene/lesson.h"

// Where several apply, the one that is listed last.
typedef enum {
    LOSS_NOTHING,    // there is no file
    LOSS_VALUES,     // others take their place
    LOSS_COMMENTS,   // a saved file has none
    LOSS_STEPS,      // some steps or words of a lesson are not in the one that is saved
    LOSS_UNREADABLE, // it has a mistake, so there is no telling
} Loss;

// Refuses to put a scene in the place of a file with steps, whether or not that file is sound.
// Otherwise says what `lesson`, which may be a scene, would cost.
bool overwrite_check(const char *path, const Lesson *lesson, Loss *loss, Error *error);
