// A recording beside the model, on one timeline: all that the views draw of it.
#pragma once

#include "sim/measurement/measurement_state.h"

typedef struct {
    double angles[MAX_RODS]; // rad, with the whole turns that the recording had at the release
} ModelFrame;

typedef struct Race {
    MeasurementState measurement;

    // Until there is a fit, the timeline of a film is its own clock, untrimmed. From then on it is
    // the recording's true time. In the recording's view, ACTION_SEEK takes these times.
    double t, duration; // s
    size_t frame; // of `measurement.measured`: the one in `picture`, or else the nearest to `t`
    bool is_corrected; // that frame, by hand

    FilmFrame picture; // for about `t`, sharpest at rest; its pixels are NULL until there is one
    uint64_t pictures; // changes when those pixels do

    // The rest is only for a scene that races this recording. The model is then the experiment,
    // whose time 0 is `released_at` here.
    bool has_model;
    double released_at; // s
    bool is_released;   // else `t` is before that, and the model waits at its start
    bool can_release;   // at `t`: the fit knows the state there
    bool is_as_fitted;  // no slider has changed the model
    // The model at each frame of fit_recording from `model_first` to before `model_end`, which
    // grows to the end of that take. Indexed as those frames are.
    const ModelFrame *model;
    size_t model_first, model_end;
    uint64_t models; // changes when the recording or its fit does, or the model starts anew
} Race;

// Where the race's frame shows a place that was measured or fitted, which is as the camera stood in
// the first frame. In the film's pixels.
static inline Planar race_place_in_frame(const Race *race, Planar place) {
    if (!race->measurement.poses) {
        return place;
    }
    const FilmPose pose = race->measurement.poses[race->frame];
    return (Planar){pose.shift.x + pose.turn.x * place.x - pose.turn.y * place.y,
                    pose.shift.y + pose.turn.y * place.x + pose.turn.x * place.y};
}
