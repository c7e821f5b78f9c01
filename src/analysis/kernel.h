// The inner loop of batch_advance. kernel.c is compiled once for each instruction set.
#pragma once

#include "analysis/lanes.h"

typedef int Kernel(Batch *batch, int lanes, int steps);

Kernel kernel_scalar, kernel_sse2, kernel_avx2, kernel_avx512;
