// Asks what to export: a name, a format, a size and so on.
#pragma once

#include "views/common/frame.h"

void export_sheet_draw(Frame *frame);
