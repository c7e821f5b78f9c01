// Asks for a name to save the scene under, and asks before a file is replaced.
#pragma once

#include "views/common/frame.h"

void save_sheet_draw(Frame *frame);
