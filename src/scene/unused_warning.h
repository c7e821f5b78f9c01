// Warns of values that a file or an option gives to keys which the pendulum does without.
#pragma once

#include "scene/lesson_draft.h"

// The draft's scenes must have been made. `options` has NULL for a key that no option gives. A key
// above a lesson's steps, or an option, is in use if any step uses it.
Warning unused_warning(const LessonDraft *draft, const char *origin,
                       const char *const options[KEY_COUNT]);
