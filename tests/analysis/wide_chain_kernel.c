// The chain's kernel with the lanes of AVX-512 but the instructions of any processor.
#define REAL_LANES 16
#define KERNEL wide_chain_kernel
#pragma GCC diagnostic ignored "-Wpsabi"

#include "analysis/wide_kernel.h"

#include "physics/systems/chain/kernel.c" // NOLINT(bugprone-suspicious-include)
