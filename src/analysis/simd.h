// Chooses the vector instructions that the lanes use. All of them give the same bits.
#pragma once

#include "base/error.h"
#include "physics/lanes.h"

// The widest set that this processor has.
Simd simd_widest(void);

// The same, capped by the variable PENDULA_SIMD.
bool simd_choose(Simd *simd, Error *error);

const char *simd_name(Simd simd);
