// Reads the command line into a Request.
#pragma once

#include "cli/command.h"

// The request points into `argv`, whose option names are put in lower case.
bool request_parse(Request *request, int argc, char **argv, Error *error);

// Opens the scene or lesson `name` (NULL for the defaults) with the request's keys and --step.
bool request_open(Request *request, const char *name, Error *error);

void request_destroy(Request *request);
