// Pure tones that are struck and then fade. Their sum is softly limited.
#pragma once

#include <stdbool.h>

enum { OS_TONE_COUNT = 16 };

typedef struct {
    double frequency; // Hz
    double amplitude; // 1 is full scale
    double decay;     // s, to 1/e
} OsTone;

typedef struct OsTones OsTones;

OsTones *os_tones_create(void);
void os_tones_destroy(OsTones *tones); // takes NULL

// Once a frame. Turning them off ends every tone, and they then cost nothing. The device is opened
// when they are first on, so that a silent scene never waits for it.
void os_tones_switch(OsTones *tones, bool on);

// Adds to what is left of the tone `index`. It does nothing while they are off or have no device.
void os_tones_strike(OsTones *tones, int index, OsTone tone);
