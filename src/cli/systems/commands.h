// The commands of the mechanics course.
#pragma once

#include "cli/command.h"

extern const Command modes_command;
extern const Command ring_command;
extern const Command throw_command;
