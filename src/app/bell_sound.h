// Sounds the bell's strikes.
#pragma once

#include "sim/experiment.h"

typedef struct BellSound BellSound;

BellSound *bell_sound_create(void);
void bell_sound_destroy(BellSound *sound); // takes NULL

// Once a frame. Strikes that pass while it is not `audible` stay unheard.
void bell_sound_follow(BellSound *sound, const Experiment *experiment, bool audible);
