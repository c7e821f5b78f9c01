// What the fit has found, as rows of the side card. All of these need a fit.
#pragma once

#include "views/common/frame.h"

// The length, the modes or the period, and how far ahead it predicts.
void results_draw_main(Frame *frame, Rect *column);

// The ratios, the lower length, and what angles cannot tell.
void results_draw_details(Frame *frame, Rect *column);

// "l₁ = 173 ± 1 mm" and "predicts 3.1 s ahead", for a line of their own.
Text results_length_line(const Frame *frame);
Text results_horizon_line(const Frame *frame);

// Whether `hide` lets lengths be shown.
bool results_show_lengths(const Frame *frame);
