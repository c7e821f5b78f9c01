// A bell's tone is a few partials, each of which fades. A strike adds to them all.
#include "app/bell_sound.h"

#include "base/memory.h"
#include "base/os/tones.h"

#include <stdlib.h>

enum { PARTIALS = 8 };

_Static_assert(OS_TONE_COUNT / PARTIALS >= MAX_SHOWN, "each bell needs a tone for each partial");

typedef struct {
    double ratio; // to the bell's pitch
    double strength;
    double decay_s;
} Partial;

// Hum, prime, minor third, fifth and nominal, and three overtones; the high ones die first.
static const Partial partials[PARTIALS] = {{0.5, 0.5, 3},     {1, 0.55, 1.6},   {1.2, 0.6, 1.3},
                                           {1.5, 0.2, 0.9},   {2, 1, 0.8},      {2.51, 0.3, 0.4},
                                           {3.01, 0.45, 0.3}, {4.15, 0.3, 0.15}};

struct BellSound {
    OsTones *tones;
    uint64_t starts; // of the experiment, when `strikes` were counted
    int64_t strikes[MAX_SHOWN];
};

BellSound *bell_sound_create(void) {
    BellSound *sound = memory_zeroed(1, sizeof *sound);
    sound->tones = os_tones_create();
    return sound;
}

void bell_sound_destroy(BellSound *sound) {
    if (sound) {
        os_tones_destroy(sound->tones);
    }
    free(sound);
}

// Like real bells, a heavier one is lower: a tonne sounds about F4.
static void strike(BellSound *sound, Role role, double mass, double speed) {
    const double pitch = clamp(350 * cbrt(1000 / mass), 130, 1000);
    const double loudness = 0.16 * speed / (speed + 1);
    for (int i = 0; i < PARTIALS; i++) {
        os_tones_strike(sound->tones, (int)role * PARTIALS + i,
                        (OsTone){.frequency = pitch * partials[i].ratio,
                                 .amplitude = loudness * partials[i].strength,
                                 .decay = partials[i].decay_s});
    }
}

void bell_sound_follow(BellSound *sound, const Experiment *experiment, bool audible) {
    const Run *run = &experiment->run;
    const SystemType *system = run->pendulums[ROLE_A].system;
    os_tones_switch(sound->tones, system->strikes && audible);
    for (Role role = 0; system->strikes && role < run_shown_count(run); role++) {
        const StrikeCount strikes = system->strikes(&experiment->shown.moment.motions[role]);
        const int64_t before = sound->starts == experiment->starts ? sound->strikes[role] : 0;
        if (strikes.count > before) {
            strike(sound, role, run->pendulums[role].bodies.body[0].mass, strikes.last_speed);
        }
        sound->strikes[role] = strikes.count;
    }
    sound->starts = experiment->starts;
}
