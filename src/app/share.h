// Passes on what the window shows, where base/os/page.h offers that.
#pragma once

#include "scene/lesson.h"
#include "views/common/actions.h"

// The lesson goes whole, with `scene` in place of its step's.
typedef struct {
    const Scene *scene;
    const Lesson *lesson; // NULL if there is none
    int step;             // from 0; −1 if there is no lesson
} Shown;

// `action` is an ACTION_SHARE_AS. `said` gets a message for the user, or stays as it is.
bool share_send(const Shown *shown, const Action *action, Text *said, Error *error);

bool share_keep_for_reload(const Shown *shown, Error *error);
