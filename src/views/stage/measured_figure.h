// A recorded pendulum as it is drawn: rings at its joints, and on a stage the rods between them.
#pragma once

#include "sim/race.h"
#include "views/common/frame.h"

typedef struct {
    int rods;
    Point joints[MAX_JOINTS]; // the pivot first, in layout units; NaN where lost
} Linkage;

// Rods of the fitted lengths at these `angles` (rad).
Linkage measured_figure_linkage(const Camera *camera, const FitResult *result,
                                const double *angles);

// The settled angles at time `t` (s), between two frames. NaN where lost, or outside every take.
void measured_figure_angles(const Recording *recording, double t, double angles[MAX_RODS]);

void measured_figure_draw(Canvas *canvas, const Linkage *linkage, double radius, Color color);

// "measured", with a word more for a simulated film.
const char *measured_figure_name(const Race *race);

// Whether the scene's recording lies over the stage.
bool measured_figure_is_on_stage(const Frame *frame);
void measured_figure_draw_on_stage(Frame *frame, const Camera *camera);

// Names it at the right end of `row`, if that has room.
void measured_figure_draw_key(Frame *frame, Rect row);
