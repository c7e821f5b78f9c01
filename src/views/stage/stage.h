// The stage: the pendulums with their trails, under the pointer.
#pragma once

#include "views/common/figure.h"
#include "views/common/frame.h"

// At most once in an update, since it handles the pointer too. Sets `frame->camera`.
void stage_draw(Frame *frame, Rect rect);

// Draws on pendulum A, as it is shown or dragged. The labels come afterwards, and keep clear.
typedef struct {
    void (*draw)(const Figure *figure, void *context);
    void *context;
} StageMarks;

void stage_draw_marked(Frame *frame, Rect rect, StageMarks marks);
