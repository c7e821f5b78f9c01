// A text as characters, each with the direction, script and font in which it is to be set.
#pragma once

#include "gfx/fonts.h"

#include <fribidi.h>

// Each array has `count` items, in the order of reading.
typedef struct {
    const char *text;
    int count;
    uint32_t *codes;
    size_t *offsets; // in `text`, bytes; one more item marks its end
    FriBidiCharType *types;
    FriBidiLevel *levels; // odd for right to left
    hb_script_t *scripts;
    const Font **fonts;
    FriBidiParType direction; // of the whole, by its first letter
} Characters;

// `text` is UTF-8, and must outlive the result.
Characters characters_create(Fonts *fonts, const char *text, Weight weight);
// Likewise, but in a maths font wherever that has the character.
Characters characters_create_in(Fonts *fonts, const char *text, const Font *preferred);
void characters_destroy(Characters *characters);

bool characters_is_digit(const Characters *characters, int index);

// Whether two characters can be shaped together.
bool characters_share_run(const Characters *characters, int one, int other);
