// The lanes' inner loop for two hinged bodies.
#pragma once

#include "physics/lanes.h"

extern const struct LaneKernels two_link_kernels;

// The rows of Lanes.constants, as in TwoLinkModel.
typedef enum {
    TWO_LINK_A,
    TWO_LINK_B,
    TWO_LINK_C,
    TWO_LINK_D,
    TWO_LINK_E,
    TWO_LINK_DET,
    TWO_LINK_B1,
    TWO_LINK_B2,
    TWO_LINK_GYRO,
} TwoLinkConstant;

// Lanes.variant, by two_link_has_coupling.
typedef enum { TWO_LINK_UNCOUPLED, TWO_LINK_COUPLED } TwoLinkVariant;

// kernel.c is compiled once for each of these.
LaneKernel two_link_kernel_scalar, two_link_kernel_sse2, two_link_kernel_avx2,
    two_link_kernel_avx512;
