// The file from which a child `pendula render` makes the window's video.
#pragma once

#include "export/picture.h"

typedef struct {
    Path folder; // temporary; empty if there is none
    Path file;   // in it: the present scene, with the step's caption if a lesson is open
    Path kept;   // likewise: the kept runs, as the steps of a lesson; empty if there are none
    Text step;   // the option that picks that step; empty without a lesson
} VideoSource;

// Refuses, in the words of the export sheet, a video that is too much work.
bool video_source_check(const Scene *scene, const ExportRequest *request, double fps, Error *error);

// The file must stay until the child has ended. Remove it after a failure here too.
bool video_source_write(VideoSource *source, const Subject *subject, Error *error);

// Safe on a zeroed source.
void video_source_remove(VideoSource *source);
