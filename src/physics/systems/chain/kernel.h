// The lanes' inner loop for chains.
#pragma once

#include "physics/lanes.h"

extern const struct LaneKernels chain_kernels;

// kernel.c is compiled once for each of these.
LaneKernel chain_kernel_scalar, chain_kernel_sse2, chain_kernel_avx2, chain_kernel_avx512;
