// The name that a sheet offers for a file of the scene.
#pragma once

#include "base/text.h"
#include "scene/scene.h"

// Its title, less what a file name cannot hold, and never its recording's own name. May be empty.
Text offered_name(const Scene *scene);
