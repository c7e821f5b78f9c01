// Which of the measured points is which joint, and where the pivot is.
#pragma once

#include "recording/recording.h"

// In the source's axes and unit.
typedef struct {
    int rods;
    int columns[MAX_JOINTS]; // for each joint, its place in a frame; −1 for a pivot not measured
    Planar pivot;
    bool pivot_moves;      // with the camera, so that each frame's own is used
    bool pivot_is_known;   // else only the arc of the upper rod tells it
    bool length_is_forced; // the points were put on a circle, whose centre they so cannot check
    double lengths[MAX_RODS];
    double scatter; // the largest among the rods, as a share of the length
    double stretch; // likewise, but 0 unless it lasts from frame to frame, as noise does not
} Markers;

// False if too few frames have the points, or none of them moves along an arc.
bool markers_find(const Recording *recording, Markers *markers);

// The pivot and each rod's end in a frame.
void markers_joints(const Markers *markers, const RecordedFrame *frame, Planar *joints);
