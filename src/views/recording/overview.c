#include "views/recording/overview.h"

enum { PARTED_FRAMES = 3 }; // in a row, since one wrong frame is no parting

typedef struct {
    Overview overview;
    // What it was made from.
    MeasurementStep step;
    const Recording *recording;
    uint64_t models;
    // How far the search for the parting has come.
    size_t searched;
    int apart;
    double apart_since; // s
} Memory;

bool overview_is_lost(const Recording *recording, size_t index) {
    const double *angles = recording->frames[index].angles;
    return isnan(angles[0]) || (recording->rods > 1 && isnan(angles[1]));
}

double overview_difference(const Race *race, size_t index) {
    const Recording *recording = fit_recording(race->measurement.fit);
    if (!race->has_model || index < race->model_first || index >= race->model_end ||
        overview_is_lost(recording, index)) {
        return NAN;
    }
    double largest = 0;
    for (int rod = 0; rod < recording->rods; rod++) {
        const double apart = race->model[index].angles[rod] - recording->frames[index].angles[rod];
        largest = fmax(largest, fabs(wrapped(apart)));
    }
    return degrees(largest);
}

static void add_frames(Overview *overview, const Recording *recording, double duration) {
    for (size_t i = 0; i < recording->count; i++) {
        const RecordedFrame *one = &recording->frames[i];
        if (overview_is_lost(recording, i)) {
            overview->lost_in[(int)clamp(OVERVIEW_BINS * one->t / duration, 0, OVERVIEW_BINS - 1)] =
                true;
        }
        for (int rod = 0; rod < recording->rods; rod++) {
            overview->largest[rod] = fmax(overview->largest[rod], fabs(wrapped(one->angles[rod])));
        }
    }
}

static void search_for_parting(Memory *memory, const Race *race) {
    for (; memory->searched < race->model_end && memory->apart < PARTED_FRAMES;
         memory->searched++) {
        const double difference = overview_difference(race, memory->searched);
        if (difference <= OVERVIEW_PARTED_DEG) {
            memory->apart = 0;
        } else if (isfinite(difference) && memory->apart++ == 0) {
            memory->apart_since = memory->recording->frames[memory->searched].t;
        }
    }
    memory->overview.parted_at = memory->apart == PARTED_FRAMES ? memory->apart_since : INFINITY;
}

const Overview *overview_of(Frame *frame) {
    const Race *race = frame->race;
    const MeasurementState *measurement = &race->measurement;
    const Recording *recording =
        measurement->fit ? fit_recording(measurement->fit) : measurement->measured;
    Memory *memory = ui_memory(frame->ui, ui_id("recording overview", 0), sizeof *memory, NULL);
    if (memory->recording != recording || memory->step != measurement->step ||
        memory->models != race->models) {
        *memory = (Memory){.overview.parted_at = INFINITY,
                           .step = measurement->step,
                           .recording = recording,
                           .models = race->models,
                           .searched = race->model_first};
        if (recording) {
            memory->overview.frames = recording->count;
            memory->overview.lost = recording_lost(recording);
        }
        if (recording && measurement->fit) {
            add_frames(&memory->overview, recording, race->duration);
        }
    }
    if (recording && measurement->fit && race->has_model) {
        search_for_parting(memory, race);
    }
    return &memory->overview;
}
