// The sheets that a PDF can be laid out for. Lengths are in points, 72 to an inch.
#pragma once

#include "gfx/geometry.h"
#include "views/common/export_request.h"

// The whole sheet, upright. Not for PAPER_NONE.
Rect paper_sheet(Paper paper);

// What is left of a sheet inside margins that every printer keeps.
Rect paper_inside(Rect sheet);
