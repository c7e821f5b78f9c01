// The scene that races a fitted recording.
#pragma once

#include "recording/fit/fit.h"
#include "scene/lesson.h"

// `scene` with the fitted pendulum, released as the real one was at `scene->recording.release`, or
// at the first moment after that of which the fit knows.
Scene fitted_scene(const Scene *scene, const Fit *fit);

// Gives the scene back the pendulum's values that came from the command line, or changes nothing.
bool fitted_scene_override(Scene *scene, const Overrides *overrides, Error *error);

// Makes the scene start as the real pendulum was at `t` (s). False where nothing was fitted.
bool fitted_scene_release(Scene *scene, const Fit *fit, double t);

// Whether the scene has the fitted pendulum, and the start that the fit gives at its release.
bool fitted_scene_is_kept(const Scene *scene, const Fit *fit);
