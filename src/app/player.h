// Plays an experiment on the physics thread: pause, hold, restart, change and rewind.
#pragma once

#include "scene/keys.h"
#include "sim/pacer.h"
#include "sim/physics_thread.h"
#include "sim/workers/cloud_scheduler.h"

typedef struct {
    Experiment *experiment; // owned
    PhysicsThread *thread;  // owned
    bool playing;
    bool held;       // time stands for a drag or a minimized window, whatever `playing` says
    double pause_at; // s, or INFINITY
    double hurry;    // a speed that replaces the scene's until the next pause; or 0
    double until;    // s, where the thread has been told to stop
    double pace;     // share of the speed that is kept
    Pacer pacer;
} Player;

// Starts held.
bool player_init(Player *player, const Scene *scene, Error *error);
void player_destroy(Player *player);

// Once a frame: takes what the thread has made, and pauses at `pause_at` or a blow-up. Time
// keeps to the `cloud`, which may be NULL.
void player_update(Player *player, const CloudPicture *cloud);

bool player_is_moving(const Player *player);
void player_play(Player *player, bool playing);
// Plays on to `pause_at` in about a second.
void player_hurry(Player *player);
void player_hold(Player *player, bool held);

// Takes a scene with the effect that its changed keys have, or `least` if that is stronger.
// A scene that is refused changes nothing.
bool player_take(Player *player, const Scene *scene, KeyEffect least, Error *error);

// Pauses, and moves on or back by `seconds`.
void player_step(Player *player, double seconds);
void player_seek(Player *player, double t);

// To the step nearest `t` (s) of the scene as it is now, however much has to be run for that.
void player_go_to(Player *player, double t);
