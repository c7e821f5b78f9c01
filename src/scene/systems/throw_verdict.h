// Judges a trebuchet's throw, for the command, the window and pictures alike.
#pragma once

#include "base/text.h"
#include "physics/pendulum.h"
#include "scene/scene.h"

typedef enum {
    THROW_SOUND,
    THROW_SLACK,
    THROW_GROUND,
    THROW_UNRELEASED,
    THROW_BACKWARD,
} ThrowVerdict;

// How long (s) the release is waited for.
double throw_verdict_wait(const Scene *scene, const Pendulum *pendulum);

// The first thing that went wrong, once the shot has left or the wait is over.
ThrowVerdict throw_verdict_of(const Pendulum *pendulum, const Shot *shot);

// A sentence for each thing that has gone wrong, or nothing. `waited` (s) is zero until the wait
// for the release is over.
Text throw_verdict_warning(const Pendulum *pendulum, const Shot *shot, double waited);
