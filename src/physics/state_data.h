// A state alone. physics/state.h says what its coordinates mean.
#pragma once

enum { MAX_COORDINATES = 10 };

// Entries past the pendulum's number of coordinates are zero.
typedef struct {
    double q[MAX_COORDINATES]; // rad or m, not wrapped
    double v[MAX_COORDINATES]; // rad/s or m/s
} State;
