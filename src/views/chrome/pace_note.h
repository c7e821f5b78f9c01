// Says that the motion is slower than the chosen speed.
#pragma once

#include "base/text.h"
#include "views/common/status.h"

// "slowed to 40%". Empty while the speed is kept.
Text pace_note(const Status *status);
