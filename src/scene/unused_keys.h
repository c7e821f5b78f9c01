// Keys of chains and springs that a scene's pendulum does without, such as m5 among three links.
#pragma once

#include "scene/keys.h"

// Whether the key is one of those, or has a word that names a link which the pendulum lacks.
bool unused_keys_has(const Scene *scene, Key key);

// For such a key: "has no effect, since this chain has 3 links".
Text unused_keys_reason(const Scene *scene, Key key);

// The same pendulum and display, with those numbers as in `base` and those words as they act.
Scene unused_keys_reset(const Scene *scene, const Scene *base);
