// The commands of the chaos laboratory.
#pragma once

#include "cli/command.h"

extern const Command divergence_command;
extern const Command lyapunov_command;
extern const Command poincare_command;
extern const Command bifurcation_command;
extern const Command flipmap_command;
