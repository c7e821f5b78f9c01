// A Race of a simulated pendulum, fitted to its true joints, without the time that tracking takes.
#pragma once

#include "recording/simulated/simulated.h"
#include "sim/race.h"

typedef struct {
    Race race;
    SimulatedPlan plan;
    SimulatedFilm *film;
    Recording measured;
    Fit *fit;
    ModelFrame *model;
} MadeRace;

enum { MADE_RACE_LOST = 100 }; // this frame and the next are lost

// The sample's motion, in small pictures.
SimulatedPlan made_race_plan(void);

// Not as a film, it is a table of angles.
MadeRace *made_race_create(SimulatedPlan plan, bool is_film);
void made_race_destroy(MadeRace *made);

// Anew, after a change to what was measured.
void made_race_fit(MadeRace *made);

// Gives the scene the fitted pendulum if it asks for that, and races it up to its own time `t` (s).
const Race *made_race_run(MadeRace *made, Scene *scene, double t);

// The same for any scene: NULL if it has no recording. `made` is created when it is first needed.
const Race *made_race_for(MadeRace **made, Scene *scene, double t);

// As it was before the fit, at `step`.
Race made_race_at_step(const MadeRace *made, MeasurementStep step);
