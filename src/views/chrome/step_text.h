// The words on a lesson's card: a step's caption, formulas, question, choices and answer, or the
// closing summary. Their height is the same before and after the answer shows.
#pragma once

#include "views/common/frame.h"

typedef struct {
    double size;            // of the largest line
    bool answer_in_caption; // it takes the caption's place, for want of room below
    double height;
} StepText;

// The largest type in which the words fit a height of `wanted`. They get type too small for a class
// only to stay within `most`, and may still be taller than that.
StepText step_text_fit(Frame *frame, double width, double wanted, double most);

// `view` is wider than that by `margin` on each side. The words scroll if it is too low.
void step_text_draw(Frame *frame, Rect view, double margin, StepText text);

// Whether the step has notes and the screen is the teacher's own.
bool step_text_has_notes(const Frame *frame);

// Shows or hides them. In the compact layout the words end with this button.
void step_text_notes_button(Frame *frame, Rect rect);
