// A film of a desk-top pendulum, painted from a run of the program's own physics. Any frame can be
// drawn at any time. Frame i shows the time i / fps, which is the middle of its exposure.
#pragma once

#include "recording/simulated/plan.h"

typedef struct SimulatedFilm SimulatedFilm;

// Runs the motion.
SimulatedFilm *simulated_create(const SimulatedPlan *plan);
void simulated_destroy(SimulatedFilm *film);

// From now on the same film is painted at this size, as if its plan had it.
void simulated_resize(SimulatedFilm *film, int width, int height);

int simulated_frame_count(const SimulatedFilm *film);

// RGBA in the plan's size, top row first; valid until the next is drawn.
const uint8_t *simulated_draw(SimulatedFilm *film, int frame);

// What a perfect tracker would find at time `t` (s): the joints in pixels, and the angles as the
// picture shows them, which are the true ones plus the roll.
RecordedFrame simulated_truth(const SimulatedFilm *film, double t);

// Perfect clicks at that time. A single pendulum has only its tip.
Marks simulated_marks(const SimulatedFilm *film, double t);
