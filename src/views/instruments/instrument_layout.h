// What the views of the instruments share: a chart, the live pendulum, and a card of findings.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

typedef struct {
    Rect chart, findings;
} InstrumentLayout;

// Parts `rect` and draws the pendulum. `aspect` is the widest that the chart can use, as width over
// height, and `findings` the height of that card without its foot.
InstrumentLayout instrument_layout_draw(Frame *frame, Rect rect, double aspect, double findings);

// A card with a quiet note at the right of its title. The note's room is taken off the header.
Card instrument_layout_card(Frame *frame, Rect rect, const char *title, const char *note);

// The results; or NULL, with the reason written in `rect`.
const Results *instrument_layout_results(Frame *frame, InstrumentKind slot, Rect rect);

// Ends the findings' card with the progress, a warning, or else `hint`.
void instrument_layout_foot(Frame *frame, Rect body, InstrumentKind slot, const char *hint);

// A button at the right end of a card's header. True when pressed; absent from pictures.
bool instrument_layout_button(Frame *frame, Rect *header, const char *label, const char *tip);

// For a map whose starts all have the scene's spins: if there are any, says so in a row taken off
// the top of `body`, and offers to remove them.
void instrument_layout_spins(Frame *frame, Rect *body);

// The area that axes_draw would leave in `rect`.
Rect instrument_layout_area(Frame *frame, Rect rect, Axis x, Axis y);

typedef struct {
    int value;        // which of the marks' values
    bool logarithmic; // for an axis of decades
    double until;     // s
    Pen pen;
} Plotted;

// A trace against time, thinned to what the pixels can show.
void instrument_layout_plot(Frame *frame, const Axes *axes, const DataSeries *trace,
                            Plotted plotted);

// A ring around the scene's own start, which shows on any colour.
void instrument_layout_marker(Frame *frame, Point at);

// The next line of a card.
void instrument_layout_line(Frame *frame, Rect *body, Color color, const char *text);

// A message as a sentence.
Text instrument_layout_sentence(const char *message);

// The first mark at or after `t` (s), or else the last. The trace must have one.
const DataPoint *instrument_layout_mark_at(const DataSeries *trace, double t);
