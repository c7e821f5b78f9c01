// Builds a scene's pendulum and its start, converting to SI units and radians once.
#pragma once

#include "physics/pendulum.h"
#include "scene/keys.h"

// How many of the scene's masses, lengths, angles and so on its system uses.
int scene_build_body_count(const Scene *scene);

State scene_build_start(const Scene *scene);

// The other way: makes `start` the scene's angles and spins.
void scene_build_set_start(Scene *scene, const State *start);

// The pendulum without a method or a step: quick to build, and enough for its traits, energies and
// modes.
Pendulum scene_build_model(const Scene *scene);

// The whole of pendulum A, with the step that suits a motion through `state`.
Pendulum scene_build_pendulum(const Scene *scene, const State *state);

// What `auto` now stands for in this key, in the key's unit; NaN if only a run can tell.
double scene_build_automatic(const Scene *scene, Key key);

bool scene_build_starts_at_rest(const Scene *scene);

// Moves other keys along with those that the user has changed since `before`, so that the scene
// stays possible: a clapper turns with its bell.
void scene_build_follow_edit(Scene *scene, const Scene *before);

// Between the index of a word of KEY_PHASE_X or KEY_PHASE_Y, and what it names.
Variable scene_build_word_variable(int word);
int scene_build_variable_word(Variable variable);

// The axis of the phase plot that KEY_PHASE_X or KEY_PHASE_Y names. A coordinate that the system
// lacks stands for the last one that it has.
Variable scene_build_phase_variable(const Scene *scene, Key key);
