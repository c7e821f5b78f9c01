// The clicks on the pivot, the elbow and the tip, in the first frame used.
#pragma once

#include "views/recording/joint_handle.h"

// The marks as they stand, until they are complete and go to the tracker.
typedef struct {
    Planar points[JOINT_COUNT]; // NaN where there is none
    bool single;                // one rod, which needs only its tip
    Text name;                  // of the film
} Marking;

// A film must be open.
Marking *marking_of(Frame *frame);

// The joint that the next click marks; JOINT_COUNT if all have their marks.
Joint marking_next(const Marking *marking);

void marking_clear(Marking *marking);

// Has them followed from the shown frame on.
void marking_submit(Frame *frame, const Marking *marking);

// Draws the marks over the film, and takes new and moved ones.
void marking_draw(Frame *frame, const FilmPlace *place);
