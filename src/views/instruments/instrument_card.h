// The parts of an instrument's cards: a title with a note, buttons, lines of text, and the state of
// the measurement.
#pragma once

#include "views/common/frame.h"

// Heights in layout units.
enum { INSTRUMENT_CARD_LINE = 19, INSTRUMENT_CARD_FOOT = 24 };

// A card with a quiet note at the right of its title. The note's room is taken off the header.
Card instrument_card_draw(Frame *frame, Rect rect, const char *title, const char *note);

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
