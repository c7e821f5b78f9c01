// What the horizons of all that is shown rest on, in a few words.
#pragma once

#include "sim/trust.h"

// "as measured", "by an estimate".
const char *trust_basis(const Trust *trust);
