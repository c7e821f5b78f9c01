// Shares a handout's pages among its steps, none of which is cut. Lengths are in points.
#pragma once

#include "export/handout_text.h"

// A step or, after the last, the summary.
typedef struct {
    StepRoom room;
    double height; // with that room
    double tallest_figure;
    int page; // from 0
    double top;
} Block;

typedef struct {
    Rect body; // of every page: inside its margins, and above its footer
    double heading;
    Block blocks[LESSON_MAX_STEPS + 1];
    int block_count, page_count;
} HandoutPages;

// These two measure text by drawing it on `scratch`.
void handout_pages_begin(HandoutPages *pages, Canvas *scratch, const HandoutSpec *spec);
// Adds the next block. Once all are there it places them, and `page_count` is no longer 0.
void handout_pages_add(HandoutPages *pages, Canvas *scratch, const HandoutSpec *spec);
