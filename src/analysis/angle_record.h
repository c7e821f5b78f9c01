// A pendulum's last angle at evenly spaced times, which a power spectrum is taken of.
#pragma once

#include "physics/state.h"

#include <stddef.h>

// Start it with a spacing, and zeros for the rest.
typedef struct {
    double spacing; // s
    double *angles; // rad, not wrapped; owned
    size_t count, capacity;
    double last_rate;        // rad/s
    double misfit, movement; // rad², summed over the spaces between the angles
} AngleRecord;

// The last of the coordinates that is an angle.
int angle_record_coordinate(Coordinates coordinates);

void angle_record_add(AngleRecord *record, double angle, double rate);
void angle_record_destroy(AngleRecord *record);

// Whether the rates show motion between the angles that these miss, as when a swing has fewer than
// about four of them. Its frequency could then pass for a lower one.
bool angle_record_is_too_coarse(const AngleRecord *record);
