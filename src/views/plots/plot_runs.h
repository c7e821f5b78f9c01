// What the plots may show of the present run and the kept ones, and how far their axes must reach,
// without giving away what the key `hide` keeps secret.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

// The largest size of a variable in the present run or a kept one, in SI units. It looks ahead
// only if nothing is hidden.
double plot_runs_largest(const Frame *frame, const Experiment *experiment, Variable variable);

// That of any angle in any run, rad.
double plot_runs_largest_angle(const Frame *frame);

// The end of an axis that must hold `size`. It is round unless the axis is `unnumbered`, where the
// room left by rounding would tell of the numbers.
double plot_runs_axis_end(double size, bool unnumbered);

// False if the run differs from the present one in a hidden value, which the ratio of their forces,
// energies or momenta would give away.
bool plot_runs_may_show_forces(const Frame *frame, const KeptRun *run);

// Whether a kept run has a coordinate that is a length, and its size gives nothing hidden away.
bool plot_runs_may_show_length(const Frame *frame, const KeptRun *run);

// For a present run that has such a coordinate: the range of every run's, m. Its ends and its
// middle are round, unless it is unnumbered.
Axis plot_runs_length_axis(const Frame *frame);
