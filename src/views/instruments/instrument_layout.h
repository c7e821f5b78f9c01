// Parts an instrument's view into a chart, the live pendulum, and a card of results.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

// On a phone, a part that is not shown now is empty.
typedef struct {
    Rect chart, results, second_chart;
    // There is no card of results: before a class, where the pendulum needs its room, and where
    // read-outs are hidden. The chart says the main thing itself.
    bool brief;
} InstrumentLayout;

// Whether there is too little height for all of a view's cards and a large pendulum.
bool instrument_layout_is_low(const Frame *frame, Rect rect);

// Parts `rect` and draws the pendulum. `aspect` is the widest that the chart can use, as width over
// height, and `results_height` that of the card without its foot.
InstrumentLayout instrument_layout_draw(Frame *frame, Rect rect, double aspect,
                                        double results_height);

// The same, with room in the card for an instrument_card_remark.
InstrumentLayout instrument_layout_draw_with_remark(Frame *frame, Rect rect, double aspect,
                                                    double results_height, const char *remark);

// The same, with a second chart under the first if there is room, or on a phone under a tab with
// this `name`.
InstrumentLayout instrument_layout_draw_two_charts(Frame *frame, Rect rect, double aspect,
                                                   double results_height, const char *remark,
                                                   const char *name);

// The area that axes_draw would leave in `rect`. Draws nothing that shows.
Rect instrument_layout_axes_area(Frame *frame, Rect rect, Axis x, Axis y);

// Whether axes in `rect` would show their titles. Draws nothing that shows.
bool instrument_layout_titles_axes(Frame *frame, Rect rect);
