// How far a recording has come on its way from a file to a fit, and what is known so far.
#pragma once

#include "recording/film/film.h"
#include "recording/fit/fit.h"
#include "recording/table/table.h"
#include "scene/recording_file.h"

typedef enum {
    MEASUREMENT_OPENING,
    MEASUREMENT_MARKING, // a film waits for its tip to be marked
    MEASUREMENT_TRACKING,
    MEASUREMENT_FITTING,
    MEASUREMENT_FITTED,
    MEASUREMENT_ASKING, // `question` needs an answer; `problem` says why
    MEASUREMENT_REFUSED,
    MEASUREMENT_CANCELLED,
    MEASUREMENT_STEPS
} MeasurementStep;

// How a frame shows what was at p in the first: at shift + turn × p, as complex numbers.
typedef struct {
    Planar shift, turn;
} FilmPose;

// What it points to stays as it is until the measurement is next called.
typedef struct {
    MeasurementStep step;
    MeasurementStep stopped_in; // the step that asked, refused or was cancelled
    double progress;            // of the step, 0 to 1
    Text name;                  // of the file, without its folder
    bool is_film;
    FilmFacts facts;          // of a film, once it is open
    RecordingOptions options; // the marks, the trim and the answers so far
    RecordingQuestion question;
    Error problem;
    TablePreview preview;      // for a question about the columns
    int corrections;           // joints put right by hand
    const Recording *measured; // in the source's axes, once read or tracked; else NULL
    const double *film_times;  // s on a film's own clock, for each of those frames; else NULL
    const FilmPose *poses;     // likewise
    const Fit *fit;            // one that is done, or NULL. It stays while a correction is fitted
    uint64_t results;          // changes when `measured` or `fit` does
} MeasurementState;

static inline bool measurement_state_is_working(const MeasurementState *state) {
    return state->step == MEASUREMENT_OPENING || state->step == MEASUREMENT_TRACKING ||
           state->step == MEASUREMENT_FITTING;
}
