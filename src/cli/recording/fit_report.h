// What `fit` prints.
#pragma once

#include "recording/fit/fit.h"

// `name = value` lines, on standard output.
void fit_report_results(const Fit *fit);
