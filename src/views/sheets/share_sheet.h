// Passes the scene or lesson on: as a link, a page, a file or an export.
#pragma once

#include "views/common/frame.h"

void share_sheet_draw(Frame *frame);
