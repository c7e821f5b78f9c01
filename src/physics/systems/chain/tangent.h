// The linearized equations of a chain.
#pragma once

#include "physics/tangent.h"

extern const struct TangentEquations chain_tangent;
