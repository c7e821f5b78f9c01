#include "views/recording/table_preview_grid.h"

#include "base/number.h"

enum { ROW = 17, MARGIN = 6, GAP = 12, MORE_WIDTH = 56, NAME_LETTERS = 12 };

double table_preview_grid_height(const TablePreview *preview) {
    return preview->columns > 0 ? (preview->rows + 1) * ROW + 3 * MARGIN : 0;
}

// Row 0 is the heading.
static Text cell_of(const TablePreview *preview, int row, int column) {
    if (row > 0) {
        return number_short(preview->values[row - 1][column], 4);
    }
    const char *name = preview->names[column];
    return name[0] ? text_format("%.*s", (int)text_start_length(name, NAME_LETTERS), name)
                   : text_format("no. %d", column + 1);
}

void table_preview_grid_draw(Frame *frame, Rect rect, const TablePreview *preview) {
    if (preview->columns == 0) {
        return;
    }
    Canvas *canvas = frame->canvas;
    const TextStyle quiet = {UI_SMALL, frame->theme->quiet, ALIGN_RIGHT};
    const TextStyle plain = {UI_SMALL, frame->theme->text, ALIGN_RIGHT};
    rect_cut_top(&rect, MARGIN);
    canvas_box(canvas, rect, UI_ROUND, frame->theme->background);
    rect = rect_inset(rect, MARGIN, MARGIN);
    int column = 0;
    for (; column < preview->columns && column < PREVIEW_COLUMNS; column++) {
        double width = 0;
        for (int row = 0; row <= preview->rows; row++) {
            width = fmax(width,
                         GAP + canvas_text_width(canvas, plain, cell_of(preview, row, column).s));
        }
        if (width + (column + 1 < preview->columns ? MORE_WIDTH : 0) > rect.w) {
            break;
        }
        Rect cells = rect_cut_left(&rect, width);
        for (int row = 0; row <= preview->rows; row++) {
            canvas_text_fit(canvas, rect_cut_top(&cells, ROW), row == 0 ? quiet : plain,
                            cell_of(preview, row, column).s);
        }
    }
    if (column < preview->columns) {
        canvas_text_fit(canvas, rect_cut_top(&rect, ROW), quiet,
                        text_format("%d more", preview->columns - column).s);
    }
}
