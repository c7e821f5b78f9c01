// What the parts of the Equations view share: how a term looks, and which one is pointed at.
#pragma once

#include "gfx/formula_draw.h"
#include "views/common/equations.h"
#include "views/common/frame.h"

// Type sizes of formulas, in layout units.
enum { TYPE_LEAST = 13, TYPE_SMALL = 16, TYPE_USUAL = 21, TYPE_LARGE = 26 };

// Names a term from one pass to the next. Its kind is TERM_NONE for no term.
typedef struct {
    TermKind kind;
    int row;
} TermId;

// Lasts between passes.
typedef struct {
    TermId pinned;
    TermId pointed; // in the last pass, by the pointer or the keyboard's focus
} TermChoice;

// What a part draws from.
typedef struct {
    Frame *frame;
    const Equations *equations;
    TermChoice *choice;
    TermId chosen;     // the one that is being explained
    bool shows_values; // and bars, whose proportions could give a hidden value away too
    bool alone;        // the part has the whole chart
} Chart;

bool terms_same(TermId a, TermId b);

// NULL if there is none, or if it does not act now.
const Term *terms_find(const Equations *equations, TermId id);

const char *terms_name(const Term *term);
Color terms_color(const Theme *theme, TermKind kind);

// Makes `rect` the place where a term is pointed at and pinned, and shades it if it is chosen.
void terms_interact(const Chart *chart, TermId id, Rect rect);

// Empty if the chart shows no values.
Text terms_value(const Chart *chart, double value, double size, const char *unit);

TextStyle terms_type(const Chart *chart, double size);
