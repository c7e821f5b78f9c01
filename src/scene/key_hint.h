// What was meant by a name that is no key.
#pragma once

#include "base/suggestion.h"
#include "scene/keys.h"

// Offers the key, spelled as `name`. People also write the label that the window shows, such as
// "gravity", its symbol, or the last word of its name.
void key_hint_consider(Suggestion *suggestion, Key key, const char *name);

// "; did you mean 'm1'?", with `before` and `after` around the name. Empty if nothing is near.
Text key_hint_text(const Suggestion *suggestion, const char *before, const char *after);
