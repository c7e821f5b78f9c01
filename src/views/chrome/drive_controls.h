// The panel's DRIVE group, with sliders that suit the pendulum's size.
#pragma once

#include "views/common/panel_groups.h"

// Empty for a system that cannot be driven.
PanelGroup drive_controls(const Scene *scene);
