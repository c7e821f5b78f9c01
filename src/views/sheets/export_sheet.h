// Asks what to export: a name, a format, a size and so on.
#pragma once

#include "views/common/frame.h"

void export_sheet_draw(Frame *frame);

// The offered name, cut to fit, and never empty.
Text export_sheet_default_name(const Scene *scene);
