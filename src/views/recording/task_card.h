// The card on which a Task stands.
#pragma once

#include "views/recording/task.h"

// That a card of this `width` needs, in layout units.
double task_card_height(Frame *frame, const Task *task, double width);

// It scrolls if it must.
void task_card_draw(Frame *frame, Rect rect, const Task *task);
