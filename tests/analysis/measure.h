// Runs an instrument on the calling thread, for tests.
#pragma once

#include "analysis/results.h"

// Fails the test if the scene, given as the text of a file, is refused.
Results measure(const Instrument *instrument, const char *scene);

// The message with which it is refused as bad input; fails the test if it is not.
Error measure_refusal(const Instrument *instrument, const char *scene);
