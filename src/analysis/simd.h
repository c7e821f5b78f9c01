// Which vector instructions the batch uses. All of them give the same bits.
#pragma once

#include "base/error.h"

// Narrowest first. SIMD_SSE2 stands for any 128-bit set: on ARM it is NEON.
typedef enum { SIMD_SCALAR, SIMD_SSE2, SIMD_AVX2, SIMD_AVX512, SIMD_COUNT } Simd;

// The widest set that this processor has.
Simd simd_widest(void);

// The same, capped by the variable PENDULA_SIMD.
bool simd_choose(Simd *simd, Error *error);

const char *simd_name(Simd simd);
