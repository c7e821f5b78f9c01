// The marks that a formula is made of: glyphs, and the strokes of bars, roots and tall brackets.
//
// Lengths are in ems, from the left end of the baseline, with y down.
#pragma once

#include "gfx/geometry.h"
#include "gfx/text_line.h"

typedef enum {
    MARK_GLYPHS, // `line`, from `at`
    MARK_RULE,   // from `at`, `length` to the right
    MARK_STROKE, // a point of a line, which goes on to the next mark
    MARK_STROKE_END,
} MarkKind;

typedef struct {
    MarkKind kind;
    Point at;
    double size; // the em of glyphs, or the width of a line
    double length;
    TextLine line; // owned
} FormulaMark;

typedef struct {
    FormulaMark *items;
    size_t count, capacity;
} FormulaMarks;

// Some marks that were added one after the other, and the room that they take.
typedef struct {
    size_t first, end;
    double width, ascent, descent;
    double overhang; // of an italic letter's ink, beyond `width`
    double top_x;    // where an accent is centred
} FormulaBox;

void formula_marks_destroy(FormulaMarks *marks);

// An empty box, for the marks that are added next.
FormulaBox formula_marks_open(const FormulaMarks *marks);
// Moves `part` to `at`, and makes `whole` enclose it.
void formula_marks_place(FormulaMarks *marks, FormulaBox *whole, FormulaBox part, Point at);

FormulaBox formula_marks_glyphs(FormulaMarks *marks, Fonts *fonts, const char *text, bool italic,
                                double size);
// Centred on the baseline.
FormulaBox formula_marks_rule(FormulaMarks *marks, double length, double size);
// One of ( ) [ ] { } |, centred on the baseline.
FormulaBox formula_marks_bracket(FormulaMarks *marks, char bracket, double height, double size);
// A root sign with its bar over `covered`, which starts `*indent` from its left.
FormulaBox formula_marks_root(FormulaMarks *marks, FormulaBox covered, double size, double *indent);
