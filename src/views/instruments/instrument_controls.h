// The panel's controls for the instrument that is on show.
#pragma once

#include "views/common/panel_groups.h"

// The group of the present view's own keys; empty if it has none.
PanelGroup instrument_controls(const Scene *scene);
