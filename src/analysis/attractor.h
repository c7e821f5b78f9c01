// The fine picture of a strange attractor: the stroboscopic section of many pendulums that start
// almost as the scene's own does. Those that come to repeat are left out.
//
// A series holds the samples of sixteen of them. Its first points lie anywhere, and the later ones
// within the scene's zoom.
#pragma once

#include "analysis/results.h"

extern const Instrument attractor_instrument;
