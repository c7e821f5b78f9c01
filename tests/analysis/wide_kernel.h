// The AVX-512 kernel's source and lane count, built for any processor.
#pragma once

#include "physics/lanes.h"

LaneKernel wide_kernel, wide_chain_kernel;
