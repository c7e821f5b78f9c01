// Tells the pivot, the elbow and the tip among tracked points, by how they move.
#pragma once

#include "base/error.h"
#include "recording/table/grid.h"

// Marks as lost the values that trackers and loggers write in place of none, such as −1, −1.
void joints_drop_placeholders(Grid *grid, const Layout *layout);

// Leaves only the joints among the layout's points, in order. False if more than two points swing.
bool joints_find(Grid *grid, Layout *layout, Error *error);
