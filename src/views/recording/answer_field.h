// A typed answer about the recording: its true rate, or its columns.
#pragma once

#include "recording/recording.h"
#include "views/common/frame.h"

// With its label, in one row. `place` tells two fields for the same question apart.
void answer_field_draw(Frame *frame, Rect row, RecordingQuestion question, int place);

// Frames or rows in a second of true time, as far as is known; else NaN.
double answer_field_rate(const Frame *frame);
