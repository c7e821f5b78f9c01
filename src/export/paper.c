#include "export/paper.h"

static const double points_per_mm = 72 / 25.4;
static const double margin_mm = 15;

Rect paper_sheet(Paper paper) {
    if (paper == PAPER_LETTER) {
        return (Rect){0, 0, 612, 792};
    }
    return (Rect){0, 0, 210 * points_per_mm, 297 * points_per_mm};
}

Rect paper_inside(Rect sheet) {
    return rect_inset(sheet, margin_mm * points_per_mm, margin_mm * points_per_mm);
}
