// A formula set in type, after TeX's rules. It is in ems, so one layout serves every size.
#pragma once

#include "gfx/formula_marks.h"

// Above the baseline: the height of a minus sign and of a fraction's bar, ems.
#define FORMULA_AXIS 0.253

// A stretch within which a line does not break.
typedef struct {
    FormulaBox box;
    double x; // where it starts in the unbroken line
} FormulaPiece;

// Owns its arrays.
typedef struct FormulaLayout {
    FormulaMarks marks;
    FormulaPiece *pieces;
    size_t piece_count, piece_capacity;
} FormulaLayout;

// A malformed formula is set as plain text.
FormulaLayout formula_layout_create(Fonts *fonts, const char *tex);
void formula_layout_destroy(FormulaLayout *layout);
