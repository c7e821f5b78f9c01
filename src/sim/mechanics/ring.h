// Every strike of a bell, in order.
#pragma once

#include "sim/run.h"

// Advances the run of a bell by one tick, and lists the strikes in it through `heard`.
// False if the motion blew up.
bool ring_advance(Run *run, void (*heard)(void *context, Strike strike), void *context);
