// The table of systems as scenes see them: how each becomes its pendulum, and what it refuses.
#pragma once

#include "physics/pendulum.h"
#include "scene/keys.h"

typedef struct {
    const SystemType *physics;
    const char *noun;   // in messages: "a bell"
    const char *events; // likewise, with TRAIT_EVENTS: "strikes"
    int body_count;     // 0 for as many as the key `links` says
    // The built-in scene to start from, for a machine whose bodies suit no other system; or NULL.
    const char *example;

    // Each of the rest may be NULL.
    // Converts its own keys to the pendulum's constants.
    void (*convert_keys)(const Scene *scene, Pendulum *pendulum);
    // Sets the constants that take a search, in a pendulum that is otherwise complete.
    void (*search)(const Scene *scene, const State *start, Pendulum *pendulum);
    // Corrects a start that was converted from the angles and spins.
    void (*adjust_start)(const Scene *scene, State *start);
    // The other way: sets its own keys, after the angles and spins.
    void (*set_start)(Scene *scene, const State *start);
    // Refuses what only this system forbids, and names the key to change.
    bool (*check)(const Scene *scene, const Pendulum *pendulum, Key *blamed, Error *error);
    // Moves other keys along with those that the user has changed since `before`.
    void (*follow_edit)(Scene *scene, const Scene *before);
} SceneSystem;

extern const SceneSystem double_scene_system, simple_scene_system, bell_scene_system,
    trebuchet_scene_system, chain_scene_system, spring_scene_system;

const SceneSystem *scene_system(System system);
