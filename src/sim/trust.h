// How far each of the motions on the stage can be trusted, at one moment.
#pragma once

#include "sim/workers/cloud_scheduler.h"

typedef enum { TRUST_OF_A, TRUST_OF_B, TRUST_OF_CLOUD, TRUST_PARTS } TrustPart;

typedef enum {
    TRUST_ABSENT,  // it is not shown
    TRUST_TRUE,    // within 1° of its check copy, so far
    TRUST_UNKNOWN, // the check cannot tell
    TRUST_TYPICAL, // not true, but a motion that this pendulum could make
    TRUST_WRONG,   // not even that
    TRUST_LEVELS
} TrustLevel;

typedef struct {
    TrustLevel levels[TRUST_PARTS];
    HorizonKind kinds[TRUST_PARTS]; // the cloud's is always an estimate
    double all_true_until;          // s; INFINITY while nothing has ended it
} Trust;

// `cloud` may be NULL.
Trust trust_at(const Run *run, const Moment *moment, const CloudPicture *cloud);

// How many parts have that level.
int trust_count(const Trust *trust, TrustLevel level);

// Whether the scene's view also plots an instrument's runs, which have no check copies.
bool trust_shows_unchecked(const Scene *scene);
