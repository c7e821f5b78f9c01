// The linearized equations of two hinged bodies.
#pragma once

#include "physics/tangent.h"

extern const struct TangentEquations two_link_tangent;
