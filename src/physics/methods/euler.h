// Euler's method (1768): first order, and here only to show numerical error at work.
#pragma once

#include "physics/pendulum.h"

void euler_step(const Pendulum *pendulum, Motion *motion, double t);
