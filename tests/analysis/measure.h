// Runs an instrument on the calling thread, for tests.
#pragma once

#include "analysis/lyapunov.h"
#include "analysis/results.h"

// Fails the test if the scene is refused.
Results measure_scene(const Instrument *instrument, const Scene *scene);

// The same for a scene given as the text of a file.
Results measure(const Instrument *instrument, const char *scene);

LyapunovSpectrum measure_spectrum(const Scene *scene);

// The message with which it is refused as bad input; fails the test if it is not.
Error measure_refusal(const Instrument *instrument, const char *scene);

// Fails the test unless both are complete, hold something, and are the same to the last bit.
void measure_assert_same(const Results *a, const Results *b);
