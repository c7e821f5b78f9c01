// What a bell's figures would otherwise hide, for the command, the window and pictures alike.
#pragma once

#include "base/text.h"
#include "physics/pendulum.h"

// A sentence, or nothing.
Text ring_warning(const Pendulum *pendulum, const Clapper *clapper);
