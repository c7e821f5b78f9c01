// Whether to join the pieces of a shooting in pairs. Longer ones tell more, for as long as the
// model can follow them.
#pragma once

#include "recording/fit/shooting.h"

typedef enum {
    LENGTHENING_NONE,
    LENGTHENING_USEFUL,
    LENGTHENING_NEEDED // they are still too short to show a gentle hand or a drive
} Lengthening;

// `span` (s) is the length of the pieces now.
Lengthening lengthening_wanted(const Shooting *shooting, double span);

// Whether the longer pieces miss by hardly more than the shorter, and none has gone astray.
bool lengthening_is_followed(const Shooting *longer, const Shooting *shorter);
