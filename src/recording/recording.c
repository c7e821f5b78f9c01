#include "recording/recording.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

RecordingOptions recording_options_none(void) {
    const Planar none = {NAN, NAN};
    return (RecordingOptions){
        .start = NAN, .end = NAN, .fps = NAN, .g = NAN, .marks = {none, none, none}};
}

RecordedFrame *recording_add(Recording *recording, double t, int take) {
    recording->frames = memory_reserve(recording->frames, &recording->capacity,
                                       recording->count + 1, sizeof(RecordedFrame));
    const Planar lost = {NAN, NAN};
    RecordedFrame *frame = &recording->frames[recording->count++];
    *frame =
        (RecordedFrame){.t = t, .take = take, .joints = {lost, lost, lost}, .angles = {NAN, NAN}};
    return frame;
}

Recording recording_copy(const Recording *recording) {
    Recording copy = *recording;
    copy.frames = NULL;
    copy.capacity = copy.count;
    if (copy.count > 0) {
        copy.frames = memory_unset(copy.count, sizeof(RecordedFrame));
        memcpy(copy.frames, recording->frames, copy.count * sizeof(RecordedFrame));
    }
    return copy;
}

void recording_destroy(Recording *recording) {
    free(recording->frames);
    *recording = (Recording){0};
}

size_t recording_lost(const Recording *recording) {
    size_t lost = 0;
    for (size_t i = 0; i < recording->count; i++) {
        const double *angles = recording->frames[i].angles;
        if (isnan(angles[0]) || isnan(angles[recording->rods - 1])) {
            lost++;
        }
    }
    return lost;
}

size_t recording_frame_at(const Recording *recording, double t) {
    const RecordedFrame *frames = recording->frames;
    size_t low = 0;
    size_t high = recording->count - 1;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (frames[middle].t <= t) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return t - frames[low].t <= frames[high].t - t ? low : high;
}
