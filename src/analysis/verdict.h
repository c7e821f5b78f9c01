// Telling chaos from regular motion by an exponent that was measured over a finite time.
#pragma once

#include "physics/pendulum.h"

typedef enum { VERDICT_UNDECIDED, VERDICT_REGULAR, VERDICT_CHAOTIC } Verdict;

// How briskly the pendulum moves from this start, rad/s; at least 1.
double verdict_pace(const Pendulum *pendulum, const State *start);

// The exponent above which a measurement over `duration` (s) shows chaos, 1/s.
double verdict_threshold(double pace, double duration);

const char *verdict_name(Verdict verdict);
