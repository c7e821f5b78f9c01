// The spring pendulum's Poincaré section: its length and that length's momentum.
#pragma once

#include "physics/section.h"

extern const struct SectionGeometry spring_section;
