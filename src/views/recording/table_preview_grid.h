// The first rows of a table, for a question about its columns.
#pragma once

#include "recording/table/table.h"
#include "views/common/frame.h"

// In layout units.
double table_preview_grid_height(const TablePreview *preview);

// As many columns as fit, each under its number or name.
void table_preview_grid_draw(Frame *frame, Rect rect, const TablePreview *preview);
