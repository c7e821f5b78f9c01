// A refusal in the words of the panel, where a file's keys and options mean nothing.
#pragma once

#include "base/error.h"
#include "scene/keys.h"

// The error's wording for the window, with the labels that the scene's system gives to the keys.
Text refusal_text(const Scene *scene, const Error *error);

// For the failure of a child `pendula render`, of which only the printed message is known.
Text refusal_of_render(const char *message);
