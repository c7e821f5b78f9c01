// The colours. Text in any of them has a contrast of 4.5 or more on `background` and `card`.
#pragma once

#include "gfx/geometry.h"

typedef enum { THEME_DARK, THEME_LIGHT, THEME_PRINT, THEME_COUNT } ThemeKind;

typedef struct {
    const char *name;
    Color background, card, line;  // surfaces
    Color text, quiet;             // main and secondary text
    Color a, b;                    // the two pendulums
    Color good, bad, violet, pink; // the first three are also kinetic energy, heat and gravity
    Color upper, lower;            // what belongs to one body, such as its angle
    bool patterned; // its colours are all alike, so dashes and hatching must tell things apart
} Theme;

const Theme *theme_get(ThemeKind kind);

// THEME_COUNT if there is none of that name.
ThemeKind theme_find(const char *name);
