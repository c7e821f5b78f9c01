// Numbers as people type them: with a decimal comma, a true minus sign or a unit.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef enum {
    UNIT_NONE,
    UNIT_KG,
    UNIT_METRE,
    UNIT_GRAVITY,
    UNIT_DEGREE,
    UNIT_SPIN,
    UNIT_FRICTION,
    UNIT_SECOND,
    UNIT_INERTIA,
    UNIT_TIMES,
    UNIT_STIFFNESS,
    UNIT_TORQUE,
    UNIT_HERTZ,
    UNIT_SPEED,
    UNIT_COUNT
} Unit;

// What follows a number on screen, with its space if it takes one: " kg", "°".
const char *unit_suffix(Unit unit);

// A number from base/number.h with its unit. A degree sign would pass for part of an exponent.
Text unit_join(Text number, Unit unit);

// Reads `text` as a finite number of `unit`.
bool unit_parse(const char *text, Unit unit, double *value, Error *error);

// For a count, where 20.000 may well mean twenty thousand and is refused. The caller checks that
// the value is whole.
bool unit_parse_whole(const char *text, double *value, Error *error);
