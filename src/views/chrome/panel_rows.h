// Which controls the panel has, in which groups, for the present scene.
#pragma once

#include "views/common/panel_groups.h"

PanelRows panel_rows(const Scene *scene);
