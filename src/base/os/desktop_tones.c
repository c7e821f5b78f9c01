// Each tone is a phasor that turns and fades, on SDL's audio thread.
#include "base/memory.h"
#include "base/os/tones.h"
#include "base/util.h"

#include <SDL.h>
#include <stdlib.h>

enum { RATE = 44100 };

typedef struct {
    double x, y;           // y is heard
    double turn_x, turn_y; // the factor from one sample to the next
} Phasor;

struct OsTones {
    bool tried;               // to open the device
    SDL_AudioDeviceID device; // 0 if there is none
    bool sounding;
    Phasor phasors[OS_TONE_COUNT]; // under the device's lock
};

static Phasor turned(Phasor p) {
    // Stopping at silence keeps clear of slow subnormal numbers.
    const bool rings = fabs(p.x) + fabs(p.y) > 1e-6;
    if (!rings) {
        return (Phasor){0};
    }
    return (Phasor){.x = p.x * p.turn_x - p.y * p.turn_y,
                    .y = p.x * p.turn_y + p.y * p.turn_x,
                    .turn_x = p.turn_x,
                    .turn_y = p.turn_y};
}

static void SDLCALL synthesize(void *context, Uint8 *stream, int bytes) {
    OsTones *tones = context;
    float *samples = (float *)(void *)stream;
    for (size_t i = 0; i < (size_t)bytes / sizeof *samples; i++) {
        double sum = 0;
        for (int index = 0; index < OS_TONE_COUNT; index++) {
            Phasor *phasor = &tones->phasors[index];
            *phasor = turned(*phasor);
            sum += phasor->y;
        }
        samples[i] = (float)(sum / sqrt(1 + sum * sum)); // a soft limit within ±1
    }
}

OsTones *os_tones_create(void) {
    return memory_zeroed(1, sizeof(OsTones));
}

void os_tones_destroy(OsTones *tones) {
    if (tones && tones->device) {
        SDL_CloseAudioDevice(tones->device);
    }
    free(tones);
}

static void open_device(OsTones *tones) {
    const SDL_AudioSpec wanted = {.freq = RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = 1024,
                                  .callback = synthesize,
                                  .userdata = tones};
    tones->tried = true;
    // Asked to open a device that is not there, ALSA fills the terminal with complaints.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 && SDL_GetNumAudioDevices(0) != 0) {
        tones->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
}

// A silent device is paused, so that an idle window uses no processor time on it.
void os_tones_switch(OsTones *tones, bool on) {
    if (on && !tones->tried) {
        open_device(tones);
    }
    if (tones->device && on != tones->sounding) {
        SDL_LockAudioDevice(tones->device);
        SDL_zero(tones->phasors);
        SDL_UnlockAudioDevice(tones->device);
        SDL_PauseAudioDevice(tones->device, !on);
        tones->sounding = on;
    }
}

void os_tones_strike(OsTones *tones, int index, OsTone tone) {
    if (!tones->sounding) {
        return;
    }
    const double angle = 2 * PI * tone.frequency / RATE;
    const double fade = exp(-1 / (tone.decay * RATE));
    SDL_LockAudioDevice(tones->device);
    Phasor *phasor = &tones->phasors[index];
    phasor->x += tone.amplitude;
    phasor->turn_x = fade * cos(angle);
    phasor->turn_y = fade * sin(angle);
    SDL_UnlockAudioDevice(tones->device);
}
