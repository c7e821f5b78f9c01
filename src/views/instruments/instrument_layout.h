// Parts an instrument's view into a chart, the live pendulum, and a card of results.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

typedef struct {
    Rect chart, results;
} InstrumentLayout;

// Parts `rect` and draws the pendulum. `aspect` is the widest that the chart can use, as width over
// height, and `results_height` that of the card without its foot.
InstrumentLayout instrument_layout_draw(Frame *frame, Rect rect, double aspect,
                                        double results_height);

// The same, with room in the card for an instrument_card_remark.
InstrumentLayout instrument_layout_draw_with_remark(Frame *frame, Rect rect, double aspect,
                                                    double results_height, const char *remark);

// The area that axes_draw would leave in `rect`. Draws nothing that shows.
Rect instrument_layout_axes_area(Frame *frame, Rect rect, Axis x, Axis y);
