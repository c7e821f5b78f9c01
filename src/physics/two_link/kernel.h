// The lanes' inner loop for two hinged bodies.
#pragma once

#include "physics/lanes.h"

extern const struct LaneKernels two_link_kernels;

// The rows of Lanes.constants, as in RealModel. Lanes.variant is a TwoLinkForces.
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
    TWO_LINK_TORQUE,
    TWO_LINK_SIDEWAYS1,
    TWO_LINK_UPWARD1,
    TWO_LINK_SIDEWAYS2,
    TWO_LINK_UPWARD2,
    TWO_LINK_RATE,
    TWO_LINK_PHASE,
} TwoLinkConstant;

// kernel.c is compiled once for each of these.
LaneKernel two_link_kernel_scalar, two_link_kernel_sse2, two_link_kernel_avx2,
    two_link_kernel_avx512;
