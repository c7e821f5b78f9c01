// The Taylor kernel with the lanes of AVX-512 but the instructions of any processor.
#define REAL_LANES 8
#define KERNEL wide_taylor_kernel
#pragma GCC diagnostic ignored "-Wpsabi"

#include "physics/wide_taylor_kernel.h"

#include "physics/methods/taylor/kernel.c" // NOLINT(bugprone-suspicious-include)
