// What Page Down and Page Up do: play a step, show its answer, go on, and end with the summary.
#pragma once

#include "app/app.h"

// Before each pass: shows the answer of a step that has played, and sets `status.next`.
void lesson_flow_follow(App *app);

void lesson_flow_next(App *app);
void lesson_flow_previous(App *app);
