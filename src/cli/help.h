// --help, from the tables of commands, options and keys.
#pragma once

#include "cli/command.h"

void help_print(const Command *command);
