// The points of a stroboscopic section, on axes of the angle in degrees and the spin in rad/s.
#pragma once

#include "views/instruments/chart_gesture.h"

typedef struct {
    const Results *orbits;
    const Results *attractor; // NULL unless it has points, and the own orbit no period
    int period;               // as driven_section_period
} DrivenSection;

// False if there is nothing to show yet.
bool driven_section_picture_gather(const Frame *frame, DrivenSection *section);

// A range that shows all of it.
ChartRange driven_section_picture_range(const DrivenSection *section);

// Where a sample lies. An angle off the axis is moved by whole turns.
Point driven_section_picture_place(const Axes *axes, const DataPoint *sample);

// Returns how many of its points lie within the axes.
size_t driven_section_picture_draw(Frame *frame, const Axes *axes, const DrivenSection *section);
