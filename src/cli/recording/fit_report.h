// What `fit` prints.
#pragma once

#include "recording/fit/fit.h"

// `name = value` lines, on standard output.
void fit_report_results(const Fit *fit);

// What the results do not mean, on standard error.
void fit_report_notes(const Fit *fit);
