// A chain: two to ten bodies, hinged end to end, that swing freely.
#pragma once

#include "physics/pendulum.h"

extern const SystemType chain_system;
