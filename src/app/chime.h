// Sounds the bell's strikes.
#pragma once

#include "sim/experiment.h"

typedef struct Chime Chime;

Chime *chime_create(void);
void chime_destroy(Chime *chime); // takes NULL

// Once a frame. Strikes that pass while it is not `audible` stay unheard.
void chime_follow(Chime *chime, const Experiment *experiment, bool audible);
