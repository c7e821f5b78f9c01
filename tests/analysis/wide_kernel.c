// The kernel with the lanes of AVX-512 but the instructions of any processor.
#define REAL_LANES 16
#define KERNEL kernel_wide
#pragma GCC diagnostic ignored "-Wpsabi"

#include "analysis/kernel.h"

Kernel kernel_wide;

#include "analysis/kernel.c" // NOLINT(bugprone-suspicious-include)
