// A short simulated recording of a desk-top pendulum, as a film or a table.
#pragma once

#include "recording/recording.h"
#include "support/sandbox.h"

// The true upper length, m.
double apparatus_length(void);

// The true joints and angles at `t` (s).
RecordedFrame apparatus_truth(double t);

// Encodes it with ffmpeg.
void apparatus_write_film(const Sandbox *sandbox, const char *name);

// Both angles in each frame. Without times, only a rate can make sense of it.
void apparatus_write_table(const Sandbox *sandbox, const char *name, bool with_times);

// A table of the same form, with no motion in it.
void apparatus_write_noise(const Sandbox *sandbox, const char *name);
