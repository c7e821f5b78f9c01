#include "recording/fit/lengthening.h"

#include "recording/fit/held.h"
#include "recording/fit/uncertainty.h"

// Pieces that must remain: for any error at all, and for a trustworthy one.
enum { FEWEST_IF_NEEDED = 3, FEWEST_IF_USEFUL = 8 };

Lengthening lengthening_wanted(const Shooting *shooting, double span) {
    const Model *model = &shooting->target.model;
    const size_t pairs = shooting->used / 2;
    // One rod has no chaos, and can hide a drive for longer.
    const double needed_phase = model->rods == 1 ? 7 : 2.2; // rad
    if (span * sqrt(model->values[UNKNOWN_D]) < needed_phase) {
        return pairs >= FEWEST_IF_NEEDED ? LENGTHENING_NEEDED : LENGTHENING_NONE;
    }
    const double finest_uncertainty = 3e-4; // local gravity is seldom given more exactly
    return pairs >= FEWEST_IF_USEFUL && uncertainty_of_upper_length(shooting) > finest_uncertainty
               ? LENGTHENING_USEFUL
               : LENGTHENING_NONE;
}

static double usual_misfit(const Shooting *shooting) {
    return held_tally(shooting->pieces, shooting->count, &shooting->target, shooting->noise).misfit;
}

bool lengthening_is_followed(const Shooting *longer, const Shooting *shorter) {
    const double usual = usual_misfit(shorter);
    size_t astray = 0;
    for (size_t p = 0; p < longer->count; p++) {
        const Piece *piece = &longer->pieces[p];
        astray += piece->misfit > fmax(5 * usual, 0.05 * piece->motion) ? 1 : 0;
    }
    return astray <= longer->count / 100 && usual_misfit(longer) < 1.5 * usual;
}
