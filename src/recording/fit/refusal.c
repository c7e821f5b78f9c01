#include "recording/fit/refusal.h"

#include "recording/fit/held.h"
#include "recording/fit/uncertainty.h"

enum { FEWEST_PIECES = 3 };

Refusal refusal_of_motion(const Shooting *shooting) {
    const Tally tally =
        held_tally(shooting->pieces, shooting->count, &shooting->target, shooting->noise);
    if (tally.moving < FEWEST_PIECES) {
        return tally.moving < shooting->count / 2 ? REFUSAL_STILL : REFUSAL_SHORT;
    }
    if (4 * tally.followed < tally.moving ||
        !(tally.misfit < fmax(0.1 * tally.motion, 2 * shooting->noise))) {
        return REFUSAL_NOT_FREE;
    }
    return tally.used < FEWEST_PIECES ? REFUSAL_SHORT : REFUSAL_NONE;
}

// A short piece can be bent to any motion by its own state, but a long one shows each push.
Refusal refusal_of_long_pieces(const Shooting *longer, const Shooting *shorter) {
    const Tally before =
        held_tally(shorter->pieces, shorter->count, &shorter->target, shorter->noise);
    const Tally after = held_tally(longer->pieces, longer->count, &longer->target, longer->noise);
    // Misses from a force grow with the square of the time, and those of tracking hardly at all.
    const double share = after.misfit > 2 * before.misfit ? 0.02 : 0.1;
    const double allowed = clamp(2.5 * longer->noise, share * after.motion, 0.3 * after.motion);
    const bool follows = after.misfit < allowed && 2 * after.samples > before.samples;
    return follows ? REFUSAL_NONE : REFUSAL_NOT_FREE;
}

Refusal refusal_of_uncertainty(const Shooting *shooting) {
    const bool determined =
        uncertainty_of_upper_length(shooting) < 0.1 && uncertainty_of(shooting, UNKNOWN_D) < 0.1;
    if (determined) {
        return REFUSAL_NONE;
    }
    const Tally tally =
        held_tally(shooting->pieces, shooting->count, &shooting->target, shooting->noise);
    return tally.misfit > 2.5 * shooting->noise ? REFUSAL_NOT_FREE : REFUSAL_UNDETERMINED;
}

// A few seconds of a double pendulum's upper rod can pass every other check.
Refusal refusal_of_prediction(const Model *model, double predicts) {
    const double quarter_period = PI / 2 / sqrt(model->values[UNKNOWN_D]);
    return model->rods == 1 && predicts < quarter_period ? REFUSAL_NOT_FREE : REFUSAL_NONE;
}

bool refusal_explain(Refusal refusal, Error *error) {
    static const char *const messages[] = {
        [REFUSAL_FEW_FRAMES] = "too few frames show the pendulum; a fit needs 24 or more, over a "
                               "few swings. Record for longer, or keep the joints in view",
        [REFUSAL_NO_ARC] = "no point moves along an arc, so there is too little motion to find the "
                           "pivot; release the pendulum from higher up, or give the pivot too",
        [REFUSAL_NO_RODS] = "the points do not keep their distances, as the joints of a pendulum "
                            "do; check that they are its pivot, elbow and tip, and film it square "
                            "on",
        [REFUSAL_STRETCHES] = "the distance between two joints changes as they swing, by over 6%, "
                              "and only rigid rods can be fitted, not a spring; if they are rigid, "
                              "check that the points are the joints, and film it square on",
        [REFUSAL_STILL] = "there is too little motion to fit; release the pendulum from higher up, "
                          "and use the part in which it swings",
        [REFUSAL_NOISE] = "the angles jump about like noise, with no swing to follow; check that "
                          "the right points or columns were measured, with any angles in degrees "
                          "or radians, and record 10 or more frames for each swing",
        [REFUSAL_NOT_FREE] = "this does not move like a pendulum that swings freely; use only the "
                             "part after the release, with no hand or motor on it and its pivot "
                             "fixed, and check that the right points or columns were measured",
        [REFUSAL_SHORT] = "there are too few free swings to fit; record a few whole swings or "
                          "more, and check that the right points or columns were measured",
        [REFUSAL_UNDETERMINED] = "there is too little motion to tell the pendulum's length within "
                                 "10%; record for longer and release it from higher up, with any "
                                 "lower rod at an angle to the upper",
    };
    return error_input(error, "%s", messages[refusal]);
}
