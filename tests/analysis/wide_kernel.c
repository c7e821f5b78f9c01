// The kernel with the lanes of AVX-512 but the instructions of any processor.
#define REAL_LANES 16
#define KERNEL wide_kernel
#pragma GCC diagnostic ignored "-Wpsabi"

#include "analysis/wide_kernel.h"

#include "physics/two_link/kernel.c" // NOLINT(bugprone-suspicious-include)
