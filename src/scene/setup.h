// Turns a scene into physics, converting to SI and radians once, and refuses impossible scenes.
#pragma once

#include "scene/keys.h"

Bodies setup_bodies(const Scene *scene);
Model setup_model(const Scene *scene);
State setup_start(const Scene *scene);

// The scene's first pendulum, with the step that suits a motion through `state`.
Pendulum setup_pendulum(const Scene *scene, State state);

// Whether it starts at rest with each rod straight up or down, so that it should never move.
bool setup_is_balanced(const Scene *scene);

// The scene of pendulum B: nudged, and with its own method.
Scene setup_twin(const Scene *scene);

// Whether the keys make sense together. If not, `blamed` is the one to change.
bool setup_check(const Scene *scene, Key *blamed, Error *error);

// Whether `view`, and the command that goes with it, can say anything about the scene.
bool setup_check_view(const Scene *scene, ViewKind view, Key *blamed, Error *error);
