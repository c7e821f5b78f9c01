// The trebuchet's scene: what it needs in order to throw, and what can go wrong with the throw.
#pragma once

#include "base/text.h"
#include "physics/pendulum.h"

// A sentence for each thing that has gone wrong, or nothing. `waited` (s) is zero until the wait
// for the release is over.
Text trebuchet_scene_warning(const Pendulum *pendulum, const Motion *motion, double waited);
