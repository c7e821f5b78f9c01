// The parts of the screen around the view. Each has its own file.
#pragma once

#include "views/common/frame.h"

void top_bar_draw(Frame *frame, Rect rect);
void panel_draw(Frame *frame, Rect rect);
void transport_draw(Frame *frame, Rect rect);

// The title and the time, where there are no controls.
void title_bar_draw(Frame *frame, Rect rect);

// A lesson's caption and question. Takes the height that it needs off the bottom of `area`.
void caption_draw(Frame *frame, Rect *area);

// Whether the motion on show is still the true one, off the right end of `row`.
void trust_draw(Frame *frame, Rect *row, bool brief);

// The speeds that the menu and the [ and ] keys go through.
double transport_next_speed(double speed, int direction);
