// The double pendulum: two bodies that swing freely.
#pragma once

#include "physics/pendulum.h"

extern const SystemType double_system;
