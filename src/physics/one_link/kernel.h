// The lanes' inner loop for one hinged body.
#pragma once

#include "physics/lanes.h"

extern const struct LaneKernels one_link_kernels;

// The rows of Lanes.constants, as in OneLinkModel.
typedef enum {
    ONE_LINK_A,
    ONE_LINK_MINUS_INVERSE_SQUARE,
    ONE_LINK_D,
    ONE_LINK_FRICTION,
    ONE_LINK_TORQUE,
    ONE_LINK_SIDEWAYS,
    ONE_LINK_UPWARD,
    ONE_LINK_RATE,
    ONE_LINK_PHASE,
} OneLinkConstant;

// Lanes.variant. The driven loop gives an undriven lane the same bits as the other.
typedef enum { ONE_LINK_UNDRIVEN, ONE_LINK_DRIVEN } OneLinkVariant;

// kernel.c is compiled once for each of these.
LaneKernel one_link_kernel_scalar, one_link_kernel_sse2, one_link_kernel_avx2,
    one_link_kernel_avx512;
