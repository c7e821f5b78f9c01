// The colour maps of the instruments.
#pragma once

#include "gfx/canvas.h"
#include "gfx/theme.h"

enum { PALETTE_SIZE = 256 };

typedef struct {
    Color colors[PALETTE_SIZE];
} Palette;

// From pale yellow to dark violet, ever darker, so that it also reads in grey.
Palette palette_heat(void);

// From black to a pale grey, for print.
Palette palette_greys(void);

// Hues that stand out from the theme's surfaces; in print, black alone.
Palette palette_hues(const Theme *theme);

static inline Color palette_at(const Palette *palette, double fraction) {
    return palette->colors[(int)clamp(fraction * PALETTE_SIZE, 0, PALETTE_SIZE - 1)];
}

// All its colours, from left to right, or from top to bottom.
void palette_draw(Canvas *canvas, const Palette *palette, Rect rect);
void palette_draw_upright(Canvas *canvas, const Palette *palette, Rect rect);
