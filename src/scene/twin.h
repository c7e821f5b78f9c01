// Pendulum B of a scene: the same as A but for a nudge, and perhaps its method.
#pragma once

#include "scene/keys.h"

// The key that `nudge` is added to. A body that the system lacks stands for the last one it has.
Key twin_nudged_key(const Scene *scene);

Scene twin_scene(const Scene *scene);

// The value of `nudge_in` that names a key, which must be one that can be nudged.
NudgeTarget twin_nudge_word(Key key);

// Whether one twin is the precise motion that the other's method tries to follow.
bool twin_shows_true_motion(const Scene *scene);
