#pragma once

#include "physics/methods/taylor/lanes.h"

TaylorKernel wide_taylor_kernel;
