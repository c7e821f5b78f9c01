// `--only PART`: its words, and what it needs of the scene.
#pragma once

#include "cli/command.h"

bool only_option_parse(const char *text, Part *part, Error *error);

// Gives the request's scene the view that the part needs, or refuses a part that it cannot have.
bool only_option_apply(Request *request, Error *error);
