// The numbers that describe a chain, as one list: a pendulum's own, or the rows of Lanes.constants.
#pragma once

#include "physics/state.h"

// As in Bodies and Drive.
typedef enum {
    CHAIN_G,
    CHAIN_FRICTION1,
    CHAIN_FRICTION2,
    CHAIN_GYRO,
    CHAIN_TORQUE,
    CHAIN_SHAKE_X,
    CHAIN_SHAKE_Y,
    CHAIN_RATE,
    CHAIN_PHASE, // with the drive's shift
    CHAIN_FIRST_BODY
} ChainConstant;

// These follow for each body.
typedef enum {
    CHAIN_MASS,
    CHAIN_LENGTH,
    CHAIN_CENTRE,
    CHAIN_INERTIA,
    CHAIN_BODY_CONSTANTS
} ChainBodyConstant;

enum { CHAIN_CONSTANTS = CHAIN_FIRST_BODY + CHAIN_BODY_CONSTANTS * MAX_COORDINATES };

// Where a body's constants begin, and so how many there are for the bodies before it.
static inline int chain_constants_of_body(int body) {
    return CHAIN_FIRST_BODY + CHAIN_BODY_CONSTANTS * body;
}
