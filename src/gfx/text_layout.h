// A text broken into lines where its script allows.
#pragma once

#include "gfx/text_line.h"

typedef struct {
    TextLine *lines; // owned
    size_t line_count, line_capacity;
    bool right_to_left; // it starts with a letter that is read that way
} TextLayout;

// `width` is in ems. With INFINITY, there is exactly one line, and it keeps its outer spaces.
TextLayout text_layout_create(Fonts *fonts, const char *text, Weight weight, double width);
void text_layout_destroy(TextLayout *layout);
