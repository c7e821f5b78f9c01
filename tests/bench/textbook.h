// The yardstick of the benchmarks: RK4 on the textbook equations of two point masses, with libm.
#pragma once

#include "physics/model.h"

// Takes `steps` steps of `dt` (s). Uses only the masses, the lengths and gravity.
State textbook_advance(const Bodies *bodies, State state, double dt, long steps);
