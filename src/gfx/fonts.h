// Text as pieces, each rasterized once at its real size into one atlas.
//
// A piece is a word, which keeps its kerning, or a single digit. All digits have the same
// advance, so that changing numbers stand still.
#pragma once

#include "base/asset.h"
#include "base/error.h"
#include "gfx/image.h"

typedef enum { WEIGHT_REGULAR, WEIGHT_BOLD, WEIGHT_COUNT } Weight;

typedef struct {
    int pixels; // of the em
    Weight weight;
} Face;

// All in pixels.
typedef struct {
    char text[20];
    Face face;
    double advance;
    double indent; // from the pen to the text, to centre a digit
    bool drawn;    // it is in the atlas, and the two below are set
    Rect cell;     // in the atlas
    Point offset;  // from the start of the baseline to the cell's corner
} Piece;

typedef struct Fonts Fonts;

// The embedded font file.
const Asset *fonts_file(Weight weight);

Fonts *fonts_create(Error *error);
void fonts_destroy(Fonts *fonts);

// Call before each picture: empties the cache if it has grown large.
void fonts_tidy(Fonts *fonts);

// Takes the next piece off the non-empty `*text`. With `draw`, it is put in the atlas too.
Piece fonts_take(Fonts *fonts, Face face, const char **text, bool draw);

Image *fonts_atlas(Fonts *fonts);
