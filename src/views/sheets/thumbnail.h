// A small picture of a scene, a few seconds into its run.
#pragma once

#include "views/common/frame.h"

enum { THUMBNAIL_POINTS = 150 };

typedef struct {
    bool made;
    Run run;                                   // at the time that is shown
    Point trails[MAX_SHOWN][THUMBNAIL_POINTS]; // m, oldest first
} Thumbnail;

// A few milliseconds of work at most.
void thumbnail_make(Thumbnail *thumbnail, const Scene *scene);
void thumbnail_draw(Frame *frame, Rect rect, const Thumbnail *thumbnail, const Scene *scene);
