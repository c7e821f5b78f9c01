// Asks what to export: a name, a format, a size and so on.
#pragma once

#include "views/common/frame.h"

void export_sheet_draw(Frame *frame);

// The scene's title, less what a file name cannot hold.
Text export_sheet_default_name(const Scene *scene);
