// Where the pieces of a shooting begin and end.
#pragma once

#include "recording/fit/excerpts.h"
#include "recording/fit/shooting.h"

enum { CUTTING_SOME = 36 };

// The length of the first pieces, s.
double cutting_span(const Samples *samples);

// Adds up to CUTTING_SOME pieces of `span` seconds, from where the excerpts are.
void cutting_add_some(Shooting *shooting, const Excerpts *excerpts, double span);

// Adds the pieces from sample `cursor` on, for one slice. True when all samples are cut.
bool cutting_add_all(Shooting *shooting, double span, size_t *cursor);

// Adds the used pieces of `shorter` from `cursor` on, joined in pairs. Likewise.
bool cutting_add_pairs(Shooting *shooting, const Shooting *shorter, size_t *cursor);
