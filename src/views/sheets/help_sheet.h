// Lists what the mouse does, and every shortcut of the action table.
#pragma once

#include "views/common/frame.h"

void help_sheet_draw(Frame *frame);
