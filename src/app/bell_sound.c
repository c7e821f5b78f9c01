// A bell's tone is a few partials, each a phasor that turns and fades. A strike adds to them all.
#include "app/bell_sound.h"

#include "base/memory.h"

#include <SDL.h>
#include <stdlib.h>

enum { RATE = 44100, PARTIALS = 8 };

typedef struct {
    double ratio; // to the bell's pitch
    double strength;
    double decay_s;
} Partial;

// Hum, prime, minor third, fifth and nominal, and three overtones; the high ones die first.
static const Partial partials[PARTIALS] = {{0.5, 0.5, 3},     {1, 0.55, 1.6},   {1.2, 0.6, 1.3},
                                           {1.5, 0.2, 0.9},   {2, 1, 0.8},      {2.51, 0.3, 0.4},
                                           {3.01, 0.45, 0.3}, {4.15, 0.3, 0.15}};

typedef struct {
    double x, y;           // y is heard
    double turn_x, turn_y; // the factor from one sample to the next
} Phasor;

struct BellSound {
    bool tried; // the device is opened for the first bell, so that other scenes never wait for it
    SDL_AudioDeviceID device; // 0 if there is none
    bool sounding;
    uint64_t starts; // of the experiment, when `strikes` were counted
    int64_t strikes[MAX_SHOWN];
    Phasor phasors[MAX_SHOWN][PARTIALS]; // under the device's lock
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
    BellSound *sound = context;
    float *samples = (float *)(void *)stream;
    for (size_t i = 0; i < (size_t)bytes / sizeof *samples; i++) {
        double sum = 0;
        for (int role = 0; role < MAX_SHOWN; role++) {
            for (int partial = 0; partial < PARTIALS; partial++) {
                Phasor *phasor = &sound->phasors[role][partial];
                *phasor = turned(*phasor);
                sum += phasor->y;
            }
        }
        samples[i] = (float)(sum / sqrt(1 + sum * sum)); // a soft limit within ±1
    }
}

BellSound *bell_sound_create(void) {
    return memory_zeroed(1, sizeof(BellSound));
}

void bell_sound_destroy(BellSound *sound) {
    if (sound && sound->device) {
        SDL_CloseAudioDevice(sound->device);
    }
    free(sound);
}

static void open_device(BellSound *sound) {
    const SDL_AudioSpec wanted = {.freq = RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = 1024,
                                  .callback = synthesize,
                                  .userdata = sound};
    sound->tried = true;
    // Asked to open a device that is not there, ALSA fills the terminal with complaints.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 && SDL_GetNumAudioDevices(0) != 0) {
        sound->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
}

// Like real bells, a heavier one is lower: a tonne sounds about F4.
static void strike(BellSound *sound, Role role, double mass, double speed) {
    const double pitch = clamp(350 * cbrt(1000 / mass), 130, 1000);
    const double loudness = 0.16 * speed / (speed + 1);
    SDL_LockAudioDevice(sound->device);
    for (int i = 0; i < PARTIALS; i++) {
        Phasor *phasor = &sound->phasors[role][i];
        const double angle = 2 * PI * pitch * partials[i].ratio / RATE;
        const double fade = exp(-1 / (partials[i].decay_s * RATE));
        phasor->x += loudness * partials[i].strength;
        phasor->turn_x = fade * cos(angle);
        phasor->turn_y = fade * sin(angle);
    }
    SDL_UnlockAudioDevice(sound->device);
}

// A silent device is paused, so that an idle window uses no processor time on it.
static void set_sounding(BellSound *sound, bool sounding) {
    if (sound->device && sounding != sound->sounding) {
        SDL_LockAudioDevice(sound->device);
        SDL_zero(sound->phasors);
        SDL_UnlockAudioDevice(sound->device);
        SDL_PauseAudioDevice(sound->device, !sounding);
        sound->sounding = sounding;
    }
}

void bell_sound_follow(BellSound *sound, const Experiment *experiment, bool audible) {
    const Run *run = &experiment->run;
    const SystemType *system = run->pendulums[ROLE_A].system;
    const bool wanted = system->strikes && audible;
    if (wanted && !sound->tried) {
        open_device(sound);
    }
    set_sounding(sound, wanted);
    for (Role role = 0; system->strikes && role < run_shown_count(run); role++) {
        const StrikeCount strikes = system->strikes(&experiment->shown.moment.motions[role]);
        const int64_t before = sound->starts == experiment->starts ? sound->strikes[role] : 0;
        if (sound->sounding && strikes.count > before) {
            strike(sound, role, run->pendulums[role].bodies.body[0].mass, strikes.last_speed);
        }
        sound->strikes[role] = strikes.count;
    }
    sound->starts = experiment->starts;
}
