// The parts of an instrument's cards: a title with a note, buttons, lines of text, and the state of
// the measurement.
#pragma once

#include "views/common/frame.h"

// Heights in layout units.
enum { INSTRUMENT_CARD_LINE = 19, INSTRUMENT_CARD_FOOT = 24 };

// A quiet note at the right of a card's title, which takes its room off the header. One that does
// not fit is left out, but on a phone, where it goes under the title.
void instrument_card_note(Frame *frame, Card *card, const char *note);

// For a chart with no card of results. The first says a result beside the title or else under it,
// unless read-outs are hidden. The second adds the remark, and any warning or progress.
void instrument_card_say(Frame *frame, Card *chart, Color color, const char *text);
void instrument_card_end_brief(Frame *frame, Card *chart, InstrumentKind kind, const char *remark);

// A button at the right end of a card's header. True when pressed; absent from pictures.
bool instrument_card_button(Frame *frame, Rect *header, const char *label, const char *tip);

// The next line, taken off the top of `body`.
void instrument_card_line(Frame *frame, Rect *body, Color color, const char *text);

// A clause, written as a sentence and taken off the top of `body`. An empty one takes no room.
void instrument_card_remark(Frame *frame, Rect *body, const char *remark);
double instrument_card_remark_height(Frame *frame, double width, const char *remark);

// A rate (1/s) with so many decimals; or, for a pendulum with a slow `pace` (rad/s), two digits.
Text instrument_card_rate(double rate, int decimals, double pace);

// The results; or NULL, with the reason written in `rect`.
const Results *instrument_card_results(Frame *frame, InstrumentKind kind, Rect rect);

// Ends a card with a warning, the progress, or else `hint`.
void instrument_card_foot(Frame *frame, Rect body, InstrumentKind kind, const char *hint);
