// The normal modes of a chain.
#pragma once

#include "physics/modes.h"

void chain_modes(const Pendulum *pendulum, Modes *modes);
