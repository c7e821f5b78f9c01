// The Poincaré section of two hinged bodies: θ2 and p2 where θ1 = 0 and ω1 > 0.
#pragma once

#include "physics/section.h"

extern const struct SectionGeometry two_link_section;
