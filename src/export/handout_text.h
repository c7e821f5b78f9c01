// The words on a handout's pages. Lengths are in points.
//
// Each function draws downward from the top of `area`, and returns the height that it took.
#pragma once

#include "export/handout_spec.h"
#include "gfx/canvas.h"

enum {
    HANDOUT_INDENT = 24,     // beside a step's number
    HANDOUT_LINE_PITCH = 22, // of the ruled lines
    HANDOUT_FOOTER = 20,
};

// The room that a step has been given.
typedef struct {
    double type;   // the size of its text, as a share of the usual
    double figure; // height
    int lines;     // ruled, to answer on
} StepRoom;

// The lesson's title, or else what the handout is.
const char *handout_text_title(const HandoutSpec *spec);

// The title and the level, and on a worksheet the lines for a name and a date.
double handout_text_heading(Canvas *canvas, const HandoutSpec *spec, Rect area);

// Sets `figure` to the place that it leaves for that.
double handout_text_step(Canvas *canvas, const HandoutSpec *spec, int step, StepRoom room,
                         Rect area, Rect *figure);

double handout_text_summary(Canvas *canvas, const HandoutSpec *spec, Rect area);

// Fills a strip of the height HANDOUT_FOOTER. `page` is from 0.
void handout_text_footer(Canvas *canvas, const HandoutSpec *spec, Rect strip, int page, int pages);
