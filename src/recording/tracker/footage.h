// A film's frames as the tracker wants them: shrunk, steadied, and cut to the pendulum's reach.
#pragma once

#include "recording/film/film.h"
#include "recording/tracker/camera.h"

typedef struct {
    Film *film; // borrowed
    FilmFacts facts;
    Marks marks;      // in the film's own pixels
    double end;       // s on the film's clock; NaN for its own
    double slowing;   // s of true time for each of those
    int longest_side; // pixels of a shrunk frame

    // The first frame sets the rest.
    double first_time; // s on the film's clock
    Planar scale;      // shrunk pixels for each of the film's own
    int left, top;     // of the part, in a shrunk frame
    Camera camera;
    Picture whole, part;
    double time; // of the newest frame, s on the film's clock
} Footage;

// For options that have been checked. Seeks their start.
void footage_open(Footage *footage, Film *film, const FilmFacts *facts,
                  const RecordingOptions *options);
void footage_close(Footage *footage);

// `pose` is the camera's at that time (s on the film's clock).
void footage_seek(Footage *footage, double time, CameraPose pose);

FilmState footage_next(Footage *footage, double timeout, Error *error);

// Of the newest frame: its true time (s), and its pixels, valid until the next.
double footage_true_time(const Footage *footage);
const Picture *footage_picture(Footage *footage);

// Between the film's own pixels and those of a picture, where the camera has that pose.
Planar footage_to_picture(const Footage *footage, CameraPose pose, Planar place);
Planar footage_to_film(const Footage *footage, CameraPose pose, Planar place);

// The marks in the first picture.
Marks footage_marks(const Footage *footage);
